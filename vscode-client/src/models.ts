/** Chooses the model, by setting `j2cs.model`. */

import * as vscode from "vscode";
import type { Server } from "./server";
import { change } from "./settings";
import { plain } from "./text";

interface Model {
  name: string;
  summary: string;
  inUse: boolean;
}

export async function selectModel(server: Server): Promise<void> {
  const models = (await server.execute<Model[]>("j2cs.models", {})) ?? [];
  const items: (vscode.QuickPickItem & { setting?: string })[] = [
    ...models.map(({ name, summary, inUse }) => ({
      label: plain(name),
      description: inUse ? "in use" : "",
      detail: plain(summary),
      setting: name,
    })),
    { label: "", kind: vscode.QuickPickItemKind.Separator },
    { label: "$(terminal) The one that “j2cs model use” chose", setting: "" },
    { label: "$(folder-opened) A model file…" },
  ];
  const item = await vscode.window.showQuickPick(items, {
    title: "Select Model",
    placeHolder: "j2cs train makes more",
  });
  const setting = item && (item.setting ?? (await modelFile()));
  if (setting !== undefined) {
    await change("model", setting);
  }
}

async function modelFile(): Promise<string | undefined> {
  return (await vscode.window.showOpenDialog({ filters: { "j2cs model": ["j2cs"] } }))?.[0]?.fsPath;
}

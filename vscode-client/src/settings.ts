import { homedir } from "node:os";
import path from "node:path";
import * as vscode from "vscode";

/** VS Code hides an untrusted workspace's own values. A relative path would still let its files decide. */
export function pathSetting(name: "path" | "python" | "model"): string {
  const given = (vscode.workspace.getConfiguration("j2cs").get<string>(name) ?? "").trim();
  const expanded = given.replace(/^~(?=[/\\])/, homedir).replace(/^\$\{workspaceFolder\}/, ".");
  if (!expanded || path.isAbsolute(expanded)) {
    return expanded;
  }
  const root = vscode.workspace.isTrusted ? vscode.workspace.workspaceFolders?.[0] : undefined;
  return root ? path.resolve(root.uri.fsPath, expanded) : "";
}

export function serverSettings(): object {
  return { ...vscode.workspace.getConfiguration().get<object>("j2cs"), model: pathSetting("model") };
}

export async function toggleInlayHints(): Promise<void> {
  const settings = vscode.workspace.getConfiguration("j2cs");
  const isGlobal = settings.inspect("inlayHints")?.workspaceValue === undefined;
  await settings.update("inlayHints", !settings.get("inlayHints"), isGlobal);
}

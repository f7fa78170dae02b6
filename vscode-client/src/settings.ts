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
  const settings = vscode.workspace.getConfiguration().get<{ model?: string }>("j2cs");
  const isName = !/[/\\]|\.j2cs\s*$/.test(settings?.model ?? "");
  return { ...settings, model: isName ? (settings?.model ?? "").trim() : pathSetting("model") };
}

export async function toggleInlayHints(): Promise<void> {
  await change("inlayHints", !vscode.workspace.getConfiguration("j2cs").get("inlayHints"));
}

/** For the user, unless the workspace has a value that would hide theirs. */
export async function change(name: string, value: unknown): Promise<void> {
  const settings = vscode.workspace.getConfiguration("j2cs");
  await settings.update(name, value, settings.inspect(name)?.workspaceValue === undefined);
}

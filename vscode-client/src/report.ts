/** Shows a folder's porting report. Its locations open the Java. */

import path from "node:path";
import * as vscode from "vscode";
import type { Server } from "./server";

export async function openReport(server: Server, chosen?: vscode.Uri): Promise<void> {
  const folders = vscode.workspace.workspaceFolders ?? [];
  const folder = chosen ?? (folders.length > 1 ? await vscode.window.showWorkspaceFolderPick() : folders[0])?.uri;
  if (!folder) {
    return;
  }
  const name = path.basename(folder.fsPath);
  const progress = { location: vscode.ProgressLocation.Notification, title: "Writing the report", cancellable: true };
  const report = await vscode.window.withProgress(progress, (_, cancel) =>
    server.execute<{ html: string }>("j2cs.report", { uri: folder.toString() }, cancel).catch((error) => {
      if (!cancel.isCancellationRequested) {
        throw error;
      }
    }),
  );
  if (!report) {
    return;
  }
  const { webview } = vscode.window.createWebviewPanel("j2cs.report", `Report: ${name}`, vscode.ViewColumn.Active, {
    enableScripts: true,
    enableFindWidget: true,
    retainContextWhenHidden: true,
    localResourceRoots: [],
  });
  webview.html = report.html;
  webview.onDidReceiveMessage(async ({ file, line }: { file: string; line: number }) => {
    const java = path.resolve(folder.fsPath, file);
    if (java.startsWith(path.join(folder.fsPath, path.sep))) {
      const selection = new vscode.Range(line - 1, 0, line - 1, 0);
      await vscode.window.showTextDocument(vscode.Uri.file(java), { selection, viewColumn: vscode.ViewColumn.Beside });
    }
  });
}

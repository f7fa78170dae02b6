import { readFile } from "node:fs/promises";
import * as vscode from "vscode";
import { Asker } from "./ask";
import { copyAsCSharp, pasteAsCSharp } from "./clipboard";
import { selectModel } from "./models";
import { Preview } from "./preview";
import { openReport } from "./report";
import { Server } from "./server";
import { toggleInlayHints } from "./settings";

let running: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const server = new Server(context);
  const preview = new Preview(server, context);
  const commands = {
    copyAsCSharp: () => copyAsCSharp(server),
    pasteAsCSharp: () => pasteAsCSharp(server),
    openPreview: (java?: vscode.Uri) => preview.open(java),
    askApi: () => new Asker(server).show(),
    askWorkspace: () => new Asker(server).show("workspace"),
    translateToFile: (java = vscode.window.activeTextEditor?.document.uri) => translateToFile(server, java),
    openReport: (folder?: vscode.Uri) => openReport(server, folder),
    selectModel: () => selectModel(server),
    openExample: () => openExample(context),
    toggleInlayHints,
    restart: () => server.restart(),
    reinstall: () => server.reinstall(),
    showLog: () => server.log.show(),
  };
  context.subscriptions.push(
    ...Object.entries(commands).map(([name, run]) => vscode.commands.registerCommand(`j2cs.${name}`, run)),
    vscode.workspace.onDidGrantWorkspaceTrust(() => server.restart()),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("j2cs.path")) {
        await server.restart();
      } else if (change.affectsConfiguration("j2cs")) {
        await server.sendSettings();
      }
    }),
  );
  running = server;
  void server.restart();
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}

async function translateToFile(server: Server, java?: vscode.Uri): Promise<void> {
  await vscode.window.withProgress({ location: vscode.ProgressLocation.Window, title: "Translating to C#" }, () =>
    server.execute("j2cs.translateFile", { uri: java?.toString() ?? "" }),
  );
}

async function openExample(context: vscode.ExtensionContext): Promise<void> {
  const content = await readFile(context.asAbsolutePath("dist/WordCount.java"), "utf8");
  await vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ language: "java", content }));
}

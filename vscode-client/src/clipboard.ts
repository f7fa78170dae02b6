import * as vscode from "vscode";
import { type Server, showBeside } from "./server";

export interface Translation {
  code: string;
  todos: number;
  helpers: string; // the source of J2cs.cs, if the code needs it
}

export async function copyAsCSharp(server: Server): Promise<void> {
  const translation = await server.execute<Translation>("j2cs.translate", selection());
  if (!translation) {
    return;
  }
  const { code, todos, helpers } = translation;
  await vscode.env.clipboard.writeText(code);
  const message = `Copied as C#${todos ? `, with ${todos} TODO${todos > 1 ? "s" : ""}` : ""}.`;
  if (!helpers) {
    vscode.window.setStatusBarMessage(`$(check) ${message}`, 10_000);
  } else if (await vscode.window.showInformationMessage(`${message} It calls j2cs's helpers.`, "Show Helpers")) {
    await showBeside(await vscode.workspace.openTextDocument({ language: "csharp", content: helpers }));
  }
}

export async function pasteAsCSharp(server: Server): Promise<void> {
  await server.execute("j2cs.paste", { ...selection(), text: await vscode.env.clipboard.readText() });
}

export function selection(editor = vscode.window.activeTextEditor): object {
  if (!editor) {
    throw new Error("Open a file first.");
  }
  const [start, end] = [editor.selection.start, editor.selection.end].map(({ line, character }) => ({
    line,
    character,
  }));
  return { uri: editor.document.uri.toString(), range: { start, end } };
}

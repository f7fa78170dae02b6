/** A picker that searches as you type, and inserts the call with its using or import. */

import path from "node:path";
import * as vscode from "vscode";
import type { TextEdit } from "vscode-languageclient";
import { selection } from "./clipboard";
import type { Server } from "./server";
import { notice, plain } from "./text";

type Scope = "csharp" | "java" | "workspace";

interface Suggestion {
  language: "csharp" | "java";
  signature: string;
  namespace: string;
  using: string;
  call: string;
  obsolete: boolean;
  confidence: number;
  counterpart: string;
  summary?: string;
  url?: string;
  package?: string;
  file?: string;
  line?: number;
  character?: number;
}

interface Answer {
  suggestions: Suggestion[];
  sure: boolean;
  message: string;
}

type Item = vscode.QuickPickItem & { suggestion?: Suggestion };

const PAUSE_MS = 80;
const SCOPES = {
  csharp: { name: ".NET", icon: "library", example: "read a file line by line" },
  java: { name: "the JDK", icon: "coffee", example: "read a file line by line" },
  workspace: { name: "this workspace", icon: "folder", example: "check a password" },
};
const DOCS = { iconPath: new vscode.ThemeIcon("link-external"), tooltip: "Open the Documentation" };
const SOURCE = { iconPath: new vscode.ThemeIcon("go-to-file"), tooltip: "Go to the Declaration" };

export class Asker {
  private readonly picker = vscode.window.createQuickPick<Item>();
  private readonly editor = vscode.window.activeTextEditor;
  private scope: Scope = this.editor?.document.languageId === "java" ? "java" : "csharp";
  private searching = Promise.resolve<Item[] | undefined>(undefined);
  private latest = new vscode.CancellationTokenSource();

  constructor(private readonly server: Server) {}

  show(scope = this.scope): void {
    const picker = this.picker;
    Object.assign(picker, { sortByLabel: false }); // for the server's order; not yet in the stable API
    picker.onDidChangeValue(() => this.search());
    picker.onDidTriggerButton((button) => this.switchTo((button as { scope?: Scope }).scope ?? this.scope));
    picker.onDidTriggerItemButton(({ item }) => item.suggestion && reporting(open(item.suggestion)));
    picker.onDidAccept(() => reporting(this.accept()));
    picker.onDidHide(() => {
      this.latest.cancel();
      picker.dispose();
    });
    this.switchTo(scope);
    picker.show();
  }

  private switchTo(scope: Scope): void {
    this.scope = scope;
    this.entitle(false);
    this.picker.placeholder = `What should the code do? For example: ${SCOPES[scope].example}`;
    this.picker.buttons = Object.entries(SCOPES)
      .filter(([other]) => other !== scope)
      .map(([other, { name, icon }]) => ({
        scope: other,
        iconPath: new vscode.ThemeIcon(icon),
        tooltip: `Ask ${name}`,
      }));
    this.search();
  }

  /** Also with no question yet, so that the model or the index loads while the user types. */
  private search(): void {
    this.latest.cancel();
    this.latest = new vscode.CancellationTokenSource();
    const { token } = this.latest;
    this.picker.busy = true;
    this.searching = this.items(this.picker.value, token)
      .catch((error) => [note(error instanceof Error ? error.message : String(error))])
      .then((items) => {
        if (token.isCancellationRequested) {
          return undefined;
        }
        Object.assign(this.picker, { items, busy: false });
        return items;
      });
  }

  private async items(question: string, cancel: vscode.CancellationToken): Promise<Item[]> {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    if (cancel.isCancellationRequested) {
      return [];
    }
    const where = this.scope === "workspace" ? { workspace: true } : { language: this.scope };
    const answer = await this.server.execute<Answer>("j2cs.ask", { question, ...where }, cancel);
    const suggestions = answer?.suggestions ?? [];
    if (!cancel.isCancellationRequested) {
      // Not a heading in the list: VS Code reports a choice by its position, which must not shift under Enter.
      this.entitle(suggestions.length > 0 && !answer?.sure);
    }
    return answer?.message && question.trim() ? [note(answer.message)] : suggestions.map(itemOf);
  }

  private entitle(isUnsure: boolean): void {
    this.picker.title = `Ask ${SCOPES[this.scope].name}${isUnsure ? " · unsure, these are the closest" : ""}`;
  }

  private async accept(): Promise<void> {
    // Enter may come before the answer to the last keystroke. The list then still shows an older one.
    const items = this.picker.busy ? await this.searching : this.picker.selectedItems;
    const suggestion = items?.find((item) => item.suggestion)?.suggestion;
    if (!suggestion) {
      return;
    }
    this.picker.hide();
    const document = this.editor?.document;
    if (this.editor && document?.languageId === suggestion.language && /^(file|untitled)$/.test(document.uri.scheme)) {
      await this.insert(this.editor, suggestion);
    } else if (suggestion.file) {
      await open(suggestion);
    } else {
      await vscode.env.clipboard.writeText([suggestion.using, suggestion.call].filter(Boolean).join("\n\n"));
      vscode.window.setStatusBarMessage(`$(check) Copied ${plain(suggestion.call)}`, 10_000);
    }
  }

  private async insert(editor: vscode.TextEditor, suggestion: Suggestion): Promise<void> {
    const asked = { ...selection(editor), suggestion };
    const call = await this.server.execute<{ snippet: string; edits: TextEdit[] }>("j2cs.call", asked);
    if (!call) {
      return;
    }
    for (const { range, newText } of call.edits) {
      const at = new vscode.Position(range.start.line, range.start.character);
      await editor.edit((builder) => builder.insert(at, newText), { undoStopBefore: true, undoStopAfter: false });
    }
    const undoing = { undoStopBefore: !call.edits.length, undoStopAfter: true };
    await editor.insertSnippet(new vscode.SnippetString(call.snippet), editor.selection, undoing);
  }
}

function itemOf(suggestion: Suggestion): Item {
  const { file, line = 0, confidence, obsolete } = suggestion;
  const place = file ? `${path.basename(file)}:${line + 1}` : suggestion.namespace;
  return {
    label: plain(suggestion.signature),
    description: plain(joined(`${Math.round(100 * confidence)}%`, obsolete && "obsolete", place)),
    detail: plain(
      joined(suggestion.package && `NuGet ${suggestion.package}`, suggestion.counterpart, suggestion.summary),
    ),
    buttons: file ? [SOURCE] : suggestion.url ? [DOCS] : [],
    alwaysShow: true,
    suggestion,
  };
}

function note(message: string): Item {
  return { label: `$(info) ${plain(message)}`, alwaysShow: true };
}

function joined(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

async function open({ file, url = "", line = 0, character = 0 }: Suggestion): Promise<void> {
  if (file) {
    const selection = new vscode.Range(line, character, line, character);
    await vscode.window.showTextDocument(vscode.Uri.file(file), { selection });
  } else {
    await vscode.env.openExternal(vscode.Uri.parse(url));
  }
}

function reporting(job: Promise<void>): void {
  job.catch((error) => vscode.window.showErrorMessage(notice(error)));
}

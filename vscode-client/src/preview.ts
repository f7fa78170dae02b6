/** A read-only C# document that follows a Java one. Its URI's query is the Java's URI. */

import path from "node:path";
import * as vscode from "vscode";
import type { Translation } from "./clipboard";
import { type Server, showBeside } from "./server";

const SCHEME = "j2cs-preview";
const PAUSE_MS = 400;

export class Preview implements vscode.TextDocumentContentProvider {
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChange = this.changed.event;
  private readonly stale = new Set<vscode.Uri>();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly server: Server,
    context: vscode.ExtensionContext,
  ) {
    context.subscriptions.push(
      this.changed,
      vscode.workspace.registerTextDocumentContentProvider(SCHEME, this),
      vscode.workspace.onDidChangeTextDocument(({ document }) => this.refresh(document.uri.toString())),
      server.changed.event(() => this.refresh()),
    );
  }

  async open(java = vscode.window.activeTextEditor?.document.uri): Promise<void> {
    if (java) {
      const name = `/${path.posix.parse(java.path).name} (preview).cs`;
      const uri = vscode.Uri.from({ scheme: SCHEME, path: name, query: java.toString() });
      await showBeside(await vscode.workspace.openTextDocument(uri));
    }
  }

  async provideTextDocumentContent(uri: vscode.Uri): Promise<string> {
    try {
      await vscode.workspace.openTextDocument(vscode.Uri.parse(uri.query)); // a restored preview may load first
      const translation = await this.server.execute<Translation>("j2cs.translate", { uri: uri.query });
      const { code, helpers } = translation ?? { code: "// This file could not be translated.\n", helpers: "" };
      return helpers ? `${code}\n// ---- J2cs.cs ----\n${helpers}` : code;
    } catch (error) {
      return `// ${error}\n`;
    }
  }

  /** The previews of one Java document, or all, once typing pauses. */
  private refresh(java?: string): void {
    for (const { uri } of vscode.workspace.textDocuments) {
      if (uri.scheme === SCHEME && (java ?? uri.query) === uri.query) {
        this.stale.add(uri);
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.flush(), PAUSE_MS);
      }
    }
  }

  private flush(): void {
    for (const uri of this.stale) {
      this.changed.fire(uri);
    }
    this.stale.clear();
  }
}

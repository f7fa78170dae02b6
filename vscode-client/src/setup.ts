/** Chooses the server's program: the setting, then PATH, then the private environment. */

import { mkdir, readdir } from "node:fs/promises";
import path from "node:path";
import * as vscode from "vscode";
import type { Executable } from "vscode-languageclient/node";
import { InstallError, Installer, onPath } from "./install";
import { pathSetting } from "./settings";

const AGREED = "agreedToInstall";

export class Setup {
  private readonly home: string;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly log: vscode.LogOutputChannel,
  ) {
    this.home = context.globalStorageUri.fsPath;
  }

  /** Undefined while there is none. It never runs in the workspace's folder, where Python would look for modules. */
  async executable(): Promise<Executable | undefined> {
    await mkdir(this.home, { recursive: true });
    const options = { cwd: this.home };
    const program = pathSetting("path") || onPath("j2cs");
    if (program) {
      return { command: program, args: ["serve"], options };
    }
    const python = await (await this.installer()).installed();
    return python ? { command: python, args: ["-I", "-m", "j2cs", "serve"], options } : undefined;
  }

  isPrivate(executable: Executable): boolean {
    return executable.command.startsWith(this.home);
  }

  /** Asks until one install has succeeded. An update of the extension needs no second prompt. */
  async offer(): Promise<void> {
    const question =
      "j2cs needs to install its server in a private Python environment. " +
      "This downloads its dependencies from your package index. Your code stays on this machine.";
    const choice = this.context.globalState.get(AGREED)
      ? "Install"
      : await vscode.window.showInformationMessage(question, "Install", "Not Now");
    if (choice === "Install") {
      await vscode.commands.executeCommand("j2cs.reinstall");
    }
  }

  async install(): Promise<void> {
    const cancellation = new AbortController();
    const location = vscode.ProgressLocation.Notification;
    try {
      await vscode.window.withProgress(
        { location, title: "Installing j2cs", cancellable: true },
        async (bar, token) => {
          token.onCancellationRequested(() => cancellation.abort());
          await (await this.installer()).install({
            python: pathSetting("python"),
            signal: cancellation.signal,
            report: (message) => bar.report({ message }),
            log: (text) => this.log.info(text),
          });
        },
      );
      await this.context.globalState.update(AGREED, true);
    } catch (error) {
      void this.explain(cancellation.signal.aborted ? new InstallError("The install was cancelled.") : error);
    }
  }

  private async explain(error: unknown): Promise<void> {
    const known = error instanceof InstallError ? error : new InstallError(`The install failed. ${error}`);
    const help = known.needsPython ? "Get Python" : "Show Log";
    const choice = await vscode.window.showErrorMessage(`j2cs: ${known.message}`, "Retry", help);
    if (choice === "Get Python") {
      await vscode.env.openExternal(vscode.Uri.parse("https://www.python.org/downloads/"));
    } else if (choice) {
      await vscode.commands.executeCommand(choice === "Retry" ? "j2cs.reinstall" : "j2cs.showLog");
    }
    if (choice === help) {
      await this.explain(known); // keeps Retry at hand
    }
  }

  private async installer(): Promise<Installer> {
    const folder = this.context.asAbsolutePath("dist");
    const wheel = (await readdir(folder)).find((name) => name.endsWith(".whl"));
    if (!wheel) {
      throw new Error("This build of the extension has no wheel. Build it with `make vsix`, or set j2cs.path.");
    }
    return new Installer(this.home, path.join(folder, wheel));
  }
}

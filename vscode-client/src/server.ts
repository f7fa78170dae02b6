/** Starts, stops and restarts the language server, and shows its state. */

import * as vscode from "vscode";
import {
  CloseAction,
  DidChangeConfigurationNotification,
  ErrorAction,
  type Executable,
  ExecuteCommandRequest,
  LanguageClient,
  RevealOutputChannelOn,
} from "vscode-languageclient/node";
import { serverSettings } from "./settings";
import { Setup } from "./setup";
import { notice } from "./text";

const DOCUMENTS = ["java", "csharp"].flatMap((language) =>
  ["file", "untitled"].map((scheme) => ({ language, scheme })),
);
const MOST_CRASHES = 4;
const CRASHES_FORGOTTEN_MS = 3 * 60 * 1000;
const { Information, Warning, Error: Failure } = vscode.LanguageStatusSeverity;
const STATES = {
  starting: { text: "starting", severity: Information, title: "Show Log", command: "j2cs.showLog" },
  installing: { text: "installing", severity: Information, title: "Show Log", command: "j2cs.showLog" },
  ready: { text: "ready", severity: Information, title: "Show Log", command: "j2cs.showLog" },
  missing: { text: "not installed", severity: Warning, title: "Install", command: "j2cs.reinstall" },
  stopped: { text: "stopped", severity: Failure, title: "Restart", command: "j2cs.restart" },
};

/** Its faults go to the log alone: `Server` reports each once, with what to do. */
class QuietClient extends LanguageClient {
  override error(message: string, data?: unknown): void {
    super.error(message, data, false);
  }
}

export class Server {
  readonly log = vscode.window.createOutputChannel("j2cs", { log: true });
  /** Fires when the same text may get another translation. */
  readonly changed = new vscode.EventEmitter<void>();
  private readonly status = vscode.languages.createLanguageStatusItem("j2cs", DOCUMENTS);
  private readonly setup: Setup;
  private client: LanguageClient | undefined;
  private queue = Promise.resolve();
  private crashes: number[] = [];

  constructor(context: vscode.ExtensionContext) {
    this.setup = new Setup(context, this.log);
    this.status.name = "j2cs";
    context.subscriptions.push(this.log, this.changed, this.status);
  }

  restart(): Promise<void> {
    return this.inTurn(async () => {
      if (!(await this.start())) {
        void this.setup.offer();
      }
    });
  }

  reinstall(): Promise<void> {
    return this.inTurn(async () => {
      this.show("installing");
      await this.setup.install();
      await this.start();
    });
  }

  async stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    if (client?.isRunning()) {
      await client.dispose().catch((error) => this.log.warn(String(error)));
    }
  }

  async sendSettings(): Promise<void> {
    await this.queue;
    await this.client?.sendNotification(DidChangeConfigurationNotification.type, { settings: serverSettings() });
    this.changed.fire();
  }

  /** Null where the server has already told the user why not. */
  async execute<Result>(command: string, argument: object, cancel?: vscode.CancellationToken): Promise<Result | null> {
    await this.queue;
    if (!this.client?.isRunning()) {
      throw new Error("The j2cs server is not running. Run “j2cs: Restart Server”.");
    }
    return this.client.sendRequest(ExecuteCommandRequest.type, { command, arguments: [argument] }, cancel);
  }

  /** One at a time, so that a burst of changes cannot leave two servers. */
  private inTurn(job: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(async () => {
      await this.stop();
      await job().catch((error) => void this.fail(String(error instanceof Error ? error.message : error)));
    });
    return this.queue;
  }

  /** False if there is no program to start. */
  private async start(): Promise<boolean> {
    this.show("starting");
    const executable = await this.setup.executable();
    if (!executable) {
      this.show("missing");
      return false;
    }
    this.log.info(`Starting ${executable.command}`);
    const client = this.newClient(executable);
    await client.start().catch(() => {
      throw new Error(
        this.setup.isPrivate(executable)
          ? "The server did not start. Run “j2cs: Reinstall Server”."
          : `${executable.command} did not start. Set j2cs.path to a working j2cs.`,
      );
    });
    this.client = client;
    this.show("ready");
    this.changed.fire();
    return true;
  }

  private newClient(executable: Executable): LanguageClient {
    const client: LanguageClient = new QuietClient("j2cs", "j2cs", executable, {
      documentSelector: DOCUMENTS,
      outputChannel: this.log,
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      initializationOptions: serverSettings,
      initializationFailedHandler: () => false,
      errorHandler: {
        error: () => ({ action: ErrorAction.Continue, handled: true }),
        closed: () => {
          if (client === this.client) {
            this.recover();
          }
          return { action: CloseAction.DoNotRestart, message: "The server stopped.", handled: true };
        },
      },
      middleware: {
        window: {
          showDocument: async ({ uri }) => {
            await showBeside(await vscode.workspace.openTextDocument(vscode.Uri.parse(uri)));
            return { success: true };
          },
        },
      },
    });
    return client;
  }

  private recover(): void {
    this.client = undefined;
    this.crashes = [...this.crashes.filter((time) => Date.now() - time < CRASHES_FORGOTTEN_MS), Date.now()];
    void (this.crashes.length > MOST_CRASHES ? this.fail("The server keeps stopping.") : this.restart());
  }

  private async fail(message: string): Promise<void> {
    this.show("stopped");
    this.log.error(message);
    const choice = await vscode.window.showErrorMessage(notice(message), "Restart", "Show Log");
    if (choice) {
      await vscode.commands.executeCommand(choice === "Restart" ? "j2cs.restart" : "j2cs.showLog");
    }
  }

  private show(state: keyof typeof STATES): void {
    const { text, severity, ...command } = STATES[state];
    const busy = state === "starting" || state === "installing";
    Object.assign(this.status, { text: "j2cs", detail: text, severity, command, busy });
  }
}

export async function showBeside(document: vscode.TextDocument): Promise<void> {
  await vscode.window.showTextDocument(document, { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true });
}

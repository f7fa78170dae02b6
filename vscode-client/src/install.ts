/** Finds programs, and installs the extension's wheel in a private environment. Knows nothing of VS Code. */

import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdtemp, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import path from "node:path";

const LEAST_MINOR = 11;
const PYTHON_NAMES = ["python3", "python", "py", "python3.14", "python3.13", "python3.12", "python3.11"];
const MARKER = "installed"; // written last, so an interrupted install is never used
const IN_USE_MS = 60 * 60 * 1000; // a younger environment may belong to another window

export interface Job {
  python: string; // empty to look for one
  signal: AbortSignal;
  report(step: string): void;
  log(text: string): void;
}

/** The message says what to do. */
export class InstallError extends Error {
  constructor(
    message: string,
    readonly needsPython = false,
  ) {
    super(message);
  }
}

/** Without the current folder and other relative entries, through which a workspace could supply the program. */
export function pathCandidates(name: string, searchPath: string, layout = path): string[] {
  return searchPath
    .split(layout.delimiter)
    .map((folder) => folder.replace(/^"(.*)"$/, "$1"))
    .filter((folder) => layout.isAbsolute(folder))
    .map((folder) => layout.join(folder, layout.sep === "/" ? name : `${name}.exe`));
}

export function onPath(name: string): string | undefined {
  return pathCandidates(name, process.env.PATH ?? "").find(existsSync);
}

export function pythonIn(environment: string, layout = path): string {
  return layout.join(environment, layout.sep === "/" ? "bin/python" : "Scripts/python.exe");
}

/** Each install gets a new folder under `home`, named for its wheel, so that two windows cannot spoil each other's. */
export class Installer {
  constructor(
    private readonly home: string,
    private readonly wheel: string,
  ) {}

  /** The Python of the newest complete install of this wheel. */
  async installed(): Promise<string | undefined> {
    const prefix = await this.prefix();
    return (await this.environments())
      .filter(({ folder }) => folder.startsWith(prefix) && existsSync(path.join(folder, MARKER)))
      .map(({ folder }) => pythonIn(folder))
      .find(existsSync);
  }

  async install(job: Job): Promise<string> {
    const earlier = await this.environments();
    const folder = await mkdtemp(await this.prefix());
    try {
      if (!(await this.withUv(folder, job))) {
        await this.withPip(folder, job);
      }
      await writeFile(path.join(folder, MARKER), "");
    } catch (error) {
      await remove(folder, job);
      throw error;
    }
    await Promise.all(earlier.filter(({ age }) => age > IN_USE_MS).map((old) => remove(old.folder, job)));
    return pythonIn(folder);
  }

  /** uv does not read pip's settings, so where it fails pip may still reach an index. */
  private async withUv(folder: string, job: Job): Promise<boolean> {
    const uv = onPath("uv");
    if (!uv) {
      return false;
    }
    job.report("downloading dependencies with uv…");
    const python = job.python || `>=3.${LEAST_MINOR}`;
    const create = ["venv", "--no-project", "--no-python-downloads", "--python", python, folder];
    const install = ["pip", "install", "--only-binary", ":all:", "--python", pythonIn(folder), this.wheel];
    return (await this.run(uv, create, job)).ok && (await this.run(uv, install, job)).ok;
  }

  private async withPip(folder: string, job: Job): Promise<void> {
    job.report("creating its environment…");
    const python = await this.findPython(job);
    if (!(await this.run(python, ["-I", "-m", "venv", "--clear", folder], job)).ok) {
      throw new InstallError(
        `${python} could not create an environment. On Debian or Ubuntu, install python3-venv. Then retry.`,
      );
    }
    job.report("downloading dependencies…");
    const options = ["--no-input", "--no-compile", "--no-user", "--retries", "1", "--only-binary", ":all:"];
    if (!(await this.run(pythonIn(folder), ["-I", "-m", "pip", "install", ...options, this.wheel], job)).ok) {
      throw new InstallError(
        "pip could not install the dependencies. Check your network, proxy and package index, then retry.",
      );
    }
  }

  private async findPython(job: Job): Promise<string> {
    let found = job.python ? `${job.python} does not run` : "none was found";
    for (const python of job.python ? [job.python] : PYTHON_NAMES.flatMap((name) => onPath(name) ?? [])) {
      const version = /^Python (\d+)\.(\d+)/m.exec((await this.run(python, ["--version"], job)).output);
      if (version?.[1] === "3" && Number(version[2]) >= LEAST_MINOR) {
        return python;
      }
      found = version ? `${python} is ${version[0]}` : found;
    }
    throw new InstallError(
      `Python 3.${LEAST_MINOR} or later is needed, and ${found}. Install it or set j2cs.python, then retry.`,
      true,
    );
  }

  /** Rejects only when the job is cancelled. */
  private async run(program: string, args: string[], job: Job): Promise<{ ok: boolean; output: string }> {
    job.signal.throwIfAborted();
    job.log(`Running ${program} ${args.join(" ")}`);
    const options = { cwd: this.home, signal: job.signal, windowsHide: true, maxBuffer: 2 ** 26 };
    const result = await new Promise<{ ok: boolean; output: string }>((resolve) =>
      execFile(program, args, options, (error, out, err) => resolve({ ok: !error, output: out + err })),
    );
    job.log(result.output);
    job.signal.throwIfAborted();
    return result;
  }

  private async prefix(): Promise<string> {
    const digest = createHash("sha256").update(await readFile(this.wheel));
    return path.join(this.home, `env-${digest.digest("hex").slice(0, 8)}-`);
  }

  /** Newest first. */
  private async environments(): Promise<{ folder: string; age: number }[]> {
    const folders = (await readdir(this.home)).filter((name) => name.startsWith("env-"));
    const aged = folders.map(async (name) => {
      const folder = path.join(this.home, name);
      return { folder, age: Date.now() - (await stat(folder)).mtimeMs };
    });
    return (await Promise.all(aged)).sort((a, b) => a.age - b.age);
  }
}

/** Windows refuses while a program in the folder runs. A later install tries again. */
async function remove(folder: string, job: Job): Promise<void> {
  await rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch((error) => job.log(String(error)));
}

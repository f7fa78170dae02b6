import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { type TestContext, test } from "node:test";
import { Installer, type Job, pathCandidates, pythonIn } from "../src/install";

/** A machine whose only programs are the given shell scripts. */
function machine(t: TestContext, programs: Record<string, string>) {
  const root = mkdtempSync(path.join(tmpdir(), "j2cs with spaces "));
  t.after(() => rmSync(root, { recursive: true }));
  const [home, wheel, calls] = [path.join(root, "home"), path.join(root, "j2cs.whl"), path.join(root, "calls")];
  mkdirSync(home);
  writeFileSync(wheel, "one");
  const add = (name: string, script: string) =>
    writeFileSync(path.join(root, name), `#!/bin/sh\nPATH=/usr/bin:/bin\necho "${name} $*" >>"${calls}"\n${script}`, {
      mode: 0o755,
    });
  for (const [name, script] of Object.entries(programs)) {
    add(name, script);
  }
  process.env.PATH = root;
  const installer = new Installer(home, wheel);
  const install = (job: Partial<Job> = {}) =>
    installer.install({ python: "", signal: new AbortController().signal, report() {}, log() {}, ...job });
  return { home, wheel, add, installer, install, calls: () => readFileSync(calls, "utf8") };
}

const CREATE = 'for last; do :; done; mkdir "$last/bin"; cp "$0" "$last/bin/python"';
const python = ({ version = "3.12.1", venv = CREATE, pip = "true" } = {}) =>
  `case "$1 $3" in --version*) echo Python ${version};; "-I venv") ${venv};; *) ${pip};; esac`;

for (const [problem, programs, advice] of [
  ["no Python", {}, /3\.11 or later is needed, and none was found/],
  ["an old Python", { python3: python({ version: "3.9.2" }) }, /python3 is Python 3\.9\. Install it/],
  ["no venv module", { python3: python({ venv: "exit 1" }) }, /install python3-venv/],
  ["no network", { python3: python({ pip: "exit 1" }) }, /Check your network/],
] as const) {
  test(`${problem} is explained, leaves nothing, and a retry works`, async (t) => {
    const { home, add, installer, install } = machine(t, programs);
    await assert.rejects(install(), advice);
    assert.deepEqual(readdirSync(home), []);
    add("python3", python());
    assert.equal(await install(), await installer.installed());
  });
}

test("a newer Python is found behind an old one, and installs the wheel by its path", async (t) => {
  const { wheel, install, calls } = machine(t, { python3: python({ version: "3.8.0" }), "python3.12": python() });
  await install();
  assert.match(calls(), /python3\.12 -I -m pip install/);
  assert.ok(calls().endsWith(` ${wheel}\n`));
});

test("uv goes first, and pip takes over where it fails", async (t) => {
  const { add, install, calls } = machine(t, { uv: `[ "$1" = pip ] || { ${CREATE}; }`, python3: python() });
  await install();
  assert.doesNotMatch(calls(), /^python3/m);
  add("uv", "exit 1");
  await install();
  assert.match(calls(), /-m pip install/);
});

test("cancelling stops the install and leaves nothing", async (t) => {
  const { home, install } = machine(t, { python3: python({ pip: "exec sleep 600" }) });
  const cancellation = new AbortController();
  const log = (text: string) => text.includes("pip install") && setImmediate(() => cancellation.abort());
  await assert.rejects(install({ signal: cancellation.signal, log }), { name: "AbortError" });
  assert.deepEqual(readdirSync(home), []);
});

test("an interrupted install and an earlier wheel's are not used, and are cleared away", async (t) => {
  const { home, wheel, installer, install } = machine(t, { python3: python() });
  const interrupted = path.resolve(await install(), "../..");
  rmSync(path.join(interrupted, "installed"));
  assert.equal(await installer.installed(), undefined);
  await install();
  writeFileSync(wheel, "two");
  assert.equal(await installer.installed(), undefined);
  for (const name of readdirSync(home)) {
    utimesSync(path.join(home, name), 0, 0);
  }
  await install();
  assert.equal(readdirSync(home).length, 1);
});

test("Windows layouts are followed, and relative PATH entries are not", () => {
  assert.deepEqual(pathCandidates("uv", '.;"C:\\Program Files\\uv";;bin', path.win32), [
    "C:\\Program Files\\uv\\uv.exe",
  ]);
  assert.deepEqual(pathCandidates("uv", ".::bin:/my tools", path.posix), ["/my tools/uv"]);
  assert.equal(pythonIn("C:\\My Data\\env", path.win32), "C:\\My Data\\env\\Scripts\\python.exe");
});

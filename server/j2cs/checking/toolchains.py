"""Compiles and runs Java with a JDK, and C# with an SDK's own compiler, which needs no package restore."""

import json
import os
import re
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from j2cs.errors import UserError

_QUICK_JVM = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]


class Diagnostic(NamedTuple):
    file: str
    line: int
    message: str


class Jdk:
    def __init__(self, jars: Sequence[Path] = ()) -> None:
        self._class_path = ["-cp", os.pathsep.join([".", *map(str, jars)])]
        self._bin = Path(home := os.environ.get("JAVA_HOME", ""), "bin").absolute()
        if not (home and any(self._bin.glob("javac*"))):  # unset, it would mean the current folder
            raise UserError("This needs JDK 25. Set JAVA_HOME to its folder.")

    def compile(self, folder: Path) -> list[Diagnostic]:
        options = [
            "-nowarn",
            "-proc:none",
            "-g:none",
            "-Xmaxerrs",
            "9999",
            "-XDshould-stop.ifError=FLOW",
            "-XDstringConcat=inline",
        ]
        command: list[str | Path] = [
            self._bin / "javac",
            *(f"-J{o}" for o in _QUICK_JVM),
            *options,
            *self._class_path,
            *(p.name for p in folder.glob("*.java")),
        ]
        return _diagnostics(command, folder, r"^(\w+\.java):(\d+): error: (.*(?:\n.*\n.*\^\n +(?:symbol|reason).*)?)")

    def command(self, main_class: str) -> list[str | Path]:
        settings = ["-Duser.language=", "-Duser.country=", "-Duser.timezone=UTC", "-Dstdout.encoding=UTF-8"]
        return [self._bin / "java", *_QUICK_JVM, "-Xmx200m", *settings, *self._class_path, main_class]


class Dotnet:
    def __init__(self, libraries: Sequence[Path] = ()) -> None:
        """`libraries` are assemblies and source files for every compilation."""
        self._libraries = libraries
        root = Path(home := os.environ.get("DOTNET_ROOT", ""))
        compilers = sorted(root.glob("sdk/10.*/Roslyn/bincore/csc.dll"))
        packs = sorted(root.glob("packs/Microsoft.NETCore.App.Ref/10.*/ref/net10.0"))
        if not (home and compilers and packs):
            raise UserError("This needs the .NET SDK 10. Set DOTNET_ROOT to its folder.")
        self._host, self._compiler, self._references = (
            root.absolute() / "dotnet",
            compilers[-1].absolute(),
            packs[-1].absolute(),
        )

    def logging_assemblies(self) -> list[Path]:
        """The SDK's own copies of Microsoft.Extensions.Logging and what it needs. Those of its packs cannot run."""
        return sorted(self._compiler.parents[2].glob("Microsoft.Extensions.*.dll"))

    def compile(self, folder: Path, entry_class: str = "") -> list[Diagnostic]:
        options = ["-nologo", "-warn:0", "-out:out.dll", *([f"-main:{entry_class}"] if entry_class else [])]
        options += [f'-r:"{assembly}"' for assembly in self._references.glob("*.dll")]
        options += [f'"{source.relative_to(folder)}"' for source in sorted(folder.rglob("*.cs"))]
        for library in self._libraries:
            options.append(f'-r:"{shutil.copy(library, folder)}"' if library.suffix == ".dll" else f'"{library}"')
        (folder / "options.rsp").write_text("\n".join(options), "utf-8")
        framework = {"name": "Microsoft.NETCore.App", "version": "10.0.0"}
        (folder / "out.runtimeconfig.json").write_text(json.dumps({"runtimeOptions": {"framework": framework}}))
        command: list[str | Path] = [self._host, self._compiler, "-shared", "-keepalive:120", "@options.rsp"]
        return _diagnostics(command, folder, r"^(.+\.cs)\((\d+),\d+\): error (.*)")

    def command(self) -> list[str | Path]:
        return [self._host, "out.dll"]


def run(command: Sequence[str | Path], folder: Path, **environment: str) -> subprocess.CompletedProcess[str]:
    environment = (
        os.environ | {"TZ": "UTC", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "0", "DOTNET_TieredPGO": "0"} | environment
    )
    return subprocess.run(
        command,
        cwd=folder,
        env=environment,
        input="",
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )


def _diagnostics(command: Sequence[str | Path], folder: Path, pattern: str) -> list[Diagnostic]:
    done = run(command, folder)
    output = done.stdout + done.stderr
    found = [
        Diagnostic(m[1], int(m[2]), re.sub(r"\n.*\n.*\^\n +", "; ", m[3]))
        for m in re.finditer(pattern, output, re.MULTILINE)
    ]
    if done.returncode and not found:
        raise UserError(f"{Path(command[0]).name} failed: {output.strip()[-600:]}")
    return found

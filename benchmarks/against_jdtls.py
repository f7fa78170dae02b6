"""Times hovers in j2cs and in Eclipse's jdtls, back to back, and prints how many times better j2cs is.

jdtls runs twice, the second time with its index built, and each figure is its better one.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

FIGURES = ("first_hover_s", "hover_p95_ms", "edit_hover_p95_ms", "rss_mb")
PROJECT = """<projectDescription><name>bench</name>
<buildSpec><buildCommand><name>org.eclipse.jdt.core.javabuilder</name></buildCommand></buildSpec>
<natures><nature>org.eclipse.jdt.core.javanature</nature></natures></projectDescription>"""
CLASSPATH = """<classpath><classpathentry kind="src" path="src"/>
<classpathentry kind="con" path="org.eclipse.jdt.launching.JRE_CONTAINER"/>
<classpathentry kind="output" path="bin"/></classpath>"""


def measure(root: Path, file: Path, *server: str | Path) -> dict[str, float]:
    bench = [sys.executable, Path(__file__).with_name("lsp_bench.py"), "--root", root, "--file", file, "--"]
    return json.loads(subprocess.check_output([*bench, *server], stderr=subprocess.DEVNULL))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", type=Path, help="a source root, such as jsoup's src/main/java")
    parser.add_argument("file", type=Path, help="the file to hover in, relative to that root")
    parser.add_argument("jdtls", nargs="+", help="the command that starts jdtls")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch, "project")
        shutil.copytree(args.sources, root / "src", ignore=shutil.ignore_patterns("module-info.java"))
        (root / ".project").write_text(PROJECT)
        (root / ".classpath").write_text(CLASSPATH)
        file = root / "src" / args.file
        ours = measure(root, file, "env", f"J2CS_CACHE={scratch}/cache", "j2cs", "serve")
        runs = [measure(root, file, *args.jdtls, "-data", Path(scratch, "data")) for _ in range(2)]
    for name in FIGURES:
        best = min(run[name] for run in runs)
        print(f"{name:18} j2cs {ours[name]:8.2f}   jdtls {best:8.2f}   {best / ours[name]:6.1f}x")


if __name__ == "__main__":
    main()

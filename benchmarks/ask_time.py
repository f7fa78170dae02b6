"""Times `j2cs ask`: cold, warm, and on each source tree that is named."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

QUESTIONS = [
    "read a file line by line",
    "parse a date in a given format",
    "wait for several tasks",
    "hashmap putIfAbsent",
    "remove duplicates from a list",
    "compute a sha256 hash",
    "run another program",
    "download a web page",
    "round to two decimals",
    "is the string empty",
]


def seconds(*arguments: str) -> float:
    started = time.perf_counter()
    subprocess.run(["j2cs", "ask", "--json", *arguments], check=True, capture_output=True)
    return time.perf_counter() - started


def cold(*arguments: str) -> float:
    return statistics.median(seconds(*arguments, question) for question in QUESTIONS[:5])


def warm(*arguments: str) -> float:
    """Milliseconds from a question's line to its ten answers, each question new to the process."""
    command, times = ["j2cs", "ask", "--json", "--top", "10", *arguments, "-"], []
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as child:
        assert child.stdin and child.stdout
        for question in QUESTIONS:
            started = time.perf_counter()
            print(question, file=child.stdin, flush=True)
            child.stdout.readline()
            times.append(1000 * (time.perf_counter() - started))
    return statistics.median(times[1:])


def main() -> None:
    for language in ("csharp", "java"):
        print(f"{language}: cold {cold('--language', language):.2f} s, warm {warm('--language', language):.1f} ms")
    for tree in sys.argv[1:]:
        files = [file for file in Path(tree).rglob("*") if file.suffix in (".java", ".cs") and file.is_file()]
        lines = sum(file.read_bytes().count(b"\n") for file in files)
        with tempfile.TemporaryDirectory() as os.environ["J2CS_CACHE"]:
            first = seconds("--in", tree, QUESTIONS[0])
            later = f"cold {cold('--in', tree):.2f} s, warm {warm('--in', tree):.1f} ms"
        print(f"{tree}: {lines:,} lines, first {first:.1f} s, {later}")


if __name__ == "__main__":
    main()

"""Times `j2cs ask`: cold, warm, and on each source tree that is named."""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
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
    """Of CPU, which other work on the machine disturbs less. The command uses one core."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(["j2cs", "ask", "--json", *arguments], check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def cold(*arguments: str) -> float:
    return statistics.median(seconds(*arguments, question) for question in QUESTIONS[:5])


def warm(search: Callable[[str, int], object]) -> float:
    """Milliseconds for ten answers, each question new to the process."""
    times = []
    for question in QUESTIONS:
        started = time.process_time()
        search(question, 10)
        times.append(1000 * (time.process_time() - started))
    return statistics.median(times[1:])


def main() -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the commands do, before numpy loads
    from j2cs.mapping.bundle import Bundle
    from j2cs.mapping.model import Model
    from j2cs.recipes.loading import open_recipes
    from j2cs.search.library import Library
    from j2cs.search.sources.index import SourceIndex

    bundle = Bundle()
    for language in ("csharp", "java"):
        library = Library(Model(bundle), open_recipes(bundle, Path()), language)
        print(f"{language}: cold {cold('--language', language):.2f} s, warm {warm(library.search):.1f} ms")
    for tree in sys.argv[1:]:
        files = [file for file in Path(tree).rglob("*") if file.suffix in (".java", ".cs") and file.is_file()]
        lines = sum(file.read_bytes().count(b"\n") for file in files)
        with tempfile.TemporaryDirectory() as os.environ["J2CS_CACHE"]:
            first = seconds("--in", tree, QUESTIONS[0])
            index = SourceIndex(bundle, Path(tree))
            index.refresh()
            later = f"cold {cold('--in', tree):.2f} s, warm {warm(index.search):.1f} ms"
        print(f"{tree}: {lines:,} lines, first {first:.1f} s, {later}")


if __name__ == "__main__":
    main()

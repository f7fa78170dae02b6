"""Times whole commands by the wall clock, start-up included."""

import csv
import os
import random
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path

from speed_subjects import J2CS, QUESTIONS, Figure, Subject, duration, empty_cache

HERE = Path(__file__).parent
MOST_RUNS = 5
ENOUGH_SECONDS = 2.5
LOOKUPS = 500


def seconds(*command: str | Path, stdin: str = "") -> float:
    started = time.perf_counter()
    done = subprocess.run(command, input=stdin.encode(), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=False)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed: {done.stderr.decode(errors='replace')[-500:]}")
    return time.perf_counter() - started


def median(run: Callable[[], float]) -> float:
    """Of several runs, if they are short."""
    times = [run()]
    while len(times) < MOST_RUNS and sum(times) < ENOUGH_SECONDS:
        times.append(run())
    return statistics.median(times)


def j2cs(*arguments: str | Path, stdin: str = "") -> float:
    return median(lambda: seconds(*J2CS, *arguments, stdin=stdin))


def without_sources() -> Iterator[Figure]:
    yield "`--help`", duration(j2cs("--help"))
    yield "`lookup`", duration(j2cs("lookup", "String.substring"))
    with (HERE / "jdk-usage.tsv").open() as usage:
        apis = random.Random(0).sample([row["java"] for row in csv.DictReader(usage, delimiter="\t")], LOOKUPS + 1)
    one, all_ = (j2cs("lookup", "--learned-only", "--json", "-", stdin="\n".join(some)) for some in (apis[:1], apis))
    yield "`lookup --learned-only`, each further API", duration((all_ - one) / LOOKUPS)
    yield "`ask`", duration(j2cs("ask", QUESTIONS[0]))
    yield "`ask --language java`", duration(j2cs("ask", "--language", "java", QUESTIONS[0]))


def on_sources(subject: Subject, scratch: Path) -> Iterator[Figure]:
    folder, outs = subject.folder, (scratch / f"out{number}" for number in count())
    translating = median(lambda: seconds(*J2CS, "translate", folder, "--out", next(outs)))
    yield "`translate`", duration(translating)
    yield "… lines a second", f"{round(subject.lines / translating, -2):,.0f}"
    yield "`translate` of the longest file", duration(j2cs("translate", subject.longest))
    yield "`report --html`", duration(j2cs("report", folder, "--html", scratch / "report.html"))
    resolving = j2cs("resolve", "--json", folder)
    yield "`resolve`", duration(resolving)
    if java := shutil.which(Path(os.environ["JAVA_HOME"], "bin", "java") if "JAVA_HOME" in os.environ else "java"):
        javac = seconds(java, "-Xss16m", HERE / "JavacOracle.java", folder)
        yield "… times faster than javac", f"{javac / resolving:.1f}"
    else:
        print("Skipping the comparison with javac: set JAVA_HOME to a JDK.", file=sys.stderr)
    empty_cache(scratch)
    yield "`ask --in`, the first time", duration(seconds(*J2CS, "ask", "--json", "--in", folder, QUESTIONS[0]))
    yield "`ask --in`, later", duration(j2cs("ask", "--json", "--in", folder, QUESTIONS[1]))

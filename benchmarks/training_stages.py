"""Wall time, CPU time and peak memory of each stage of `j2cs train`, from an empty cache.

    python benchmarks/training_stages.py [--every N] [--cache DIR] -- --repositories DIR --out MODEL

What follows `--` goes to `j2cs train`. With --every, it also gets every Nth repository or port of the default corpus.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

import psutil

MANIFEST = Path(__file__).parents[1] / "models" / "corpus.tsv"
SECONDS_BETWEEN_SAMPLES = 0.25


class Meter:
    """Sums over a process and all its descendants."""

    def __init__(self, pid: int) -> None:
        self._root = psutil.Process(pid)
        self.cpu = 0.0
        self.peak = 0

    def sample(self) -> None:
        with suppress(psutil.Error):
            processes = [self._root, *self._root.children(recursive=True)]
            self.peak = max(self.peak, sum(process.memory_info().rss for process in processes))
            # The third and fourth figures are those of the children that have ended.
            self.cpu = max(self.cpu, sum(sum(process.cpu_times()[:4]) for process in processes))


def thinned_manifest(every: int, first: int) -> str:
    """The two sides of a port stay together."""
    header, *lines = MANIFEST.read_text().splitlines()
    rows = [dict(zip(header.split("\t"), line.split("\t"), strict=False)) for line in lines]
    groups = [row.get("port") or line for row, line in zip(rows, lines, strict=True)]
    kept = set(list(dict.fromkeys(groups))[first::every])
    return "\n".join([header, *(line for line, group in zip(lines, groups, strict=True) if group in kept)])


def measure(arguments: list[str], cache: Path) -> int:
    command = [sys.executable, "-m", "j2cs", "train", *arguments]
    train = subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=os.environ | {"J2CS_CACHE": str(cache)})
    assert train.stderr
    meter = Meter(train.pid)
    ended = threading.Event()

    def watch() -> None:
        while not ended.wait(SECONDS_BETWEEN_SAMPLES):
            meter.sample()

    threading.Thread(target=watch, daemon=True).start()
    stages: dict[str, list[float]] = defaultdict(lambda: [0, 0, 0])
    announced, wall, cpu = "Starting", time.perf_counter(), 0.0

    def charge(stage: str) -> None:
        nonlocal wall, cpu
        meter.sample()
        now, totals = time.perf_counter(), stages[stage]
        totals[:] = totals[0] + now - wall, totals[1] + meter.cpu - cpu, max(totals[2], meter.peak)
        wall, cpu, meter.peak = now, meter.cpu, 0

    for line in train.stderr:
        print(line, end="", file=sys.stderr)
        name = re.sub(r" [\d,]+| of [\d,]+", "", line.partition(":")[0]).strip()
        # A percentage reports work that is done, and any other line work that begins.
        if line.endswith("%\n"):
            charge(name)
            announced = "Between stages"
        else:
            charge(announced)
            announced = name
    charge(announced)
    ended.set()
    walls, cpus, peaks = zip(*stages.values(), strict=True)
    print(f"\n{'stage':60} {'wall, s':>8} {'CPU, s':>8} {'peak, MB':>9}")
    for stage, (seconds, cpu_seconds, peak) in [*stages.items(), ("All", (sum(walls), sum(cpus), max(peaks)))]:
        print(f"{stage[:60]:60} {seconds:8.1f} {cpu_seconds:8.1f} {peak / 1e6:9.0f}")
    return train.wait()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--every", type=int, metavar="N", help="1 for the whole default corpus, 10 for a tenth")
    parser.add_argument("--first", type=int, default=0, help="the row that --every starts from")
    parser.add_argument("--cache", type=Path, help="keep the cache here")
    parser.add_argument("arguments", nargs="*")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if options.every:
            manifest = Path(scratch, "corpus.tsv")
            manifest.write_text(thinned_manifest(options.every, options.first))
            options.arguments += ["--manifest", str(manifest)]
        return measure(options.arguments, options.cache or Path(scratch, "cache"))


if __name__ == "__main__":
    sys.exit(main())

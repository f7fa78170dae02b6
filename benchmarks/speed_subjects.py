"""What `speed.py` measures on, and how it writes a figure."""

import math
import os
import statistics
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

Figure = tuple[str, str]  # a row of the table, and its value

J2CS = [sys.executable, "-m", "j2cs"]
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


@dataclass
class Subject:
    name: str
    folder: Path

    @cached_property
    def files(self) -> list[Path]:
        return sorted(file for file in self.folder.rglob("*.java") if file.is_file())

    @cached_property
    def lengths(self) -> dict[Path, int]:
        return {file: file.read_bytes().count(b"\n") for file in self.files}

    @property
    def lines(self) -> int:
        return sum(self.lengths.values())

    @property
    def longest(self) -> Path:
        return max(self.files, key=self.lengths.__getitem__)

    def sizes(self) -> list[Figure]:
        return [
            ("files", f"{len(self.files):,}"),
            ("lines", f"{self.lines:,}"),
            ("lines of the longest file", f"{self.lengths[self.longest]:,}"),
        ]


def empty_cache(scratch: Path) -> Path:
    """For the processes that start from now on."""
    os.environ["J2CS_CACHE"] = cache = tempfile.mkdtemp(dir=scratch)
    return Path(cache)


def duration(seconds: float) -> str:
    if seconds >= 0.1:
        return f"{seconds:.{2 if seconds < 10 else 1}f} s"
    return f"{1000 * seconds:.{1 if seconds < 0.01 else 0}f} ms"


def spread(samples: Sequence[float]) -> str:
    """The median, and the 95th percentile."""
    high = sorted(samples)[math.ceil(0.95 * len(samples)) - 1]
    return f"{duration(statistics.median(samples))} / {duration(high)}"

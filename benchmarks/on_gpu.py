"""Runs the usage vectors' torch stages from the committed counts, on the CPU and on a GPU, and compares the two.

It needs only torch and numpy. The exit status is 1 if the GPU's accuracy falls short of the CPU's.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor
from torch.profiler import profile
from usage_accuracy import Accuracy, Exam

from j2cs.errors import UserError
from j2cs_training.counts import MinedCounts
from j2cs_training.sar.device import choose_device, describe
from j2cs_training.sar.embedding import EmbeddingSettings, embed, family_pairs, vocabulary
from j2cs_training.sar.geometry import procrustes

COUNTS = Path(__file__).parents[1] / "models" / "counts.npz"
TOLERANCE = 2.0  # points of accuracy; the alignment's choices turn on rounding


class Measured(NamedTuple):
    skip_gram: list[float]  # seconds, for each run
    alignment: list[float]
    spaces: list[Tensor]
    accuracy: Accuracy


def timed(work: Callable[[], list[Tensor]], runs: int) -> tuple[list[Tensor], list[float]]:
    """The copy to the CPU waits for the device to finish."""
    seconds = []
    for _ in range(runs):
        start = time.perf_counter()
        results = [tensor.cpu() for tensor in work()]
        seconds.append(time.perf_counter() - start)
    return results, seconds


def summary(seconds: list[float]) -> str:
    return f"{statistics.median(seconds):8.3f} (first {seconds[0]:.3f})"


def compare(counts: MinedCounts, device: torch.device, runs: int) -> bool:
    settings = EmbeddingSettings()
    sides = [
        (own, vocabulary(own, dot, settings.least_uses)) for own, dot in ((counts.java, "#"), (counts.csharp, "."))
    ]
    inputs = [(family_pairs(own, words, settings), words) for own, words in sides]
    exam = Exam(*(words for _, words in sides))

    def learn(on: torch.device) -> list[Tensor]:
        return [embed(pairs, words, settings, seed=0, device=on) for pairs, words in inputs]

    def measure(on: torch.device) -> Measured:
        spaces, learning = timed(lambda: learn(on), runs)
        source, target = (space.to(on) for space in spaces)
        [mapped], aligning = timed(lambda: [exam.aligned(source, target)], runs)
        return Measured(learning, aligning, spaces, exam.accuracy(mapped.to(on), target))

    cpu, other = measure(torch.device("cpu")), measure(device)
    with profile() as profiler:
        timed(lambda: learn(device), 1)
    order = "self_device_time_total" if device.type == "cuda" else "self_cpu_time_total"
    print(profiler.key_averages().table(sort_by=order, row_limit=12))

    print(f"torch {torch.__version__}; median wall seconds of {runs} runs; accuracy on {len(exam):,} labelled APIs")
    for name, measured in ((describe(torch.device("cpu")), cpu), (describe(device), other)):
        print(f"{name}\n  skip-gram {summary(measured.skip_gram)}\n  alignment {summary(measured.alignment)}")
        print(f"  top-1 / top-5 / top-10   {measured.accuracy}")
    cosines = [(a @ procrustes(a, b) * b).sum(1) for a, b in zip(cpu.spaces, other.spaces, strict=True)]
    print(f"Mean cosine of the two devices' vectors, a rotation aside: {torch.cat(cosines).mean():.4f}")
    if device.type == "cuda":
        print(f"Peak GPU memory: {torch.cuda.max_memory_allocated() / 1e6:,.0f} MB")
    print(f"skipgram_speedup_over_cpu {statistics.median(cpu.skip_gram) / statistics.median(other.skip_gram):.2f}")
    return all(found >= expected - TOLERANCE for found, expected in zip(other.accuracy, cpu.accuracy, strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", choices=["cpu", "cuda"], default="cuda", help="cpu tries this script without a GPU")
    parser.add_argument("--counts", type=Path, default=COUNTS)
    parser.add_argument("--runs", type=int, choices=range(1, 10), default=3)
    options = parser.parse_args()
    device = choose_device(options.device)
    if not compare(MinedCounts.load(options.counts), device, options.runs):
        raise UserError(f"The accuracy on {describe(device)} is over {TOLERANCE} points below the CPU's.")


if __name__ == "__main__":
    try:
        main()
    except UserError as error:
        sys.exit(f"Error: {error}")

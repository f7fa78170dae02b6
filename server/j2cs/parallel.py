"""Does one piece of work for each file, on several cores."""

import gc
import os
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

Result = TypeVar("Result")
Prepare = Callable[[], Callable[[str], Result]]

_FORKS = sys.platform == "linux"  # on macOS, system libraries make it unsafe
_BYTES_PER_WORKER = 60_000  # less is not worth a process
_OBJECTS_PER_COLLECTION = 2_000_000
_LARGE_SHARE = 1 / 20  # of a worker's bytes

_work: Callable[[str], Any]  # a worker's


def for_each_file(
    prepare: Prepare[Result], sizes: Mapping[str, int], jobs: int | None = None
) -> Iterator[tuple[str, Result | None]]:
    """Each file with its result, as they finish. The result is None if the work ended its process.

    `prepare` loads what the work needs. Where processes fork, it runs once and they inherit the outcome. Elsewhere it
    is sent to each, so it must be a module's function or a `partial` of one.
    """
    workers = min(len(sizes), jobs or min(cores(), sum(sizes.values()) // _BYTES_PER_WORKER))
    with rare_collections():
        if workers < 2:
            work = prepare()
            yield from ((name, work(name)) for name in sizes)
            return
        if _FORKS:
            prepare = _inherited(prepare())
        left = _large_first(sizes, workers)
        while left:
            yield from _until_one_dies(prepare, left, workers)
            # Any file that was under way may be the cause, so each gets a process to itself.
            for name in list(left)[: 2 * workers + 1]:
                del left[name]
                yield name, dict(_until_one_dies(prepare, {name: None}, 1)).get(name)


@contextmanager
def rare_collections() -> Iterator[None]:
    """Nearly everything that loading and resolving make lives on, so looking for garbage is wasted time."""
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    try:
        yield
    finally:
        gc.freeze()  # or the next collection would make up for all that were put off
        gc.set_threshold(*usual)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else min(os.cpu_count() or 1, 61)  # Windows's limit


def _inherited(work: Callable[[str], Result]) -> Prepare[Result]:
    return lambda: work


def _large_first(sizes: Mapping[str, int], workers: int) -> dict[str, None]:
    """A large file must not be left for last. The rest keep their order, since neighbours use the same classes."""
    large = _LARGE_SHARE * sum(sizes.values()) / workers
    return dict.fromkeys(sorted(sizes, key=lambda name: -sizes[name] if sizes[name] > large else 0))


def _until_one_dies(prepare: Prepare[Result], left: dict[str, None], workers: int) -> Iterator[tuple[str, Result]]:
    """Takes each finished file out of `left`."""
    from concurrent.futures import BrokenExecutor, as_completed

    from j2cs.processes import WorkerPool

    pool = WorkerPool(workers, "fork" if _FORKS else "spawn", partial(_start_worker, prepare))
    try:
        names = {pool.submit(_work_on, name): name for name in left}
        for future in as_completed(names):
            result, name = future.result(), names.pop(future)
            del left[name]
            yield name, result
    except BrokenExecutor:
        return
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(prepare: Prepare[Any]) -> None:
    global _work
    gc.freeze()  # a collection would copy every page that is shared with the parent
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    _work = prepare()


def _work_on(name: str) -> Any:
    return _work(name)

"""Runs tasks on any `concurrent.futures` executor, and reports their progress."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import contextmanager
from typing import Final, TypeVar

from j2cs.errors import UserError
from j2cs.processes import WorkerPool

# Called with a stage's name, how much of it is done, and how much there is.
Progress = Callable[[str, int, int], None]

_Result = TypeVar("_Result")
_MOST_WAITING: Final = 256


def no_progress(stage: str, done: int, total: int) -> None:
    pass


def in_order(executor: Executor, tasks: Iterable[Callable[[], _Result]]) -> Iterator[_Result]:
    """Unlike `Executor.map`, it runs only so far ahead, so that results cannot pile up behind a slow task."""
    running: deque[Future[_Result]] = deque()
    for task in tasks:
        running.append(executor.submit(task))
        if len(running) == _MOST_WAITING:
            yield running.popleft().result()
    while running:
        yield running.popleft().result()


@contextmanager
def local_workers(count: int) -> Iterator[Executor]:
    # Forking is unsafe beside the progress bar's thread.
    pool = WorkerPool(count, "spawn")
    try:
        yield pool
    except BrokenExecutor as error:
        raise UserError(
            "A worker process died, perhaps for lack of memory. Run the command again to resume, with fewer --jobs."
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)

"""A pool of worker processes that end with their parent, and quietly on Ctrl-C."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from typing import Any, TypeVar

_Result = TypeVar("_Result")

_is_working = _is_interrupted = False  # a worker's


class WorkerPool(ProcessPoolExecutor):
    def __init__(self, count: int, start_method: str, prepare: Callable[[], object] | None = None) -> None:
        """`prepare` runs once in each worker."""
        os.environ["PYTHONSAFEPATH"] = "1"  # or a new interpreter would import from the current folder
        context = multiprocessing.get_context(start_method)
        super().__init__(count, context, _start, (prepare, sys.getrecursionlimit()))

    def submit(self, fn: Callable[..., _Result], /, *args: Any, **kwargs: Any) -> Future[_Result]:
        _hold_interrupts(True)  # a worker that starts here inherits that, until it has its handler
        try:
            return super().submit(_interruptibly, fn, *args, **kwargs)
        finally:
            _hold_interrupts(False)


def _hold_interrupts(holds: bool) -> None:
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK if holds else signal.SIG_UNBLOCK, [signal.SIGINT])


def _start(prepare: Callable[[], object] | None, recursion_limit: int) -> None:
    signal.signal(signal.SIGINT, _interrupt)
    _hold_interrupts(False)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    sys.setrecursionlimit(recursion_limit)
    if prepare:
        prepare()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _interrupt(*_: object) -> None:
    """Only a task is broken off. A worker that stopped in the middle of a message would leave the pool waiting."""
    global _is_interrupted, _is_working
    _is_interrupted = True
    if _is_working:
        _is_working = False
        raise KeyboardInterrupt


def _interruptibly(task: Callable[..., _Result], /, *args: Any, **kwargs: Any) -> _Result:
    global _is_working
    _is_working = True
    try:
        if _is_interrupted:
            raise KeyboardInterrupt
        return task(*args, **kwargs)
    finally:
        _is_working = False

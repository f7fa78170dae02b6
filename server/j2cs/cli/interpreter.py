"""Spares a command two costs of CPython itself."""

import atexit
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

_Result = TypeVar("_Result")

_FRAME_WORDS = 2**17  # a block twice as large is mapped, and only what is used of it becomes memory


def with_room_for_frames(work: Callable[[], _Result]) -> _Result:
    """CPython keeps frames in small blocks, and maps and unmaps one each time that a recursion crosses its edge.

    A frame that claims to be huge gets a huge block, whose rest then holds every frame above it.
    """

    def call() -> _Result:
        return work()

    call.__code__ = call.__code__.replace(co_stacksize=_FRAME_WORDS)
    return call()


def with_quick_exit(work: Callable[[], _Result]) -> _Result:
    """When it exits, threads and exit handlers finish as usual, but the objects are not freed one by one."""
    statuses: list[int] = []

    @atexit.register  # the first to register runs last
    def leave() -> None:
        with suppress(OSError, ValueError, IndexError):
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(statuses[0])

    try:
        return work()
    except SystemExit as end:
        if isinstance(end.code, int):
            statuses.append(end.code)
        raise

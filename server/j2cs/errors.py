"""The one exception that users see."""

from collections.abc import Iterator
from contextlib import contextmanager


class UserError(Exception):
    """A problem that the user can mend. The message says how, and is shown without a traceback."""


MENDABLE = (UserError, OSError, RecursionError, MemoryError)  # the input or the machine is at fault, and not j2cs


@contextmanager
def naming(file: object) -> Iterator[None]:
    """Whatever goes wrong for a file's own sake becomes a UserError that starts with its name."""
    try:
        yield
    except MENDABLE as error:
        raise UserError(f"{file}: {reason_for(error).removeprefix(f'{file}: ')}") from error


def reason_for(error: BaseException) -> str:
    """In one line. An exception that no input should cause is called a bug, and located."""
    if isinstance(error, UserError):
        return str(error)
    if isinstance(error, OSError):
        return error.strerror or str(error)
    if isinstance(error, RecursionError):
        return "nested too deeply"
    if isinstance(error, MemoryError):
        return "out of memory"
    import os.path
    import traceback

    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = f"{os.path.basename(frame.filename)}:{frame.lineno}"  # noqa: PTH119 (pathlib would slow --help)
    return f"j2cs failed, which is a bug ({type(error).__name__} at {place})"

"""What a long command shows while it works."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from j2cs.cli.terminal import say
from j2cs.errors import UserError
from j2cs.locations import cache_dir


@contextmanager
def cache_errors() -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise UserError(
            f"Training stopped: {error}. Make room in {cache_dir()}, or set J2CS_CACHE elsewhere."
        ) from error


@contextmanager
def progress_bars() -> Iterator[Callable[[str, int, int], None]]:
    """Bars on a terminal; in a log, a line for each tenth."""
    console = Console(stderr=True)
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    bars = Progress(*columns, console=console, disable=not console.is_interactive)

    def update(stage: str, done: int, total: int) -> None:
        if not bars.tasks or bars.tasks[-1].description != stage:
            bars.add_task(stage, total=total)
        bar = bars.tasks[-1]
        if bars.disable and 10 * done // total > 10 * bar.completed // total:
            announce(f"{stage}: {100 * done // total}%")
        bars.update(bar.id, completed=done)

    with bars:
        yield update


def announce(step: str) -> None:
    say(step)

"""A Dask cluster, behind the same executor interface as local processes."""

import logging
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Final

from j2cs import __version__
from j2cs.errors import UserError
from j2cs.parallel import cores
from j2cs_training.corpus.counting import COUNTER_VERSION
from j2cs_training.corpus.extraction import EXTRACTOR_VERSION
from j2cs_training.corpus.tasks import local_workers

_SECONDS_FOR_SCHEDULER: Final = 10
_SECONDS_FOR_WORKER: Final = 120
_RESUME: Final = "Run the command again to resume."


@contextmanager
def open_workers(jobs: int | None, scheduler: str | None, cache: Path) -> Iterator[tuple[Executor, int]]:
    """A cluster's workers if a scheduler is named, and otherwise local processes."""
    if scheduler:
        with cluster_workers(scheduler, cache) as workers:
            yield workers
    else:
        count = jobs or cores()
        with local_workers(count) as executor:
            yield executor, count


@contextmanager
def cluster_workers(address: str, cache: Path) -> Iterator[tuple[Executor, int]]:
    """The executor, and how many workers it has now. Dask gives the tasks of a worker that dies to the others."""
    try:
        from distributed import Client, KilledWorker
        from distributed.client import ClosedClientError
        from distributed.comm.addressing import get_address_host_port
    except ImportError as error:
        raise UserError('--scheduler needs Dask. In a checkout of j2cs, run: pip install ".[cluster]"') from error
    logging.getLogger("distributed").setLevel(logging.CRITICAL)  # it logs tracebacks for what is explained below
    try:
        get_address_host_port(address)  # a client with a malformed address would hang at exit
        client = Client(address, timeout=_SECONDS_FOR_SCHEDULER, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise UserError(f"Cannot reach a Dask scheduler at {address}: {error}") from error
    with client:
        try:
            client.wait_for_workers(1, _SECONDS_FOR_WORKER)
        except TimeoutError as error:
            raise UserError(f"The cluster has no workers. Start some with `dask worker {address}`.") from error
        cache.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=cache) as marker:
            try:
                problems = client.run(_problem, _versions(), Path(marker.name))
            except ImportError as error:
                raise UserError(f"Install the same j2cs, with its cluster extra, on every worker: {error}.") from error
        for worker, problem in problems.items():
            if problem:
                raise UserError(f"The worker {worker} {problem}.")
        try:
            yield client.get_executor(pure=False), len(problems)  # type: ignore[no-untyped-call]
        except KilledWorker as error:
            raise UserError(f"One task ended several workers, perhaps for lack of memory. {_RESUME}") from error
        except (CancelledError, ClosedClientError) as error:
            raise UserError(f"The connection to the scheduler at {address} was lost. {_RESUME}") from error


def _versions() -> tuple[str, int, int]:
    return __version__, EXTRACTOR_VERSION, COUNTER_VERSION


def _problem(versions: tuple[str, int, int], marker: Path) -> str:
    """Runs on a worker. One with other code would file wrong shards under the right names."""
    if versions != _versions():
        return "has another version of j2cs. Install the same one everywhere"
    if not marker.exists():
        return f"cannot see the cache {marker.parent}. Set J2CS_CACHE to a folder that every machine has at that path"
    return ""

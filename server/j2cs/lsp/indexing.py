"""Keeps the workspace index current on a thread of its own, and tells the editor how far it is."""

import asyncio
import logging
import uuid
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from j2cs.java.index import WorkspaceIndex
from j2cs.lsp.protocol import ability

_log = logging.getLogger(__name__)


class Indexer:
    def __init__(self, server: LanguageServer, index: WorkspaceIndex) -> None:
        self._server = server
        self._index = index
        self._thread = ThreadPoolExecutor(1, "index")

    def add_root(self, root: Path) -> None:
        progress = _Progress(self._server, f"Indexing {root.name}")
        self._queue(lambda: self._index.add_root(root, progress.report))
        self._queue(progress.end)

    def remove_root(self, root: Path) -> None:
        self._queue(lambda: self._index.remove_root(root))

    def refresh(self, path: Path) -> None:
        self._queue(lambda: self._index.refresh(path))

    def stop(self) -> None:
        self._index.stopped.set()
        self._thread.shutdown(cancel_futures=True)

    def _queue(self, job: Callable[[], None]) -> None:
        def logged() -> None:
            try:
                job()
            except Exception:
                _log.exception("Indexing failed")

        self._thread.submit(logged)


class _Progress:
    """Made on the event loop and told from any thread. Nothing is sent before the editor accepts the token."""

    def __init__(self, server: LanguageServer, title: str) -> None:
        self._bar = server.work_done_progress
        self._title = title
        self._loop = asyncio.get_running_loop()
        self._token = uuid.uuid4().hex
        self._percentage = 0
        self._has_begun = self._has_ended = False
        if ability(server, "window.work_done_progress"):
            self._bar.create(self._token, lambda *_: self._begin())

    def report(self, done: int, total: int) -> None:
        if (percentage := 100 * done // total) >= self._percentage + 5:
            self._percentage = percentage
            self._soon(lambda: self._send_report(f"{done:,} of {total:,} files"))

    def end(self) -> None:
        self._soon(self._send_end)

    def _soon(self, send: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # the server has stopped, and its loop is closed
            self._loop.call_soon_threadsafe(send)

    def _begin(self) -> None:
        self._has_begun = True
        self._bar.begin(self._token, types.WorkDoneProgressBegin(title=self._title, percentage=self._percentage))
        if self._has_ended:
            self._send_end()

    def _send_report(self, message: str) -> None:
        if self._has_begun:
            self._bar.report(self._token, types.WorkDoneProgressReport(message=message, percentage=self._percentage))

    def _send_end(self) -> None:
        self._has_ended = True
        if self._has_begun:
            self._bar.end(self._token, types.WorkDoneProgressEnd())

"""The server's log: in full in a file, and a line an event on standard error."""

import logging
import os
import sys
from contextlib import suppress
from logging.handlers import RotatingFileHandler

from j2cs.locations import log_dir

_FORMAT = "%(asctime)s %(levelname)s %(message)s"


class _Brief(logging.Formatter):
    """No traceback, and nothing that could drive a terminal."""

    def format(self, record: logging.LogRecord) -> str:
        cause = f": {record.exc_info[1]!r}" if record.exc_info else ""
        line = f"{self.formatTime(record)} {record.levelname} {record.getMessage()}{cause}"
        return "".join(character if character.isprintable() else " " for character in line[:1000])


def start_logging() -> None:
    logging.raiseExceptions = False  # the disk may be full, and another server may be rotating the same file
    handlers: list[logging.Handler] = [logging.StreamHandler(sys.stderr)]
    if not os.environ.get("J2CS_DEBUG"):
        handlers[0].setFormatter(_Brief())
    with suppress(OSError):  # standard error is enough where the folder is read-only
        log_dir().mkdir(parents=True, exist_ok=True)
        handlers.append(RotatingFileHandler(log_dir() / "server.log", "a", 2**20, 1, "utf-8", delay=True))
    logging.basicConfig(level=logging.WARNING, format=_FORMAT, handlers=handlers)

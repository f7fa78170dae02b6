"""Atomic file writes, and cache files that show any damage."""

import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO


@contextmanager
def replacing(path: Path, *, durable: bool = True) -> Iterator[BinaryIO]:
    """Readers see the old file or the whole new one, whatever happens to the writer.

    `durable` extends that to a power cut, and costs a wait for the disk.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name[:40]}.{os.urandom(8).hex()}")
    try:
        with draft.open("xb") as file:
            yield file
            if durable:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def write_sealed(path: Path, content: bytes) -> None:
    with replacing(path, durable=False) as file:
        file.write(content)
        file.write(_seal(content))


def read_sealed(path: Path) -> bytes | None:
    """None unless the file is exactly as it was written."""
    try:
        saved = path.read_bytes()
    except OSError:
        return None
    content = saved[:-4]
    return content if saved[-4:] == _seal(content) else None


def _seal(content: bytes) -> bytes:
    return zlib.crc32(content, 1).to_bytes(4)  # from 1, so that a file of zeros does not pass

"""Shards: the token sequences of a few megabytes of source, as they are cached on disk."""

import zlib
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from j2cs.errors import UserError
from j2cs.storage import replacing

FunctionKind = Literal["method", "constructor", "getter", "setter", "initializer"]


class Statement(Struct, frozen=True, array_like=True, gc=False):
    """A simple statement, a signature, or what a compound statement has between its children, such as `if (…)`."""

    start: int  # byte offsets in the decoded source
    end: int
    tokens: tuple[str, ...]  # never empty: keywords, node types and catalog ids, in source order


class Function(Struct, frozen=True, array_like=True, gc=False):
    """Lambdas, anonymous classes and local functions are part of the function around them."""

    owner: str  # the class without its package or namespace: "Outer.Inner"
    name: str  # of the field for an initializer, and of the property for an accessor
    kind: FunctionKind
    parameters: int
    statements: tuple[Statement, ...]

    @property
    def tokens(self) -> tuple[str, ...]:
        return tuple(token for statement in self.statements for token in statement.tokens)


class MinedFile(Struct, frozen=True, array_like=True, gc=False):
    path: str
    size: int = 0
    functions: tuple[Function, ...] = ()
    skipped: str = ""  # why the file could not be used
    traceback: str = ""  # when that is a fault of ours


_DECODER = msgspec.msgpack.Decoder(list[MinedFile])


def write_shard(path: Path, files: list[MinedFile]) -> None:
    with replacing(path) as shard:
        shard.write(zlib.compress(msgspec.msgpack.encode(files), 1))


def read_shard(path: Path) -> list[MinedFile]:
    try:
        return _DECODER.decode(zlib.decompress(path.read_bytes()))
    except (OSError, zlib.error, msgspec.DecodeError) as error:
        path.unlink(missing_ok=True)
        raise UserError(f"The cached shard {path} was damaged, and is now removed. Run the command again.") from error

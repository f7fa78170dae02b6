"""What was mined from a corpus: all that the later stages need, small enough to commit."""

import io
import json
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from j2cs.errors import UserError
from j2cs.storage import replacing

FORMAT: Final = 3
WINDOW: Final = 10

# LanguageCounts.kinds
KEYWORD: Final = 0  # "if", "return", "int"
NODE: Final = 1  # a node type of the grammar, such as "lambda_expression"
TYPE: Final = 2  # a catalog type id
MEMBER: Final = 3  # a catalog member id with its overload; a Java id lacks the parameters where they are in doubt

_LEVELS_PER_DOUBLING: Final = 4  # a weight is within 9% of its true value
_LEVEL_OF_ONE: Final = 64


@dataclass(frozen=True)
class Statistics:
    sources: int = 0
    files: int = 0  # mined, each distinct content once
    duplicates: int = 0  # files identical to one that was mined
    skipped: int = 0  # files that could not be used
    bytes: int = 0
    functions: int = 0
    tokens: int = 0
    api_tokens: int = 0


@dataclass(frozen=True, eq=False)
class Cooccurrences:
    """The upper triangle of a symmetric matrix over the vocabulary, in row-major order.

    Two tokens at distance d add (WINDOW + 1 - d) / WINDOW, the chance that word2vec's shrinking window holds both.
    """

    rows: NDArray[np.int32]
    columns: NDArray[np.int32]
    levels: NDArray[np.uint8]

    @classmethod
    def quantised(cls, rows: NDArray[Any], columns: NDArray[Any], weights: NDArray[Any]) -> "Cooccurrences":
        """From distinct pairs with rows <= columns and positive weights, in any order."""
        order = np.argsort(rows.astype(np.int64) << 32 | columns)
        levels = np.rint(np.log2(weights[order]) * _LEVELS_PER_DOUBLING + _LEVEL_OF_ONE).clip(0, 255)
        return cls(rows[order].astype(np.int32), columns[order].astype(np.int32), levels.astype(np.uint8))

    @property
    def weights(self) -> NDArray[np.float32]:
        return np.exp2((self.levels.astype(np.float32) - _LEVEL_OF_ONE) / _LEVELS_PER_DOUBLING).astype(np.float32)

    def symmetric(self) -> tuple[NDArray[np.int32], NDArray[np.int32], NDArray[np.float32]]:
        """Centre tokens, context tokens and weights of the whole matrix."""
        apart, weights = self.rows != self.columns, self.weights
        return (
            np.concatenate([self.rows, self.columns[apart]]),
            np.concatenate([self.columns, self.rows[apart]]),
            np.concatenate([weights, weights[apart]]),
        )


@dataclass(frozen=True, eq=False)
class LanguageCounts:
    """The vocabulary is ordered by `balanced_uses`, highest first, and every array is indexed like it.

    `balanced_uses` and the co-occurrences are damped, so that no one file or repository dominates.
    """

    tokens: list[str]
    kinds: NDArray[np.uint8]
    uses: NDArray[np.int64]
    balanced_uses: NDArray[np.float32]
    repositories: NDArray[np.int32]  # how many use the token
    pairs: Cooccurrences
    statistics: Statistics


@dataclass(frozen=True, eq=False)
class MinedCounts:
    java: LanguageCounts
    csharp: LanguageCounts
    ports: bytes = b""  # encoded PortCounts

    def save(self, path: Path) -> None:
        """Equal counts give an equal file."""
        arrays: dict[str, Any] = {"format": np.array(FORMAT)}
        for language, counts in (("java", self.java), ("csharp", self.csharp)):
            arrays |= {f"{language}.{name}": array for name, array in _pack(counts).items()}
        arrays["ports"] = np.frombuffer(self.ports, np.uint8)
        with replacing(path) as file:
            np.savez_compressed(file, **arrays)

    @classmethod
    def load(cls, path: Path) -> "MinedCounts":
        remedy = "Make it again with `j2cs train --save-counts`."
        try:
            with np.lib.npyio.NpzFile(io.BytesIO(path.read_bytes())) as arrays:
                if (found := int(arrays["format"])) != FORMAT:
                    raise UserError(f"{path} has counts format {found}, and this j2cs reads format {FORMAT}. {remedy}")
                return cls(_unpack(arrays, "java"), _unpack(arrays, "csharp"), arrays["ports"].tobytes())
        except OSError as error:
            raise UserError(f"Cannot open the counts {path}: {error.strerror}.") from error
        except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError) as error:
            raise UserError(f"{path} is damaged, or holds no j2cs counts. {remedy}") from error


def _pack(counts: LanguageCounts) -> dict[str, NDArray[Any]]:
    header = json.dumps({"tokens": counts.tokens, "statistics": asdict(counts.statistics)})
    # The gaps between filled cells are small, so they compress well once their bytes are grouped by significance.
    gaps = np.diff(counts.pairs.rows.astype(np.int64) * len(counts.tokens) + counts.pairs.columns, prepend=0)
    return {
        "header": np.frombuffer(header.encode(), np.uint8),
        "kinds": counts.kinds,
        "uses": counts.uses,
        "balanced_uses": counts.balanced_uses,
        "repositories": counts.repositories,
        "gaps": gaps.astype("<i8").view(np.uint8).reshape(-1, 8).T.copy(),
        "levels": counts.pairs.levels,
    }


def _unpack(arrays: Mapping[str, NDArray[Any]], language: str) -> LanguageCounts:
    header = json.loads(arrays[f"{language}.header"].tobytes())
    cells = arrays[f"{language}.gaps"].T.copy().view("<i8").ravel().cumsum()
    rows, columns = np.divmod(cells, len(header["tokens"]))
    return LanguageCounts(
        tokens=header["tokens"],
        kinds=arrays[f"{language}.kinds"],
        uses=arrays[f"{language}.uses"],
        balanced_uses=arrays[f"{language}.balanced_uses"],
        repositories=arrays[f"{language}.repositories"],
        pairs=Cooccurrences(rows.astype(np.int32), columns.astype(np.int32), arrays[f"{language}.levels"]),
        statistics=Statistics(**header["statistics"]),
    )

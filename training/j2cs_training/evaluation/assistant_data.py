"""Reads a data set of Richardson and Kuhn, as github.com/yakazimir/Code-Datasets lays it out."""

import io
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Final, NamedTuple

from j2cs.errors import UserError
from j2cs.search.ranking.collection import Document
from j2cs.search.ranking.terms import plain_words
from j2cs.syntax.text import read_text

_COLUMNS: Final = 6  # language, package, class, result, name, parameters
# Only training signatures had their parameters described, so the description of a rare one would give them away.
_LEAST_SHARING: Final = 5
_MOST_RELATED: Final = 12


class Pair(NamedTuple):
    text: str
    row: int  # of its signature


@dataclass(frozen=True)
class DataSet:
    name: str
    signatures: list[str]  # the candidates, in the authors' tokens
    documents: list[Document]  # the same, without their descriptions
    splits: dict[str, list[Pair]]  # train, validation and test
    lexicon: list[tuple[str, str]]  # the authors' training texts and signatures, with each symbol paired with itself
    extras: list[tuple[str, str]]  # descriptions and names of what is no candidate, such as variables


def data_folders(path: Path) -> list[Path]:
    """One set's folder, or else the paper's three sets under the repository or its `data` folder."""
    if (path / "rank_list.txt").is_file():
        return [path]
    base = path / "data" if (path / "data").is_dir() else path
    if not (found := [base / name for name in ("java", "python", "elisp") if (base / name).is_dir()]):
        raise UserError(f"{path} has no rank_list.txt, and no folder java, python or elisp.")
    return found


def read_data_set(folder: Path) -> DataSet:
    if not (training := sorted(folder.glob("*_bow.e"))):
        raise UserError(f"{folder} has no training split, which would be a file named *_bow.e.")
    prefix = training[0].name.removesuffix("_bow.e")
    listed = _parallel(folder / "rank_list.txt", folder / "rank_list_orig.txt", folder / "rank_list_class.txt")
    rows = {signature: row for row, (signature, _, _) in enumerate(listed)}

    def texts(split: str) -> list[tuple[str, ...]]:
        return _parallel(folder / f"{prefix}_{split}.e", folder / f"{prefix}_{split}.f")

    def pairs(split: str) -> list[Pair]:
        found = texts(split)
        if missing := [signature for _, signature in found if signature not in rows]:
            raise UserError(f"{folder}: rank_list.txt lacks {missing[0][:80]!r} of {prefix}_{split}.f.")
        return [Pair(text, rows[signature]) for text, signature in found]

    documents = _documents(listed, dict(_table(folder / "descriptions.txt")), folder / "rank_list_orig.txt")
    names = {"".join(plain_words(document.name)) for document in documents}
    extras = [(text, name) for name, text in _table(folder / "__extra_pairs.txt") if not _is_parameter(name, names)]
    return DataSet(
        folder.resolve().name,
        [signature for signature, _, _ in listed],
        documents,
        {"train": pairs("bow"), "validation": pairs("val"), "test": pairs("test")},
        [(text, signature) for text, signature in texts("pseudo")],
        extras,
    )


def _documents(listed: list[tuple[str, ...]], described: dict[str, str], path: Path) -> list[Document]:
    table = [original.split("\t") for _, original, _ in listed]
    if bad := [number for number, columns in enumerate(table, 1) if len(columns) != _COLUMNS]:
        raise UserError(f"{path}, line {bad[0]}: it must have {_COLUMNS} columns, separated by tabs.")
    described = {symbol.lower(): text for symbol, text in described.items()}
    parameters = [[each.partition("=")[::2] for each in columns[5].split() if "=" in each] for columns in table]
    sharing = Counter(name for own in parameters for _, name in own)
    groups = [sorted(set(classes.split()) - {"-1"}) for _, _, classes in listed]
    members = defaultdict(list)
    for row, own in enumerate(groups):
        for group in own:
            members[group].append(row)
    documents = []
    for row, (_, package, owner, result, name, _) in enumerate(table):
        namespace = package.removeprefix("java.")
        details = [described.get(each.lower(), "") for _, each in parameters[row] if sharing[each] >= _LEAST_SHARING]
        related = [table[other][4] for group in groups[row] for other in members[group] if other != row]
        documents.append(
            Document(
                name,
                namespace.rpartition(".")[2] if owner == "core" else owner,
                described.get(owner.lower(), ""),  # its class's, since its own is the question
                " ".join(word for both in parameters[row] for word in both if word != "UNK"),
                result.removeprefix("UNK"),
                " ".join(details),
                tuple(related[:_MOST_RELATED]),
                namespace,
                (namespace, *groups[row]),
            )
        )
    return documents


def _is_parameter(symbols: str, names: set[str]) -> bool:
    """Whether an extra pair is about a candidate's parameter: then it came from that candidate's documentation."""
    words = plain_words(symbols)
    return any("".join(words[:count]) in names for count in range(1, len(words)))


def _parallel(*paths: Path) -> list[tuple[str, ...]]:
    files = [_lines(path) for path in paths]
    if len({len(lines) for lines in files}) > 1 or not files[0]:
        raise UserError(f"{' and '.join(map(str, paths))} must have the same number of lines, and at least one.")
    return list(zip(*files, strict=True))


def _table(path: Path) -> list[tuple[str, str]]:
    return [line.partition("\t")[::2] for line in _lines(path)] if path.exists() else []


def _lines(path: Path) -> list[str]:
    return [line.strip() for line in io.StringIO(read_text(path).rstrip(), newline=None)]

"""Counts a mined corpus, so that copies, boilerplate and huge repositories do not dominate."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Set
from concurrent.futures import Executor
from functools import partial
from itertools import chain, groupby
from pathlib import Path
from typing import Any, Final, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import triu

from j2cs.syntax.parsing import LanguageName
from j2cs_training.corpus.grammars import GRAMMARS
from j2cs_training.corpus.mining import Corpus
from j2cs_training.corpus.shards import Function, MinedFile, read_shard
from j2cs_training.corpus.sources import TITLES
from j2cs_training.corpus.tally import Tally
from j2cs_training.corpus.tasks import Progress, in_order, no_progress
from j2cs_training.counts import KEYWORD, MEMBER, NODE, TYPE, Cooccurrences, LanguageCounts, Statistics

# Part of the key of cached counts. Raise it with any change to what they hold.
COUNTER_VERSION: Final = 2

# Beyond so many API tokens, the weight of a file or a repository grows only with the square root of its size.
FULL_WEIGHT_FILE: Final = 300
FULL_WEIGHT_REPOSITORY: Final = 10_000

MAX_PAIRS: Final = 3_200_000  # in each language, which keeps the saved counts under 15 MB


class Skipped(NamedTuple):
    repository: Path
    file: MinedFile


class Sequences(NamedTuple):
    """What one repository has to teach."""

    novel: list[tuple[str, ...]]
    weights: list[float]
    uses: Counter[str]
    statistics: Counter[str]
    skipped: list[MinedFile]


def count_language(
    corpus: Corpus, language: LanguageName, executor: Executor, progress: Progress = no_progress
) -> tuple[LanguageCounts, list[Skipped]]:
    originals, statistics = distinct_files(corpus, language)
    skipped: list[Skipped] = []

    def tallies() -> Iterator[Tally]:
        results = in_order(executor, (partial(_count_repository, language, shards) for shards in originals.values()))
        for done, (repository, (tally, unusable)) in enumerate(zip(originals, results, strict=True), 1):
            skipped.extend(Skipped(repository, file) for file in unusable)
            yield tally
            progress(f"Counting {TITLES[language]}", done, len(originals))

    return summed(tallies(), statistics, language, corpus.catalogs[language].type_ids), skipped


def distinct_files(corpus: Corpus, language: LanguageName) -> tuple[dict[Path, dict[Path, set[str]]], Counter[str]]:
    """For each repository and each of its shards, the files to count; and the numbers of sources and of copies."""
    originals: dict[Path, dict[Path, set[str]]] = {}
    statistics: Counter[str] = Counter()
    seen: set[str] = set()
    for source, shards in corpus.shards.items():
        if source.language != language:
            continue
        statistics["sources"] += 1
        for shard in shards:
            for file in shard.files:
                if file.digest and file.digest in seen:
                    statistics["duplicates"] += 1
                else:
                    seen.add(file.digest)
                    originals.setdefault(source.location, {}).setdefault(shard.path, set()).add(file.path)
    return originals, statistics


def read_sequences(language: LanguageName, shards: Mapping[Path, Set[str]]) -> Sequences:
    syntax = GRAMMARS[language].syntax_tokens
    found = Sequences([], [], Counter(), Counter(), [])
    seen: set[tuple[str, ...]] = set()
    for file in (file for shard, paths in shards.items() for file in read_shard(shard) if file.path in paths):
        if file.skipped:
            found.skipped.append(file)
            continue
        found.statistics.update(files=1, bytes=file.size, functions=len(file.functions))
        found.uses.update(chain.from_iterable(s.tokens for f in file.functions for s in f.statements))
        # A sequence that the repository has had before is boilerplate, and one with no API says nothing about any.
        novel = [s for s in dict.fromkeys(map(_without_repeats, file.functions)) if s not in seen]
        novel = [tuple(map(sys.intern, sequence)) for sequence in novel if not syntax.issuperset(sequence)]
        seen.update(novel)
        found.novel.extend(novel)
        api_tokens = sum(token not in syntax for sequence in novel for token in sequence)
        found.weights.extend([_damping(api_tokens, FULL_WEIGHT_FILE)] * len(novel))
    found.statistics.update(
        skipped=len(found.skipped),
        tokens=found.uses.total(),
        api_tokens=sum(uses for token, uses in found.uses.items() if token not in syntax),
    )
    return found


def tallied(sequences: Sequences) -> Tally:
    tally = Tally()
    tally.uses, tally.statistics = sequences.uses, sequences.statistics
    tally.add_sequences(sequences.novel, sequences.weights)
    return tally


def summed(
    tallies: Iterable[Tally], statistics: Mapping[str, int], language: LanguageName, types: Set[str]
) -> LanguageCounts:
    """From a tally for each repository, in a fixed order, since a sum of floats depends on it."""
    total = Tally()
    total.statistics.update(statistics)
    repositories: Counter[str] = Counter()
    for tally in tallies:
        total.add(tally, _damping(tally.statistics["api_tokens"], FULL_WEIGHT_REPOSITORY))
        repositories.update(tally.uses.keys())
    return _finished(total, repositories, language, types)


def _count_repository(language: LanguageName, shards: Mapping[Path, Set[str]]) -> tuple[Tally, list[MinedFile]]:
    sequences = read_sequences(language, shards)
    return tallied(sequences), sequences.skipped


def _without_repeats(function: Function) -> tuple[str, ...]:
    """A run of alike statements, or of one token, is a table of data: it counts once."""
    statements = (tokens for tokens, _ in groupby(statement.tokens for statement in function.statements))
    return tuple(token for token, _ in groupby(chain.from_iterable(statements)))


def _damping(size: int, full_weight: int) -> float:
    return float(np.sqrt(full_weight / size)) if size > full_weight else 1


def _finished(total: Tally, repositories: Mapping[str, int], language: LanguageName, types: Set[str]) -> LanguageCounts:
    balanced = dict(zip(total.numbers, total.balanced_uses.astype(np.float32), strict=True))
    tokens = sorted(balanced, key=lambda token: (-balanced[token], token))
    order = np.array([total.numbers[token] for token in tokens], np.int64)
    grammar = GRAMMARS[language]
    syntax = dict.fromkeys(grammar.syntax_tokens, KEYWORD) | dict.fromkeys(grammar.node_types, NODE)
    return LanguageCounts(
        tokens=tokens,
        kinds=np.array([syntax.get(token, TYPE if token in types else MEMBER) for token in tokens], np.uint8),
        uses=np.array([total.uses[token] for token in tokens], np.int64),
        balanced_uses=np.array([balanced[token] for token in tokens], np.float32),
        repositories=np.array([repositories[token] for token in tokens], np.int32),
        pairs=_pruned(total.pairs(), order),
        statistics=Statistics(**total.statistics),
    )


def _pruned(ordered_pairs: Any, order: NDArray[np.int64]) -> Cooccurrences:
    """Keeps the pairs that matter most to their rarer token: a bare threshold would strip rare APIs of all context."""
    matrix = (ordered_pairs + ordered_pairs.T)[order][:, order]
    upper = triu(matrix, format="coo")
    kept: slice | NDArray[np.intp] = slice(None)
    if upper.nnz > MAX_PAIRS:
        totals = matrix.sum(axis=1)
        share = upper.data / np.minimum(totals[upper.row], totals[upper.col])
        kept = np.argsort(-share, kind="stable")[:MAX_PAIRS]
    return Cooccurrences.quantised(upper.row[kept], upper.col[kept], upper.data[kept])

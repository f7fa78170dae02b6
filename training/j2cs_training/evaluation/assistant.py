"""The experiment of the Function Assistant paper: given a description, find its signature.

Training signatures are almost never the answer to a test question, so a model that could tell them apart would win
by that alone. Here every candidate, of whatever split, belongs to one fold, and is scored by a translation table that
saw no description of that fold. A training question is scored by tables that have not seen its fold either.
"""

import zlib
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

import numpy as np

from j2cs.mapping.ranking.arrays import Array
from j2cs.search.ranking.bags import Bags
from j2cs.search.ranking.collection import collect, with_phrases
from j2cs.search.ranking.evidence import Candidates, Evidence, Lexical
from j2cs.search.ranking.terms import stems
from j2cs.search.ranking.translation import Decoder, Table, learn_table
from j2cs_training.evaluation.assistant_data import DataSet, Pair, data_folders, read_data_set
from j2cs_training.evaluation.ibm_models import IbmModel
from j2cs_training.ranking.examples import FOLDS
from j2cs_training.search.learning import Case, learn_ranker

_TABLE_FOLDS: Final = 10
_LEAST_CHANCE: Final = 0.002


class Result(NamedTuple):
    set: str
    method: str
    rows: int
    top1: float
    top10: float
    mrr: float


class CrossFitted:
    def __init__(self, data: DataSet) -> None:
        training = data.splits["train"]
        texts = [with_phrases(stems(text)) for text in [pair.text for pair in training] + [t for t, _ in data.extras]]
        extras = [stems(name) for _, name in data.extras]
        self.collection = collection = collect(data.documents, (term for terms in (*texts, *extras) for term in terms))
        self.folds = np.array([zlib.crc32(signature.encode()) % _TABLE_FOLDS for signature in data.signatures])
        self._lexical, self._count = Lexical(collection), len(collection.terms)
        own, others = collection.signatures.take(np.array([pair.row for pair in training])), collection.bags(extras)
        self._texts = collection.bags(texts)
        self._taught = Bags(np.concatenate([own.sizes, others.sizes]), np.concatenate([own.items, others.items]))
        self._fold_of_pair = np.array([self.folds[pair.row] for pair in training] + [-1] * len(extras))
        signatures = collection.signatures
        self._signatures = Bags(signatures.sizes, signatures.items + self.folds[signatures.rows] * self._count)
        self._table = cache(self._learn)

    def evidence(self, fold: int | None) -> Evidence:
        """For the training questions of that fold, or else for new questions."""
        tables = []
        for own in range(_TABLE_FOLDS):
            # Two folds are always hidden from a training question, or the table of its answer would be the best one.
            other = own if fold is None else fold if fold != own else (own + 1) % _TABLE_FOLDS
            tables.append(self._table(frozenset((own, other))))
        return Evidence(self._lexical, Decoder(Table.joined(tables), self._signatures))

    def _learn(self, hidden: frozenset[int]) -> Table:
        rows = np.flatnonzero(~np.isin(self._fold_of_pair, list(hidden)))
        return learn_table(self._texts.take(rows), self._taught.take(rows), self._count, _LEAST_CHANCE)


def evaluate_assistant(path: Path, split: str, *, seed: int) -> Iterator[Result]:
    for data in [read_data_set(folder) for folder in data_folders(path)]:
        tested = data.splits[split]
        for method, positions in (("IBM Model 1", False), ("IBM Model 2", True)):
            model = IbmModel(data.lexicon, data.signatures, positions=positions)
            yield _result(data.name, method, [_rank(model.scores(pair.text), pair.row) for pair in tested])
        yield _result(data.name, "reranker", reranked(data, tested, seed=seed))


def reranked(data: DataSet, tested: Sequence[Pair], *, seed: int) -> list[float]:
    """The rank of each answer."""
    fitted = CrossFitted(data)
    ranker, _ = learn_ranker(training_cases(data, fitted), seed=seed)
    evidence = fitted.evidence(None)

    def rank(found: Candidates | None, row: int) -> float:
        if found is None or row not in found.rows:
            return np.inf
        return _rank(ranker(found.features, found.of_question)[:, 0], found.rows.tolist().index(row))

    return [rank(evidence.gather(pair.text), pair.row) for pair in tested]


def training_cases(data: DataSet, fitted: CrossFitted) -> list[Case]:
    cases = []
    for fold in range(_TABLE_FOLDS):
        evidence = fitted.evidence(fold)
        for pair in data.splits["train"]:
            if fitted.folds[pair.row] == fold and (found := evidence.gather(pair.text)):
                cases.append(Case(found, [pair.row], fold % FOLDS))
    return cases


def _rank(scores: Array, row: int) -> float:
    """Ties are broken by chance: a set's order may follow its splits."""
    ties = np.flatnonzero(scores == scores[row])
    return float(np.count_nonzero(scores > scores[row]) + 1 + zlib.crc32(str(row).encode()) % len(ties))


def _result(name: str, method: str, ranks: Sequence[float]) -> Result:
    found = np.array(ranks)
    return Result(
        name, method, len(found), *(round(100 * float(x.mean()), 1) for x in (found <= 1, found <= 10, 1 / found))
    )

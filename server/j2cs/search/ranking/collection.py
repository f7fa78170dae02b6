"""Documents as they are searched: the terms of each field, as sets, from which no sentence can be read back."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Final, NamedTuple

import numpy as np

from j2cs.mapping.ranking.arrays import Array
from j2cs.search.ranking.bags import Bags, narrowed
from j2cs.search.ranking.terms import is_minor, phrases, plain_words, stems
from j2cs.search.ranking.translation import Table, learn_table

# The fields. The first six make up the signature.
FIELDS: Final = ("name", "owner", "parameters", "result", "namespace", "marks", "description", "details", "related")
NAME, OWNER, PARAMETERS, RESULT, NAMESPACE, MARKS, DESCRIPTION, DETAILS, RELATED = range(len(FIELDS))

_MINOR_WEIGHT: Final = 0.25
_LEAST_CHANCE: Final = 0.04
_LONGEST_TAUGHT: Final = 60


class Document(NamedTuple):
    name: str  # as declared; empty for a type, and `new` for a constructor
    owner: str = ""  # the simple name of the type
    description: str = ""
    parameters: str = ""  # their types and names
    result: str = ""
    details: str = ""  # what is said of the parameters and the result
    see_also: tuple[str, ...] = ()  # the names of related APIs
    namespace: str = ""
    groups: tuple[str, ...] = ()  # sets of related APIs that it belongs to, besides its type


@dataclass(eq=False)
class Names:
    """One name for each document, in lower case and without separators."""

    text: str  # the distinct ones, sorted, a line each
    numbers: Array

    @classmethod
    def of(cls, names: Iterable[str]) -> "Names":
        known: dict[str, int] = {}
        numbers = np.array([known.setdefault(name, len(known)) for name in names], np.int64)
        spelled = np.array(["".join(plain_words(name)) for name in known], np.object_)
        distinct, merged = np.unique(spelled, return_inverse=True)
        return cls("\n".join(distinct), narrowed(merged[numbers]))

    @cached_property
    def distinct(self) -> list[str]:
        return self.text.split("\n")

    def equal(self, name: str) -> Array:
        """Which documents have the name."""
        number = bisect_left(self.distinct, name)
        is_equal: Array = (self.numbers == number) & (self.distinct[number : number + 1] == [name])
        return is_equal

    def at(self, rows: Array) -> list[str]:
        return [self.distinct[number] for number in self.numbers[rows].tolist()]


@dataclass(eq=False)
class Collection:
    vocabulary: str  # a term a line
    weights: Array  # of each term: how rare it is, or 0 if no document has it
    fields: Bags  # row by row, and within a row field by field; only a name's words are in order
    names: Names
    owners: Names
    types: Array  # of each document, the row of its type, or its own row if there is none

    def __len__(self) -> int:
        return len(self.types)

    @cached_property
    def terms(self) -> list[str]:
        return self.vocabulary.split("\n")

    @cached_property
    def numbers(self) -> dict[str, int]:
        return dict(zip(self.terms, range(len(self.terms)), strict=True))

    @cached_property
    def signatures(self) -> Bags:
        return self.span(NAME, MARKS)

    def span(self, first: int, last: int) -> Bags:
        """Of each document, the terms of those fields and the ones between."""
        sizes = self.fields.sizes.reshape(-1, len(FIELDS))
        chosen = np.zeros(sizes.shape, np.bool_)
        chosen[:, first : last + 1] = True
        items = self.fields.items[chosen.ravel().repeat(self.fields.sizes)]
        return Bags(sizes[:, first : last + 1].sum(axis=1, dtype=np.int32), items)

    def bags(self, texts: Iterable[Iterable[str]]) -> Bags:
        """The terms must be in the vocabulary."""
        return Bags.of([self.numbers[term] for term in terms] for terms in texts)


def collect(documents: Sequence[Document], further_terms: Iterable[str] = ()) -> Collection:
    """`further_terms` are numbered too, for texts that are no part of a document."""
    numbers = {"": 0}  # which stands for any unknown term

    def numbered(terms: Iterable[str]) -> list[int]:
        return [numbers.setdefault(term, len(numbers)) for term in dict.fromkeys(terms)]

    fields = Bags.of(
        numbered(terms) if field == NAME else sorted(numbered(sorted(terms)))
        for document in documents
        for field, terms in enumerate(_fields(document))
    )
    numbered(further_terms)
    uses = np.unique(fields.rows.astype(np.int64) // len(FIELDS) * len(numbers) + fields.items) % len(numbers)
    counts = np.bincount(uses, minlength=len(numbers))
    rarity = np.log((len(documents) + 1) / (counts + 0.5)) / np.log(2 * len(documents) + 2)
    weights = rarity * (counts > 0) * np.where(list(map(is_minor, numbers)), _MINOR_WEIGHT, 1)
    types = {(d.namespace, d.owner): row for row, d in enumerate(documents) if not d.name}
    return Collection(
        "\n".join(numbers),
        weights.astype(np.float16),
        fields,
        Names.of(document.name for document in documents),
        Names.of(document.owner for document in documents),
        narrowed(np.array([types.get((d.namespace, d.owner), row) for row, d in enumerate(documents)], np.int64)),
    )


def documentation_table(collection: Collection) -> Table:
    """Learned from the pairs of a description and a signature."""
    texts, signatures = collection.span(DESCRIPTION, DESCRIPTION), collection.signatures
    rows = np.flatnonzero((texts.sizes > 0) & (np.maximum(texts.sizes, signatures.sizes) <= _LONGEST_TAUGHT))
    return learn_table(texts.take(rows), signatures.take(rows), len(collection.weights), _LEAST_CHANCE, smoothing=3)


def _fields(document: Document) -> list[Sequence[str]]:
    name, owner = stems(document.name), stems(document.owner)
    # Symbols for the whole of a name and for a group, which words are translated into but never match
    marks = [f"#{''.join(name)}"] * (len(name) > 1) + [f"@{''.join(owner)}"] * (len(owner) > 1)
    return [
        name,
        owner,
        stems(document.parameters),
        stems(document.result),
        stems(document.namespace),
        marks + [f"%{group}" for group in document.groups],
        stems(document.description),
        stems(document.details),
        stems(" ".join(document.see_also)),
    ]


def with_phrases(terms: Sequence[str]) -> list[str]:
    return list(dict.fromkeys([*terms, *phrases(terms)]))

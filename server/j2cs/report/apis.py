"""Counts the APIs that resolved files use."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from j2cs.java.batch import FileUses
from j2cs.mapping.answers import Answer
from j2cs.mapping.model import Model
from j2cs.recipes.answers import answer
from j2cs.recipes.book import RecipeBook


class ApiRow(NamedTuple):
    uses: int
    answer: Answer


def api_rows(book: RecipeBook, model: Model, files: Iterable[FileUses], top: int) -> list[ApiRow]:
    """Most used first."""
    counts = Counter(use.api for file in files for use in file.uses)
    return [
        ApiRow(uses, answer(book, model, api, top)) for api, uses in sorted(counts.items(), key=lambda c: (-c[1], c[0]))
    ]

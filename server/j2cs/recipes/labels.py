"""What the recipes say of each API, for the ranker to learn from."""

from collections.abc import Iterator
from typing import NamedTuple

from j2cs.mapping.bundle import Bundle
from j2cs.recipes.answers import recipe_answer
from j2cs.recipes.book import RecipeBook


class RecipeLabel(NamedTuple):
    java: str
    verdict: str
    dotnet: list[str]  # short ids, the principal one first


def recipe_labels(bundle: Bundle) -> Iterator[RecipeLabel]:
    book = RecipeBook(bundle.java.platform, bundle.dotnet.platform)  # the ranker knows no library
    for type_id in book.type_ids():
        for api in (type_id, *(member.id for member in bundle.java[type_id].members)):
            if recipe := book.for_id(api):
                said = recipe_answer(book, recipe, api)
                yield RecipeLabel(api, said.verdict, [suggestion.api for suggestion in said.suggestions])

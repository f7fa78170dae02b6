"""What the recipes say of each API, for the ranker to learn from."""

from collections.abc import Iterator
from typing import NamedTuple

from j2cs.mapping.bundle import Bundle
from j2cs.recipes.answers import suggestions
from j2cs.recipes.book import RecipeBook
from j2cs.recipes.principal import WITHOUT_API


class RecipeLabel(NamedTuple):
    java: str
    verdict: str
    dotnet: list[str]  # short ids, the principal one first


def recipe_labels(bundle: Bundle) -> Iterator[RecipeLabel]:
    book = RecipeBook(bundle.java, bundle.dotnet)
    for type_id in book.type_ids():
        for api in (type_id, *(member.id for member in bundle.java[type_id].members)):
            if recipe := book.for_id(api):
                verdict = recipe.first("api") if recipe.first("api") in WITHOUT_API else "equivalent"
                yield RecipeLabel(api, verdict, [suggestion.api for suggestion in suggestions(book, recipe, api)])

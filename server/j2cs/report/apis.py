"""What becomes of each API."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from j2cs.catalog import java
from j2cs.catalog.declarations import STATIC
from j2cs.mapping.answers import Answer
from j2cs.recipes.answers import RecipeAnswer, answer, recipe_answer
from j2cs.recipes.book import RecipeBook
from j2cs.recipes.entries import Entry
from j2cs.report.libraries import named_library
from j2cs.translate.projects.workers import Tools, book_of, model_of

Status = Literal["exact", "differs", "guessed", "none"]
STATUSES: dict[Status, str] = {
    "exact": "Exact",
    "differs": "Differs in behaviour",
    "guessed": "Guessed",
    "none": "No counterpart",
}


class Judgement(NamedTuple):
    status: Status
    dotnet: str  # what to use, in short
    note: str
    answer: Answer


def by_recipe(book: RecipeBook, api: str) -> Judgement | None:
    """Where the overload is in doubt, the worst of them counts, provided that all have recipes."""
    owner, _, name = api.partition("#")
    ids = [api]
    if name and owner in book.java and not java.find(book.java, api):
        ids = [member.id for member in book.java[owner].members if member.name == name]
    recipes = {each: recipe for each in ids if (recipe := book.for_id(each))}
    if not recipes or len(recipes) < len(ids):
        return None
    judgements = (_from_recipe(recipe_answer(book, recipe, each), recipe) for each, recipe in recipes.items())
    return max(judgements, key=lambda judgement: list(STATUSES).index(judgement.status))


def without_model(book: RecipeBook, api: str) -> Judgement | None:
    """The base library has no GUI and no frameworks, so a guess from it would only mislead."""
    if judgement := by_recipe(book, api):
        return judgement
    library, nothing = named_library(api), Answer(api, "unsure", recipe=False, suggestions=())
    if library and library.kind == "handled":
        return Judgement("exact", "", library.instead, nothing)
    if (declared := book.java.get(api)) and not (library and library.needs_rewriting):
        if declared.kind == "annotation" and api.startswith(("java.lang.", "org.junit.")):
            return Judgement("exact", "C# syntax", "", nothing)
        if book.type_entry(api) and all(m.flags & STATIC or m.kind == "constructor" for m in declared.members):
            return Judgement("exact", "see its members", "", nothing)
    if library and library.needs_rewriting:
        return Judgement("none", "", f"{library.name}: {library.instead}", nothing)
    if api.partition("#")[0] not in book.java:
        note = f"{library.name}: {library.instead}" if library else "From a library that j2cs does not know."
        return Judgement("none", "", note, nothing)
    return None


def prepare(tools: Tools, top: int) -> Callable[[str], Answer]:
    book = book_of(tools)
    return lambda api: answer(book, model_of(tools), api, top)


def learned(said: Answer) -> Judgement:
    if said.verdict == "language":
        return Judgement("guessed", "C# syntax", "C# probably needs no API for this.", said)
    if said.verdict == "none" or not said.suggestions:
        return Judgement("none", "", "No counterpart is known in the base library.", said)
    best = said.suggestions[0]
    trust = "Likely" if said.verdict == "equivalent" else "Unsure"
    note = f"{trust}: {best.evidence}." if best.evidence else f"{trust}."
    return Judgement("guessed", f"{best.signature.partition('(')[0]} ({best.confidence:.0%})", note, said)


def _from_recipe(said: RecipeAnswer, recipe: Entry) -> Judgement:
    is_flagged = recipe.template.startswith("$todo(")
    note = said.differs or (recipe.template.split('"')[1] if is_flagged else "")
    if is_flagged and said.verdict == "none":
        return Judgement("none", "", note, said)
    if said.verdict == "equivalent":
        dotnet = said.suggestions[0].signature.partition("(")[0]
    else:
        dotnet = "C# syntax" if said.verdict == "language" else "written out by j2cs"
    return Judgement("differs" if note else "exact", dotnet, note, said)

"""Answers that put a recipe first and the learned model after it."""

from collections.abc import Sequence

from msgspec.structs import replace

from j2cs.catalog import dotnet
from j2cs.catalog.declarations import EXTENSION, OBSOLETE, Member, TypeDeclaration
from j2cs.errors import UserError
from j2cs.mapping.answers import Answer, Suggestion, Verdict
from j2cs.mapping.model import Model
from j2cs.recipes.book import RecipeBook
from j2cs.recipes.dotnet_names import lineage
from j2cs.recipes.entries import Entry
from j2cs.recipes.principal import arguments_passed, dotnet_type, principal_apis
from j2cs.recipes.validation import check_level

_CHECKS = {
    "run": "Checked against Java",
    "thread": "Checked against Java on one thread",
    "compiled": "Compiled, not run",
}


class RecipeAnswer(Answer, frozen=True):
    csharp: str  # the template
    differs: str
    check: str  # in words


def answer(book: RecipeBook, model: Model, api: str, top: int, recipe: Entry | None = None) -> Answer:
    """`recipe` is the one for a particular receiver, which may not be the declaring type's."""
    learned = model.answer(api, top)
    recipe = recipe or book.for_id(api)
    if recipe is None:
        return learned
    ours = suggestions(book, recipe, api, learned.suggestions)
    others = [guess for guess in learned.suggestions if all(guess.api != own.api for own in ours)]
    verdicts: dict[str, Verdict] = {"language": "language", "none": "none"}
    verdict = verdicts.get(recipe.first("api"), "equivalent" if ours else "unsure")
    check = _CHECKS[check_level(book, recipe)] if recipe.is_shipped else "This project's own recipe"
    if recipe.kind == "type" and recipe.is_shipped:
        check = "The type that recipes use"
    return RecipeAnswer(api, verdict, True, (*ours, *others)[:top], recipe.template, recipe.first("differs"), check)


def suggestions(book: RecipeBook, recipe: Entry, api: str, learned: Sequence[Suggestion] = ()) -> list[Suggestion]:
    try:
        found = principal_apis(book, recipe)
    except UserError:
        if recipe.is_shipped:
            raise
        return []  # a project's recipe need not name an API
    shown = [_shown(book, _on_own_type(book, overloads, api), recipe) for overloads in found]
    # `List<T>.Add` says more than `ICollection<T>.Add`, and the model knows which one porters name.
    for guess in learned[:1]:
        if shown and _is_same_member(book, guess, shown[0]):
            shown.insert(0, replace(guess, confidence=1.0, evidence=shown[0].evidence))
    return list({suggestion.api: suggestion for suggestion in reversed(shown)}.values())[::-1]


def _on_own_type(
    book: RecipeBook, overloads: list[TypeDeclaration | Member], api: str
) -> list[TypeDeclaration | Member]:
    """A recipe that a subtype inherits names the member as the subtype's C# type declares it."""
    first, own = overloads[0], dotnet_type(book, api.partition("#")[0])
    if isinstance(first, Member) and own and any(parent.id == first.owner for parent in lineage(book.dotnet, own)):
        return [member for member in book.dotnet[own].members if member.name == first.name] or overloads
    return overloads


def _is_same_member(book: RecipeBook, guess: Suggestion, own: Suggestion) -> bool:
    one, other = dotnet.find(book.dotnet, guess.id), dotnet.find(book.dotnet, own.id)
    if (
        not (isinstance(one, Member) and isinstance(other, Member))
        or one.name != other.name
        or one.owner == other.owner
    ):
        return False
    return book.dotnet[other.owner].kind == "interface" and any(
        p.id == other.owner for p in lineage(book.dotnet, one.owner)
    )


def _shown(book: RecipeBook, overloads: list[TypeDeclaration | Member], recipe: Entry) -> Suggestion:
    best = max(overloads, key=lambda overload: _fit(book, overload, recipe))
    owner = book.dotnet[best.owner] if isinstance(best, Member) else best
    return Suggestion(
        dotnet.short_id(best.id),
        best.id,
        dotnet.signature(best),
        owner.namespace,
        dotnet.docs_url(best.id),
        1.0,
        "a recipe",
    )


def _fit(book: RecipeBook, overload: TypeDeclaration | Member, recipe: Entry) -> tuple[bool, int, int, int]:
    """The overload with as many parameters as the template passes, and most like the holes."""
    if not isinstance(overload, Member):
        return True, 0, 0, 0
    holes = [
        hole.type.lower().replace("charsequence", "string").replace("boolean", "bool") for hole in recipe.holes or ()
    ]
    passed = arguments_passed(recipe, overload)
    parameters = overload.parameters[1:] if overload.flags & EXTENSION else overload.parameters
    texts = [dotnet.type_text(parameter.type).lower() for parameter in parameters]
    distance = abs(len(parameters) - (len(holes) if passed is None else passed))
    return (
        not overload.flags & OBSOLETE,
        -distance,
        sum(text in holes for text in texts),
        -sum("span" in text for text in texts),
    )

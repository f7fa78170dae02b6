"""Answers that put a recipe first and the learned model after it."""

from msgspec.structs import replace

from j2cs.catalog import dotnet
from j2cs.catalog.declarations import EXTENSION, OBSOLETE, VARIABLE, Member, TypeDeclaration
from j2cs.errors import UserError
from j2cs.mapping.answers import Answer, Suggestion, Verdict, suggestion
from j2cs.mapping.model import Model
from j2cs.memo import cache_on_first
from j2cs.recipes.book import RecipeBook
from j2cs.recipes.dotnet_names import lineage
from j2cs.recipes.entries import Entry
from j2cs.recipes.principal import arguments_passed, dotnet_type, principal_apis
from j2cs.recipes.validation import check_level

_CHECKS = {
    "run": "Checked against Java",
    "thread": "Checked against Java on one thread",
    "compiled": "Compiled, not run",
    "declared": "Checked against xUnit's declarations, not run on xUnit",
}


Overloads = list[TypeDeclaration | Member]


class RecipeAnswer(Answer, frozen=True):
    csharp: str  # the template
    differs: str
    check: str  # in words


def answer(book: RecipeBook, model: Model, api: str, top: int) -> Answer:
    learned, recipe = model.answer(api, top), book.for_id(api)
    if recipe is None:
        return learned
    ours = recipe_answer(book, recipe, api)
    others = [guess for guess in learned.suggestions if all(guess.api != own.api for own in ours.suggestions)]
    return replace(ours, suggestions=(*ours.suggestions, *others)[:top])


@cache_on_first
def recipe_answer(book: RecipeBook, recipe: Entry, api: str) -> RecipeAnswer:
    """What the recipe alone says. It needs no model."""
    try:
        found = principal_apis(book, recipe)
    except UserError:
        if recipe.is_shipped:
            raise
        found = []  # a project's recipe need not name an API
    everywhere = [overloads for named in found[:1] for overloads in (_on_own_type(book, named, api), named)] + found[1:]
    shown = [_shown(book, overloads, recipe, api) for overloads in everywhere]
    distinct = [each for index, each in enumerate(shown) if all(each.api != earlier.api for earlier in shown[:index])]
    verdicts: dict[str, Verdict] = {"language": "language", "none": "none"}
    verdict = verdicts.get(recipe.first("api"), "equivalent" if shown else "unsure")
    check = (
        "The type that recipes use"
        if recipe.kind == "type"
        else _CHECKS[check_level(book, recipe, api.partition("#")[0])]
    )
    check = check if recipe.is_shipped else "This project's own recipe"
    return RecipeAnswer(api, verdict, True, tuple(distinct), recipe.template, recipe.first("differs"), check)


def _on_own_type(book: RecipeBook, overloads: Overloads, api: str) -> Overloads:
    """The member as the .NET type for the Java one declares it: `List<T>.Add` says more than `ICollection<T>.Add`."""
    first, owner = overloads[0], api.partition("#")[0]
    entry = book.type_recipe(owner)
    named = (
        [declared.id for found in principal_apis(book, entry) for declared in found]
        if entry and entry.is_shipped
        else []
    )
    if not isinstance(first, Member) or first.kind == "constructor":
        return overloads
    for own in filter(None, [*named[:1], dotnet_type(book, owner)]):
        members: Overloads = [member for member in book.dotnet[own].members if member.name == first.name]
        if members and any(parent.id == first.owner for parent in lineage(book.dotnet, own)):
            return members
    return overloads


def _shown(book: RecipeBook, overloads: Overloads, recipe: Entry, api: str) -> Suggestion:
    if book.java.library_of(recipe.owner):
        overloads = sorted(overloads, key=lambda overload: _oddness(overload, dotnet_type(book, recipe.owner)))
    best = max(overloads, key=lambda overload: _fit(overload, recipe, api))
    return suggestion(book.dotnet, best, 1.0, "a recipe")


def _oddness(overload: TypeDeclaration | Member, own: str | None) -> tuple[int, int]:
    """xUnit and JsonSerializer have dozens of overloads. The plain ones take type variables and the receiver's type."""
    types = [parameter.type for parameter in overload.parameters] if isinstance(overload, Member) else []
    return -sum(ref.kind == VARIABLE or ref.name == own for ref in types), len(overload.id)


def _fit(overload: TypeDeclaration | Member, recipe: Entry, api: str) -> tuple[bool, int, int, int]:
    """The overload with as many parameters as the template passes, and most like the holes."""
    if not isinstance(overload, Member):
        return True, 0, 0, 0
    declared = [name.rpartition(".")[2] for name in api.partition("(")[2].removesuffix(")").split(",")]
    written = [
        declared[i] if hole.type == "_" and i < len(declared) else hole.type
        for i, hole in enumerate(recipe.holes or ())
        if hole.name not in ("message", "lazyMessage") or not overload.owner.startswith("Xunit.")
    ]
    holes = [name.lower().replace("charsequence", "string").replace("boolean", "bool") for name in written]
    passed = arguments_passed(recipe, overload)
    parameters = overload.parameters[1:] if overload.flags & EXTENSION else overload.parameters
    texts = [dotnet.type_text(parameter.type).lower() for parameter in parameters]
    distance = abs(len(parameters) - (len(holes) if passed is None else passed))
    if any(parameter.type.kind == VARIABLE for parameter in parameters) and not api.startswith(("java.", "javax.")):
        texts = ["object" if p.type.kind == VARIABLE else text for p, text in zip(parameters, texts, strict=True)]
    return (
        not overload.flags & OBSOLETE,
        -distance,
        sum(text in holes for text in texts),
        -sum("span" in text for text in texts),
    )

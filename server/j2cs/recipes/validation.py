"""The mistakes in a recipe file that show without running it."""

import difflib
import re
from collections.abc import Iterator

from j2cs.catalog import java
from j2cs.catalog.declarations import STATIC
from j2cs.errors import UserError
from j2cs.recipes.book import RecipeBook, closest, members_named
from j2cs.recipes.entries import Entry, Section
from j2cs.recipes.principal import principal_apis
from j2cs.recipes.template_syntax import parse_template

CHECK_LEVELS = ("run", "thread", "compiled", "declared")

_HOLE_USE = re.compile(r'"(?:\\.|[^"\\{])*"|(?<!\.)\$([A-Za-z]\w*)\b(?![<(])')


def mistakes(book: RecipeBook, section: Section) -> Iterator[UserError]:
    try:
        entries = section.entries
    except UserError as error:
        yield error
        return
    for entry in entries:
        try:
            _validate(book, entry)
        except UserError as error:
            yield error
            if entry.kind == "type" and entry.name not in book.java:
                return


def check_level(book: RecipeBook, recipe: Entry, receiver: str = "") -> str:
    """`receiver` is the subtype that the recipe serves, whose own level may be lower."""
    subtype = book.type_entry(receiver) if receiver != recipe.owner else None
    if subtype and subtype.first("check") == "compiled":
        return "compiled"
    heading = book.type_entry(recipe.owner)
    return recipe.first("check") or (heading.first("check") if heading else "") or "run"


def _validate(book: RecipeBook, entry: Entry) -> None:
    names = {hole.name for hole in entry.holes or ()} | set(entry.type_parameters)
    if entry.kind != "macro":
        if entry.owner not in book.java:
            raise entry.place.error(
                f"the model has no type `{entry.owner}`{_hint(entry.owner, list(book.java.type_ids))}"
            )
        names |= {variable.name for variable in book.table[entry.owner].type_parameters}
    if unknown := next((name for name in entry.words("like") if not book.type_entry(name)), None):
        raise entry.place.error(f"`{unknown}` has no recipes{_hint(unknown, book.type_ids())}")
    if entry.kind == "member":
        names |= _member_names(book, entry)
    for variant in entry.variants:
        if variant.template == "none":
            continue
        parse_template(variant.template, variant.place, is_type=entry.kind == "type")
        used = [*_HOLE_USE.findall(variant.template), *(test.subject for test in variant.tests)]
        if unknown := next((name for name in used if name and name not in names), None):
            raise variant.place.error(f"there is no hole or type parameter `{unknown}`{_hint(unknown, list(names))}")
    if entry.first("check") not in ("", *CHECK_LEVELS):
        raise entry.place.error(f"`check` is one of: {', '.join(CHECK_LEVELS)}")
    if entry.kind != "macro" and entry.template not in ("", "none") and (entry.is_shipped or entry.first("api")):
        principal_apis(book, entry)
    heading = book.type_entry(entry.owner)
    if "except" in entry.properties and not (entry.first("differs") or (heading and heading.first("differs"))):
        raise entry.place.error("inputs are ruled out with `except`, so `differs` must say what happens on them")


def _member_names(book: RecipeBook, entry: Entry) -> set[str]:
    owner = book.table[entry.owner]
    named = members_named(owner, entry.name)
    fitting = [member for member in named if closest([entry], member, owner)]
    if not fitting:
        choices = (
            f". It has: {'; '.join(map(java.signature, named))}"
            if named
            else _hint(entry.name, list(owner.declared_names()))
        )
        raise entry.place.error(f"{java.short_name(owner.id)} has no such `{entry.name}`{choices}")
    has_receiver = any(member.kind != "constructor" and not member.flags & STATIC for member in fitting)
    return {variable.name for member in fitting for variable in member.type_parameters} | (
        {"this"} if has_receiver else set()
    )


def _hint(name: str, known: list[str]) -> str:
    close = difflib.get_close_matches(name, known, 1)
    return f". Did you mean `{close[0]}`?" if close else ""

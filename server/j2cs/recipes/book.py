"""Finds the recipe for a Java type or member."""

import copy
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from j2cs.catalog import java
from j2cs.catalog.declarations import STATIC, Member, TypeDeclaration
from j2cs.catalog.store import Catalog
from j2cs.java.symbols import ClassSymbol, library_table
from j2cs.java.types import OBJECT
from j2cs.locations import shipped
from j2cs.memo import forget_caches
from j2cs.recipes.entries import Entry, Hole, Section, sections
from j2cs.recipes.helpers import Helpers
from j2cs.syntax.text import read_text

PROJECT_FILE = "j2cs.recipes"


class Match(NamedTuple):
    recipe: Entry
    member: Member  # as the recipe's own type has it


class RecipeBook:
    def __init__(self, java_catalog: Catalog, dotnet_catalog: Catalog, own_files: Sequence[Path] = ()) -> None:
        """An earlier file wins over a later one, and all over the shipped ones."""
        self.java = java_catalog
        self.dotnet = dotnet_catalog
        self.table = library_table(java_catalog)
        self._sections: dict[tuple[str, str], list[Section]] = {}
        self._headings: dict[str, Entry | None] = {}
        self._type_recipes: dict[str, Entry | None] = {}
        self._learned: dict[str, list[Section]] = {}
        self._members: dict[str, list[Section]] = {}
        self._matches: dict[tuple[str, str], Match | None] = {}
        for path in (*own_files, *sorted(shipped("recipes").glob("*.recipes"))):
            is_shipped = path not in own_files
            text = path.read_bytes().decode() if is_shipped else read_text(path)
            for kind, name, section in sections(path.name if is_shipped else str(path), text, is_shipped):
                if kind == "macro" or not is_shipped or name in java_catalog:  # a model may lack a library
                    self._sections.setdefault((kind, name), []).append(section)

    def over(self, catalog: Catalog) -> "RecipeBook":
        """For a project that has some of a library's classes as its own source, so that `catalog` lacks them."""
        return self if catalog is self.java else self._narrowed(catalog)

    @lru_cache(maxsize=4)  # noqa: B019 (few, since each keeps a book alive)
    def _narrowed(self, catalog: Catalog) -> "RecipeBook":
        book = copy.copy(self)
        forget_caches(book)
        book.java, book.table = catalog, library_table(catalog)
        book._headings, book._type_recipes, book._members, book._matches = {}, {}, {}, {}
        book._sections = {key: found for key, found in self._sections.items() if key[0] == "macro" or key[1] in catalog}
        return book

    @cached_property
    def helpers(self) -> Helpers:
        return Helpers(sorted(shipped("helpers").glob("*.cs")))

    def sections(self) -> Iterator[Section]:
        return (section for found in self._sections.values() for section in found)

    def type_ids(self) -> list[str]:
        return [name for kind, name in self._sections if kind == "type"]

    def macro(self, name: str) -> Entry | None:
        found = self._sections.get(("macro", name))
        return found[0].entries[0] if found else None

    def type_headings(self, type_id: str) -> list[Entry]:
        """The heading of each section that the type has."""
        return [section.heading for section in self._sections_of(type_id)]

    def type_entry(self, type_id: str) -> Entry | None:
        """The entry that gives the type's C# type, or else the first."""
        if type_id not in self._headings:
            entries = self.type_headings(type_id)
            self._headings[type_id] = next((e for e in entries if e.template), entries[0] if entries else None)
        return self._headings[type_id]

    def type_recipe(self, type_id: str) -> Entry | None:
        if type_id not in self._type_recipes:
            entry = self.type_entry(type_id)
            self._type_recipes[type_id] = entry if entry and entry.template else None
        return self._type_recipes[type_id]

    def for_id(self, api: str) -> Entry | None:
        """A written recipe. One that training learned serves only the translator, and the model answers for it."""
        declared = java.find(self.java, api)
        if isinstance(declared, TypeDeclaration):
            recipe = self.type_recipe(api)
        else:
            recipe = match.recipe if declared and (match := self.for_member(declared)) else None
        return None if recipe is None or recipe.first("learned") else recipe

    def for_member(self, member: Member, site: ClassSymbol | None = None) -> Match | None:
        """`site` is the receiver's class, which may have a recipe of its own for what it inherits."""
        if site is None or member.owner not in site.ancestors or member.kind == "constructor":
            site = self.table[member.owner]
        if site.id not in self.java:
            return self._search(member, site)
        if (key := (site.id, member.id)) not in self._matches:
            self._matches[key] = self._search(member, site)
        return self._matches[key]

    def is_loose(self, member: Member) -> bool:
        """Whether, as the overload that takes Objects, it serves a call whose arguments' types are not known."""
        heading = self.type_entry(member.owner)
        return heading is not None and "loose" in heading.properties

    def members_served(self, type_id: str) -> Iterator[tuple[Member, Match]]:
        """Every member that a value of the type has, inherited ones too, that has a recipe."""
        site = self.table[type_id]
        serving = (section for owner in site.ancestors for section in self._serving(owner))
        for name in dict.fromkeys(name for section in serving for name in section.starts):
            for member in members_named(site, name):
                if match := self.for_member(member, site):
                    yield member, match

    def _search(self, member: Member, site: ClassSymbol) -> Match | None:
        is_virtual = member.kind == "method" and not member.flags & STATIC
        if member.kind == "constructor" or (is_virtual and site.id in self.java and not self.type_recipe(site.id)):
            lineage = [site.id]
        else:
            # Each type comes before its supertypes: Set before Collection, and Object last.
            lineage = sorted(site.ancestors, key=lambda name: -len(site.table[name].ancestors))
        signature = site.signature(member) if is_virtual else None
        for owner in lineage:
            entries = [entry for section in self._serving(owner) for entry in section.members_named(member.name)]
            if not entries or (owner == OBJECT.name and member.owner != owner):
                continue
            for seen in members_named(self.table[owner], member.name):
                is_same = seen.id == member.id or (seen.kind == "method" and site.signature(seen) == signature)
                if is_same and (recipe := closest(entries, seen, self.table[owner])):
                    return None if recipe.template == "none" and len(recipe.variants) == 1 else Match(recipe, seen)
        return None

    def _sections_of(self, type_id: str) -> Sequence[Section]:
        """The written ones, and then what training learned from the port of the type's library."""
        written = self._sections.get(("type", type_id), ())
        if (library := self.java.library_of(type_id)) is None or library.is_shipped:
            return written
        if type_id not in self._learned:
            found = sections(f"what was learned of {type_id}", library.recipes.get(type_id, ""), is_shipped=True)
            self._learned[type_id] = [section for _, _, section in found]
        return [*written, *self._learned[type_id]]

    def _serving(self, type_id: str) -> list[Section]:
        """Its own sections, and those of the types that it is `like`."""
        if type_id not in self._members:
            models = [name for heading in self.type_headings(type_id) for name in heading.words("like")]
            self._members[type_id] = [section for name in (type_id, *models) for section in self._sections_of(name)]
        return self._members[type_id]


def project_files(source: Path) -> list[Path]:
    """The project's recipe files that apply to a source file or folder, nearest first."""
    folders = (source.absolute(), *source.absolute().parents)
    return [folder / PROJECT_FILE for folder in folders if (folder / PROJECT_FILE).is_file()]


def members_named(symbol: ClassSymbol, name: str) -> list[Member]:
    if name == java.CONSTRUCTOR:
        return list(symbol.declared(name))
    return [*symbol.methods(name), *filter(None, [symbol.field(name)])]


def closest(entries: list[Entry], member: Member, owner: ClassSymbol) -> Entry | None:
    def looseness(entry: Entry) -> tuple[bool, int]:
        return entry.is_shipped, sum({"_": 1, "*": 99}.get(hole.type, 0) for hole in entry.holes or ())

    return min((entry for entry in entries if _fits(entry.holes, member, owner)), key=looseness, default=None)


def _fits(holes: list[Hole] | None, member: Member, owner: ClassSymbol) -> bool:
    if holes is None or member.kind == "field":
        return holes is None and member.kind == "field"
    if holes and holes[-1].type == "*":
        holes = holes[:-1]
        if len(holes) > len(member.parameters):
            return False
    elif len(holes) != len(member.parameters):
        return False
    variables = {variable.name for variable in (*owner.type_parameters, *member.type_parameters)}
    for hole, parameter in zip(holes, member.parameters, strict=False):
        erased, element = java.erased_name(parameter.type), parameter.type
        while element.name == "[]":
            element = element.args[0]
        stem, brackets = hole.type.replace("[]", ""), "[]" * hole.type.count("[]")
        is_variable = stem in variables and (erased == OBJECT.name + brackets or element.name == stem)
        is_variable = is_variable and erased.count("[]") == hole.type.count("[]")
        if not (hole.type == "_" or is_variable or f".{erased}".endswith(f".{hole.type}")):
            return False
    return True

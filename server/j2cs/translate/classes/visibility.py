"""Who may see a type or a member. Java lets a signature mention what its callers cannot see, and C# does not."""

from collections.abc import Iterator
from typing import NamedTuple

from j2cs.catalog.declarations import NAMED, PRIVATE, PROTECTED, PUBLIC, STATIC, VARIABLE, Member, TypeRef
from j2cs.java.outline import name_of
from j2cs.java.source_class import SourceClass
from j2cs.memo import cache_on_first
from j2cs.translate.classes.junit import is_called_by_xunit, is_test_class
from j2cs.translate.companions import companion_parts, is_split
from j2cs.translate.context import Translator
from j2cs.translate.shapes import is_local
from j2cs.translate.survey import remembered, source_class, with_nested


class _Package(NamedTuple):
    id: str


def type_access(t: Translator, symbol: SourceClass) -> str:
    outer = symbol.outer.owner
    if is_local(symbol):
        return "private " if outer is not None and outer.outline.node.parent is not None else "internal "
    if symbol.flags & (PUBLIC | PROTECTED) or is_exported(t, symbol):
        return "public "
    return "private " if outer is not None and symbol.id in _private_classes(t, outer) else "internal "


def is_exported(t: Translator, symbol: SourceClass) -> bool:
    """Whether other assemblies see it."""
    return _is_declared_public(symbol) or symbol.id in _promoted(t, _Package(symbol.package))


def access(t: Translator, member: Member) -> str:
    """Java's `protected` lets the package in too."""
    owner = t.table[member.owner]
    if member.flags & PUBLIC or is_called_by_xunit(t, member):
        return "public "
    if member.flags & PRIVATE:
        return "internal " if isinstance(owner, SourceClass) and _is_shared(t, owner, member) else "private "
    if not member.flags & PROTECTED:
        return "internal "
    return "public " if member.flags & STATIC and is_split(owner) else "protected internal "


def _is_declared_public(symbol: SourceClass) -> bool:
    return all(each.flags & (PUBLIC | PROTECTED) and not is_local(each) for each in symbol.scope.enclosing_classes())


@remembered
def _promoted(t: Translator, package: _Package) -> frozenset[str]:
    """The classes that are public only because a public signature mentions them, or xUnit must find them."""
    tops = (source_class(t.table, name) for name in t.survey.packages.get(package.id, ()))
    classes = {symbol.id: symbol for top in tops if top for symbol in with_nested(top)}
    hidden = {name for name, symbol in classes.items() if not _is_declared_public(symbol)}
    found: set[str] = set()
    pending = [symbol for name, symbol in classes.items() if name not in hidden] if hidden else []

    def promote(symbol: SourceClass) -> None:
        for each in symbol.scope.enclosing_classes():
            if each.id in hidden:
                hidden.remove(each.id)
                found.add(each.id)
                pending.append(each)
                for nested in filter(None, map(each.nested_class, each.outline.types)):
                    if nested.flags & (PUBLIC | PROTECTED):
                        promote(nested)

    for name in sorted(hidden):
        if is_test_class(t, classes[name]):
            promote(classes[name])
    while pending and hidden:
        for name in _shown_by(t, pending.pop()):
            if name in hidden:
                promote(classes[name])
    return frozenset(found)


def _shown_by(t: Translator, symbol: SourceClass) -> Iterator[str]:
    """The classes that its head and its public and protected signatures mention."""
    shows_all = symbol.id in t.open_classes  # its non-generic interface repeats its members
    bases = symbol.supertypes if symbol.is_interface or shows_all else symbol.supertypes[:1]
    refs = [*bases, *(bound for variable in symbol.type_parameters for bound in variable.args)]
    for member in _members(symbol):
        if (
            member.flags & (PUBLIC | PROTECTED)
            or (shows_all and not member.flags & STATIC)
            or is_called_by_xunit(t, member)
        ):
            refs += _signature(member)
    if symbol.outer.owner and not symbol.flags & STATIC:
        refs.append(symbol.outer.owner.raw)
    return _classes_in(refs)


@remembered
def _private_classes(t: Translator, outer: SourceClass) -> frozenset[str]:
    """Those that Java declares private, unless a member that is not private mentions them."""
    if outer.outer.owner is not None or outer.outline.node.parent is None or outer.type_parameters:
        return frozenset()
    nested = [found for name in outer.outline.types if (found := outer.nested_class(name))]
    private = {each.id for each in nested if each.flags & PRIVATE}
    if not private or any(each.id in t.open_classes for each in with_nested(outer)):
        return frozenset()
    refs = [ref for member in _members(outer) if not member.flags & PRIVATE for ref in _signature(member)]
    shown = set(_classes_in([*refs, *outer.supertypes]))
    pending = list(nested)
    while seen := [
        each for each in pending if each.id not in private or any(inner.id in shown for inner in with_nested(each))
    ]:
        for each in seen:
            pending.remove(each)
            for inner in with_nested(each):
                refs = [*inner.supertypes, *(bound for variable in inner.type_parameters for bound in variable.args)]
                shown.update(_classes_in([*refs, *(ref for member in _members(inner) for ref in _signature(member))]))
    return frozenset(each.id for each in pending)


def _is_shared(t: Translator, owner: SourceClass, member: Member) -> bool:
    """Java lets a whole file use a private member, and C# only the class itself and what is nested in it."""
    if owner.outer.owner is None and not is_split(owner) and not is_local(owner):
        return False
    if member.kind != "constructor":
        starts = _uses_named(t, member.name).get(member.id, [])
    else:
        starts = _places_of(t, name_of(owner.outline.node)) if owner.kind != "enum" else []
    return any(_is_outside(t, owner, member, start) for start in starts)


def _is_outside(t: Translator, owner: SourceClass, member: Member, start: int) -> bool:
    """Of the C# class that holds the member."""
    node, aside = owner.outline.node, companion_parts(t, owner)
    is_aside = any(part.start_byte <= start < part.end_byte for part in aside)
    return not node.start_byte <= start < node.end_byte or is_aside != bool(aside and member.flags & STATIC)


@cache_on_first
def _uses_named(t: Translator, name: str) -> dict[str, list[int]]:
    """Where the file uses each member of that name, by id."""
    root, length = t.file.parsed.tree.root_node, len(name.encode())
    uses: dict[str, list[int]] = {}
    for start in _places_of(t, name):
        node = root.descendant_for_byte_range(start, start + length)
        if node and (selection := t.facts.selections.get(node.id)):
            uses.setdefault(selection.member.id, []).append(start)
    return uses


def _places_of(t: Translator, word: str) -> list[int]:
    offset, text = t.file.parsed.tree.root_node.start_byte, word.encode()
    found, index = [], -1
    while (index := t.source.find(text, index + 1)) >= 0:
        found.append(offset + index)
    return found


def _members(symbol: SourceClass) -> Iterator[Member]:
    return (member for name in symbol.declared_names() for member in symbol.declared(name))


def _signature(member: Member) -> list[TypeRef]:
    bounds = [bound for variable in member.type_parameters for bound in variable.args]
    return [member.type, *(parameter.type for parameter in member.parameters), *bounds]


def _classes_in(refs: list[TypeRef]) -> Iterator[str]:
    for ref in refs:
        if ref.kind == NAMED:
            yield ref.name
        if ref.args and ref.kind != VARIABLE:
            refs += ref.args

"""Which getters and setters are properties, and which fields those properties replace."""

import re

from j2cs.catalog.declarations import ABSTRACT, FINAL, PRIVATE, PROTECTED, PUBLIC, STATIC, Member
from j2cs.java.outline import ANNOTATIONS, modifiers_of, name_of
from j2cs.java.source_class import SourceClass
from j2cs.java.symbols import ClassSymbol
from j2cs.java.types import BOOLEAN, VOID
from j2cs.syntax.parsing import operands, text_of
from j2cs.translate.context import Translator
from j2cs.translate.families import declaration_of, family, is_overridden, overridden_by
from j2cs.translate.library_bases import inherited_properties
from j2cs.translate.shapes import is_component
from j2cs.translate.spelling import barred_names, method_names, property_name, relatives
from j2cs.translate.survey import remembered

_ACCESS = PUBLIC | PROTECTED | PRIVATE
_ACTS = re.compile(r"\bnew\b|\+\+|--|->|[^=!<>]=(?!=)|(?:<<|>>)=")
_CALL = re.compile(r"(\w+)\s*\((\s*\))?")
_READS = re.compile(r"(?:get|is)(?!And|Next)[A-Z]\w*|size|length|name|ordinal|return")
_RETURNS_FIELD = re.compile(r"return\s+(?:this\.)?(\w+)\s*;")
_SETS_FIELD = re.compile(r"(this\.)?(\w+)\s*=\s*(\w+)\s*;")


def is_property(t: Translator, method: Member) -> bool:
    """Whether calling it is reading a property."""
    if method.parameters or method.kind != "method":
        return False
    owner = t.table[method.owner]
    return (
        is_getter(t, method)
        or is_component(owner, method)
        or (owner.kind == "annotation" and method.owner not in t.book.java)
    )


def is_getter(t: Translator, method: Member) -> bool:
    if method.parameters or method.kind != "method" or not t.options.properties or not property_name(method.name):
        return False
    return method.owner not in t.book.java and _is_getter(t, family(t, method)[0])


def is_setter(t: Translator, method: Member) -> bool:
    return getter_of(t, method) is not None


def getter_of(t: Translator, setter: Member) -> Member | None:
    """The getter that a setter shares its property with. For a local class, that may be an ancestor's."""
    if len(setter.parameters) != 1 or not setter.name.startswith("set") or setter.owner in t.book.java:
        return None
    if (inherited := _partner(t, family(t, setter)[0])) is None:
        return None
    return next((each for each in t.table[setter.owner].methods(inherited.name) if not each.parameters), inherited)


def setter_of(t: Translator, getter: Member) -> Member | None:
    """The one that the getter's own class declares."""
    name = "set" + getter.name.removeprefix("is").removeprefix("get")
    declared = t.table[getter.owner].declared(name)
    return next((each for each in declared if (found := getter_of(t, each)) and found.name == getter.name), None)


def property_for(t: Translator, field: Member) -> Member | None:
    """The getter whose auto-property takes the field's place."""
    owner = t.table[field.owner]
    is_candidate = isinstance(owner, SourceClass) and not field.flags & (PUBLIC | STATIC)
    return _replaced(t, owner).get(field.name) if is_candidate else None


def field_behind(t: Translator, getter: Member) -> Member | None:
    """The field that an auto-property replaces."""
    owner = t.table[getter.owner]
    name = next((name for name, other in _replaced(t, owner).items() if other.id == getter.id), None)
    return owner.field(name) if name else None


def returned_field(t: Translator, getter: Member) -> str:
    """The name in a body that is only `return name;`."""
    statements = _statements(t, getter) or [""]
    found = _RETURNS_FIELD.fullmatch(statements[0]) if len(statements) == 1 else None
    return found[1] if found else ""


@remembered
def _is_getter(t: Translator, first: Member) -> bool:
    members, name = family(t, first), property_name(first.name)
    if first.type == VOID or (first.name.startswith("is") and first.type != BOOLEAN):
        return False
    if first.name in t.survey.reflected or t.survey.lists_methods:
        return False
    for member in members:
        owner = t.table[member.owner]
        if (
            member.owner in t.book.java
            or member.type_parameters
            or owner.kind == "annotation"
            or is_component(owner, member)
        ):
            return False
        if name in barred_names(t, owner) or not _is_simple(t, member):
            return False
        # `IsEmpty` is the method's own name in PascalCase, which only an overload would still need.
        if any(_has_rival(t, other, name, first.name) for other in relatives(t, owner)):
            return False
    return True


def _has_rival(t: Translator, symbol: ClassSymbol, name: str, getter: str) -> bool:
    if symbol.id in t.book.java:
        return (
            name in method_names(t, symbol)
            or name in inherited_properties(t, symbol)
            or bool(symbol.declared(name[:1].lower() + name[1:]) and symbol.id != "java.lang.Object")
        )
    if getter.startswith("is"):
        return any(each.parameters for each in symbol.declared(getter)) or bool(
            symbol.declared(f"get{name}") or symbol.declared(name)
        )
    return name in method_names(t, symbol) or bool(symbol.declared(name))


def _is_simple(t: Translator, getter: Member) -> bool:
    node = declaration_of(t, getter)
    if node is None or any(part.type == "throws" for part in node.children):
        return False
    if any(modifier.type in ("synchronized", "native") for modifier in modifiers_of(node)):
        return False
    statements = _statements(t, getter)
    if statements is None or (len(statements) == 1 and statements[0].startswith("throw")):
        return True
    if len(statements) != 1 or _ACTS.search(statements[0]):
        return False
    return all(name == "return" or (closed and _READS.fullmatch(name)) for name, closed in _CALL.findall(statements[0]))


@remembered
def _partner(t: Translator, first: Member) -> Member | None:
    """C# cannot add a setter in an override, so each class must declare both or neither."""
    setters, stem = family(t, first), first.name[3:]
    owner = t.table[first.owner]
    getters = (each for prefix in ("get", "is") for each in owner.declared(prefix + stem) if is_getter(t, each))
    if (getter := next(getters, None)) is None or first.name in t.survey.reflected:
        return None
    by_owner = {each.owner: each for each in family(t, getter)}
    if by_owner.keys() != {each.owner for each in setters}:
        return None
    if first.name in t.survey.local_methods and owner.is_interface and not first.flags & ABSTRACT:
        return None
    fits = all(_fits(t, by_owner[setter.owner], setter, len(setters) == 1) for setter in setters)
    return getter if fits and (len(setters) > 1 or not _differs_in_dispatch(t, getter, first)) else None


def _fits(t: Translator, getter: Member, setter: Member, is_alone: bool) -> bool:
    node = declaration_of(t, setter)
    if node is None or setter.type != VOID or setter.type_parameters or setter.parameters[0].type != getter.type:
        return False
    if len(t.table[setter.owner].declared(setter.name)) > 1 or any(part.type == "throws" for part in node.children):
        return False
    if any(
        each.type in ("synchronized", "native") or (each.type in ANNOTATIONS and name_of(each) != "Override")
        for each in modifiers_of(node)
    ):
        return False
    differing = (getter.flags ^ setter.flags) & (_ACCESS | STATIC | ABSTRACT | FINAL)
    if differing & (STATIC | ABSTRACT) or (
        differing and not (is_alone and (getter.flags & PUBLIC or differing == FINAL))
    ):
        return False
    statements, field = _statements(t, setter), returned_field(t, getter)
    if statements is None or len(statements) == 1:
        return True
    return bool(field) and any((found := _SETS_FIELD.fullmatch(each)) and found[2] == field for each in statements)


def _differs_in_dispatch(t: Translator, getter: Member, setter: Member) -> bool:
    """One property cannot be both final and overridden."""
    is_open = [is_overridden(t, each) for each in (getter, setter)]
    return is_open[0] != is_open[1] and bool((getter.flags | setter.flags) & (FINAL | PRIVATE))


@remembered
def _replaced(t: Translator, symbol: ClassSymbol) -> dict[str, Member]:
    found: dict[str, Member] = {}
    for name in symbol.declared_names() if symbol.kind in ("class", "enum") else ():
        for getter in symbol.declared(name) if property_name(name) else ():
            field = symbol.field(returned_field(t, getter)) if is_getter(t, getter) else None
            if field and field.owner == symbol.id and field.name not in found and _can_replace(t, getter, field):
                found[field.name] = getter
    return found


def _can_replace(t: Translator, getter: Member, field: Member) -> bool:
    node, name = declaration_of(t, field), property_name(getter.name)
    # A LinkedHashMap field may be declared as another type than its getter is.
    if node is None or field.type != getter.type or field.type.name == "java.util.LinkedHashMap":
        return False
    if getter.flags & (STATIC | PRIVATE) or (field.flags & PROTECTED and not getter.flags & (PUBLIC | PROTECTED)):
        return False
    if any(modifier.type not in ("private", "protected", "final") for modifier in modifiers_of(node)):
        return False
    # Reflection finds the field of an auto-property by the property's name.
    if field.name in t.survey.reflected or (t.survey.lists_fields and field.name != name[:1].lower() + name[1:]):
        return False
    setter = setter_of(t, getter)
    if is_overridden(t, getter) or (setter and (is_overridden(t, setter) or not _only_sets(t, setter, field))):
        return False
    # An override has its original's access, and cannot have a setter that the original lacks.
    is_as_declared = bool(field.flags & PRIVATE and (setter or field.flags & FINAL))
    return is_as_declared or not _overrides_a_class(t, getter)


def _overrides_a_class(t: Translator, getter: Member) -> bool:
    parent = t.table.find(t.table[getter.owner].supertypes[0].name)
    return parent is not None and any(other.owner in parent.ancestors for other in overridden_by(t, getter))


def _only_sets(t: Translator, setter: Member, field: Member) -> bool:
    statements, parameter = _statements(t, setter) or [""], setter.parameters[0].name
    found = _SETS_FIELD.fullmatch(statements[0]) if len(statements) == 1 else None
    return (
        found is not None
        and (found[2], found[3]) == (field.name, parameter)
        and bool(found[1] or parameter != field.name)
    )


def _statements(t: Translator, method: Member) -> list[str] | None:
    node = declaration_of(t, method)
    body = node.child_by_field_name("body") if node else None
    return [text_of(statement) for statement in operands(body)] if body else None

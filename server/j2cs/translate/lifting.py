"""Which fields, parameters and results are `T?` where C# has a struct. Overrides and accessors must agree on it."""

import re

from j2cs.catalog.declarations import NAMED, VARIABLE, Member, TypeRef
from j2cs.catalog.java import CONSTRUCTOR
from j2cs.java.source_class import SourceClass
from j2cs.java.symbols import ClassSymbol
from j2cs.syntax.parsing import text_of
from j2cs.translate.accessors import getter_of, is_getter, returned_field, setter_of
from j2cs.translate.context import Translator
from j2cs.translate.families import declaration_of, family, methods_in, overridden_by
from j2cs.translate.nulls import nulls_in
from j2cs.translate.shapes import is_component
from j2cs.translate.survey import remembered
from j2cs.translate.type_mapping import is_boxed

_ANNOTATED = re.compile(r"@[\w.]*(?:Nullable|CheckForNull)\b[\w\s.<>,]*?(\w+)\s*[=;,()]")
_RETURNED = re.compile(r"(?:\breturn|[?:])\s+(?:this\.)?(\w+)\s*[;:(]")


def result_is_lifted(t: Translator, member: Member) -> bool:
    """For a method's result, and for a field."""
    if (known := _settled(t, member.type)) is not None:
        return known
    if member.name == "initialValue" and "java.lang.ThreadLocal" in t.table[member.owner].ancestors:
        return True
    if member.kind == "field" or is_component(t.table[member.owner], member):
        return is_lifted(t, member.owner, member.name, member.type)
    members = family(t, member)
    if any(_is_fixed(t, each, each.type) for each in (*members, *overridden_by(t, member))):
        return False
    return any(_result_may_be_null(t, each) for each in members if each.type == member.type)


def parameter_is_lifted(t: Translator, member: Member, index: int) -> bool:
    index = min(index, len(member.parameters) - 1)
    declared = member.parameters[index].type
    if (known := _settled(t, declared)) is not None:
        return known
    if getter := getter_of(t, member):
        return result_is_lifted(t, getter)
    members = family(t, member)
    if any(_is_fixed(t, each, each.parameters[index].type) for each in (*members, *overridden_by(t, member))):
        return False
    return any(is_lifted(t, each.owner, each.parameters[index].name, declared) for each in members)


def is_lifted(t: Translator, owner: str, name: str, declared: TypeRef) -> bool:
    """For a name in a class, whatever it overrides."""
    if (known := _settled(t, declared)) is not None:
        return known
    symbol = t.table[owner]
    if is_boxed(declared) or not isinstance(symbol, SourceClass):
        return is_boxed(declared)
    if symbol.kind == "enum" and declared.name == owner:
        return False
    return _stem(name) in _nullable_stems(t, symbol)


def _settled(t: Translator, declared: TypeRef) -> bool | None:
    if declared.kind != NAMED or not t.is_value(declared):
        return False
    return True if t.is_lifted(declared) else None


def _is_fixed(t: Translator, member: Member, declared: TypeRef) -> bool:
    """What a type argument gave its type is as plain as that argument, and a library's method is as .NET has it."""
    return declared.kind == VARIABLE or member.owner in t.book.java


def _result_may_be_null(t: Translator, method: Member) -> bool:
    names = [method.name, returned_field(t, method)]
    if is_getter(t, method) and (setter := setter_of(t, method)):
        names.append(setter.parameters[0].name)
    return any(is_lifted(t, method.owner, name, method.type) for name in names if name)


@remembered
def _nullable_stems(t: Translator, symbol: ClassSymbol) -> frozenset[str]:
    """A field, its accessors and the parameters that set it go by one name, so a null in one is a null in all."""
    assert isinstance(symbol, SourceClass)
    names = set(nulls_in(symbol.outer.file.outline).names)
    names.update(_ANNOTATED.findall(text_of(symbol.outline.node)))
    for name in symbol.declared_names():
        called = symbol.id.rpartition(".")[2] if name == CONSTRUCTOR else name
        for member in symbol.declared(name):
            given = [
                each.name
                for index, each in enumerate(member.parameters)
                if (called, index, len(member.parameters)) in t.survey.null_arguments
            ]
            names.update(given, [name] if name in t.survey.null_tested or (given and name.startswith("set")) else ())
    stems = set(map(_stem, names))
    returned = {
        _stem(method.name): _returned(t, method) for method in methods_in(symbol) if _settled(t, method.type) is None
    }
    while found := [name for name, sources in returned.items() if name not in stems and not stems.isdisjoint(sources)]:
        stems.update(found)
    return frozenset(stems)


def _returned(t: Translator, method: Member) -> list[str]:
    """The variables and the methods whose values it, or an overload, passes on as they are."""
    owner = t.table[method.owner]
    nodes = [declaration_of(t, each) for each in owner.declared(method.name)]
    return [_stem(name) for node in nodes if node for name in _RETURNED.findall(text_of(node))]


def _stem(name: str) -> str:
    return re.sub("^[gs]et(?=[A-Z])", "", name).lower()

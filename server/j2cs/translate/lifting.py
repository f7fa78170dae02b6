"""Which fields, parameters and results are `T?` where C# has a struct. Overrides and accessors must agree on it."""

import re

from j2cs.catalog.declarations import NAMED, VARIABLE, Member, Parameter, TypeRef
from j2cs.catalog.java import CONSTRUCTOR
from j2cs.java.source_class import SourceClass
from j2cs.java.symbols import ClassSymbol
from j2cs.java.types import OBJECT
from j2cs.syntax.parsing import text_of
from j2cs.translate.accessors import getter_of, is_getter, returned_field, setter_of
from j2cs.translate.context import Translator
from j2cs.translate.families import declaration_of, family, methods_in, overridden_by
from j2cs.translate.nulls import nulls_in
from j2cs.translate.shapes import is_component
from j2cs.translate.survey import remembered, source_class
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
    names = {*nulls_in(symbol.outer.file.outline).names, *_ANNOTATED.findall(text_of(symbol.outline.node))}
    elsewhere = _parameters_given_null(t, t.table[OBJECT.name])
    for member in (member for name in symbol.declared_names() for member in symbol.declared(name)):
        given = [each.name for each in _given_null(t, member)]
        is_null = member.name in t.survey.null_tested or (given and member.name.startswith("set"))
        names.update(given, [member.name] if is_null else ())
        names.update(each.name for each in member.parameters if each in elsewhere)
    stems = set(map(_stem, names))
    results = [method for method in methods_in(symbol) if _settled(t, method.type) is None]
    returned = [(_stem(method.name), _returned(t, method)) for method in results]
    while found := [name for name, sources in returned if name not in stems and not stems.isdisjoint(sources)]:
        stems.update(found)
    return frozenset(stems)


@remembered
def _parameters_given_null(t: Translator, _: ClassSymbol) -> frozenset[Parameter]:
    """A value that is handed on keeps its name as a rule, so the project's parameters of one name and type agree."""
    called = {name for name, *_ in t.survey.null_arguments}
    symbols = filter(None, (source_class(t.table, name) for name in t.survey.class_ids))
    members = (
        each for symbol in symbols for name in called & symbol.outline.members.keys() for each in symbol.declared(name)
    )
    return frozenset(each for member in members for each in _given_null(t, member) if _settled(t, each.type) is None)


def _given_null(t: Translator, member: Member) -> list[Parameter]:
    called = member.owner.rpartition(".")[2] if member.name == CONSTRUCTOR else member.name
    count = len(member.parameters)
    return [each for index, each in enumerate(member.parameters) if (called, index, count) in t.survey.null_arguments]


def _returned(t: Translator, method: Member) -> list[str]:
    """The variables and the methods whose values it may pass on as they are."""
    node = declaration_of(t, method)
    code = text_of(node) if node else ""
    words = set(re.findall(r"\w+", " ".join(re.findall(r"\breturn\b[^;]*", code))))
    defaults = [each.name for each in method.parameters if each.type == method.type and each.name in words]
    return [_stem(name) for name in (*_RETURNED.findall(code), *defaults)]


def _stem(name: str) -> str:
    return re.sub("^[gs]et(?=[A-Z])", "", name).lower()

"""Java ids and signatures."""

import re

from j2cs.catalog.declarations import ARRAY, VARARGS, VARIABLE, WILDCARD, Member, TypeDeclaration, TypeRef
from j2cs.catalog.store import Catalog

CONSTRUCTOR = "<init>"

_PACKAGE = re.compile(r"^(?:[a-z_][\w$]*\.)+")


def member_id(owner: str, name: str, parameter_types: list[TypeRef]) -> str:
    return f"{owner}#{name}({','.join([erased_name(parameter) for parameter in parameter_types])})"


def erased_name(ref: TypeRef) -> str:
    if ref.kind == ARRAY:
        return erased_name(ref.args[0]) + "[]"
    if ref.kind == VARIABLE:
        return erased_name(ref.args[0]) if ref.args else "java.lang.Object"
    return ref.name


def without_overload(api: str) -> str:
    return api.partition("(")[0]


def find(catalog: Catalog, api: str) -> TypeDeclaration | Member | None:
    owner, _, member = api.partition("#")
    declaration = catalog.get(owner)
    if declaration is None or not member:
        return declaration
    return next((candidate for candidate in declaration.members if candidate.id == api), None)


def short_name(type_id: str) -> str:
    """`Map.Entry` for `java.util.Map.Entry`."""
    return _PACKAGE.sub("", type_id)


def signature(declared: TypeDeclaration | Member) -> str:
    """As people read it: `String.format(String format, Object... args)`."""
    if isinstance(declared, TypeDeclaration):
        return _written(TypeRef(declared.id, declared.type_parameters))
    owner = short_name(declared.owner)
    if declared.kind == "field":
        return f"{owner}.{declared.name}"
    types = [_written(parameter.type) for parameter in declared.parameters]
    if declared.flags & VARARGS:
        types[-1] = types[-1].removesuffix("[]") + "..."
    parameters = ", ".join(f"{written} {p.name}" for written, p in zip(types, declared.parameters, strict=True))
    return f"new {owner}({parameters})" if declared.kind == "constructor" else f"{owner}.{declared.name}({parameters})"


def describe(catalog: Catalog, api: str) -> str:
    """The signature, or just the name if the id does not say which overload."""
    declared = find(catalog, api)
    if declared:
        return signature(declared)
    owner, _, name = without_overload(api).partition("#")
    return f"new {short_name(owner)}" if name == CONSTRUCTOR else f"{short_name(owner)}.{name}".rstrip(".")


def _written(ref: TypeRef) -> str:
    if ref.kind == ARRAY:
        return _written(ref.args[0]) + "[]"
    if ref.kind == WILDCARD:
        return f"? {ref.name} {_written(ref.args[0])}" if ref.args else "?"
    if ref.kind == VARIABLE or not ref.args:
        return short_name(ref.name)
    return f"{short_name(ref.name)}<{', '.join(map(_written, ref.args))}>"

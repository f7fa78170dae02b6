"""Subtyping and conversion (JLS 4.10, 5.3). A missing library makes some answers MAYBE."""

from typing import Final, NamedTuple

from j2cs.catalog.declarations import (
    ABSTRACT,
    ARRAY,
    FINAL,
    NAMED,
    PRIMITIVE,
    PRIVATE,
    STATIC,
    VARIABLE,
    WILDCARD,
    Member,
    TypeRef,
)
from j2cs.java.symbols import ClassSymbol, ClassTable
from j2cs.java.types import (
    ANY,
    CAPTURE,
    INFERRED,
    INTERSECTION,
    MISSING,
    NULL,
    NULL_TYPE,
    OBJECT,
    OPEN,
    UNKNOWN,
    UNKNOWN_TYPE,
    Bindings,
    array_of,
    boxed,
    erasure,
    extends,
    intersection,
    substitute,
    unboxed,
    upper_bound,
    widens,
)

# `min` is "and", `max` is "or".
NO: Final = 0
MAYBE: Final = 1
YES: Final = 2

_ARRAY_SUPERTYPES = ("java.lang.Object", "java.lang.Cloneable", "java.io.Serializable")
_DEEPEST = 8  # subtyping with wildcards is undecidable


class FunctionType(NamedTuple):
    parameters: list[TypeRef]
    result: TypeRef


def classes_of(table: ClassTable, ref: TypeRef) -> list[ClassSymbol]:
    """The classes whose members a value of this type has."""
    if ref.kind != NAMED:
        ref = upper_bound(ref)
        if ref.kind == INTERSECTION:
            return [symbol for part in ref.args for symbol in classes_of(table, part)]
        if ref.kind == ARRAY:
            ref = OBJECT
    symbol = table.find(ref.name) if ref.kind == NAMED else None
    return [symbol] if symbol else []


def methods_of(table: ClassTable, site: TypeRef, name: str) -> list[Member]:
    classes = classes_of(table, site)
    if len(classes) == 1:
        return classes[0].methods(name)
    by_signature: dict[tuple[str, ...], Member] = {}
    for symbol in classes:
        for method in symbol.methods(name):
            earlier = by_signature.setdefault(signature := symbol.signature(method), method)
            is_abstract = earlier.flags & ABSTRACT or table[earlier.owner].is_interface
            if is_abstract and earlier.owner in table[method.owner].ancestors:
                by_signature[signature] = method
    return list(by_signature.values())


def overridden_library_method(table: ClassTable, method: Member) -> Member | None:
    if method.kind != "method" or method.flags & (STATIC | PRIVATE):
        return None
    owner = table[method.owner]
    signature = owner.signature(method)
    inherited = (m for name in owner.ancestors if name in table.catalog for m in table[name].declared(method.name))
    return next(
        (m for m in inherited if m.kind == "method" and not m.flags & STATIC and owner.signature(m) == signature), None
    )


def as_super(table: ClassTable, ref: TypeRef, ancestor: str) -> TypeRef | None:
    """`Collection<String>` for `ArrayList<String>` and `java.util.Collection`."""
    if ref.kind != NAMED:
        ref = upper_bound(ref)
        if ref.kind == INTERSECTION:
            return next((found for part in ref.args if (found := as_super(table, part, ancestor))), None)
        if ref.kind != NAMED:
            return TypeRef(ancestor) if ref.kind == ARRAY and ancestor in _ARRAY_SUPERTYPES else None
    symbol = table.find(ref.name)
    inherited = symbol.ancestors.get(ancestor) if symbol else None
    if symbol is None or inherited is None or not inherited.args:
        return inherited
    bindings = symbol.bindings(ref)
    return TypeRef(ancestor) if bindings is None else substitute(inherited, bindings)


def member_bindings(table: ClassTable, site: TypeRef, member: Member) -> Bindings | None:
    """What the declaring class's type parameters mean at a receiver. None if it is raw."""
    owner = table[member.owner]
    if member.flags & STATIC or not owner.type_parameters:
        return {}
    seen = site if site.name == owner.id else as_super(table, site, owner.id)
    return owner.bindings(seen) if seen else None


def seen_through(ref: TypeRef, bindings: Bindings | None) -> TypeRef:
    return erasure(ref) if bindings is None else substitute(ref, bindings)


def is_unclear(table: ClassTable, ref: TypeRef) -> bool:
    """Whether a value of this type may have members and supertypes that we cannot see."""
    ref = upper_bound(ref)
    if ref.kind == INTERSECTION:
        return any(is_unclear(table, part) for part in ref.args)
    if ref.kind == NAMED:
        symbol = table.find(ref.name)
        return symbol is None or symbol.is_incomplete
    return ref.kind in (MISSING, UNKNOWN_TYPE)


def converts(table: ClassTable, source: TypeRef, target: TypeRef, boxing: bool) -> int:
    """Strict invocation, or with `boxing` loose invocation."""
    if boxing and source.kind != UNKNOWN_TYPE and (source.kind == PRIMITIVE) != (target.kind == PRIMITIVE):
        source = boxed(source) if source.kind == PRIMITIVE else unboxed(source)
    return is_subtype(table, source, target)


def is_subtype(table: ClassTable, source: TypeRef, target: TypeRef, depth: int = 0) -> int:
    kind, wanted = source.kind, target.kind
    if kind == UNKNOWN_TYPE or wanted == UNKNOWN_TYPE:
        return MAYBE
    if kind == PRIMITIVE or wanted == PRIMITIVE:
        return YES if kind == wanted and widens(source, target) else NO
    if source == target or kind in (NULL_TYPE, INFERRED, OPEN) or wanted == INFERRED or target == OBJECT:
        return YES
    if depth > _DEEPEST:
        return MAYBE
    if wanted in (OPEN, INTERSECTION):
        return min([is_subtype(table, source, bound, depth + 1) for bound in target.args], default=YES)
    if wanted == CAPTURE and len(target.args) == 2 and is_subtype(table, source, target.args[1], depth + 1):
        return YES
    if kind == wanted == VARIABLE and source.name == target.name:
        return YES
    if kind in (VARIABLE, INTERSECTION, CAPTURE) and wanted != NAMED:
        bounds = source.args[:1] if kind == CAPTURE else source.args
        return max([is_subtype(table, bound, target, depth + 1) for bound in bounds], default=NO)
    if wanted == ARRAY:
        if kind != ARRAY:
            return NO
        element, wanted_element = source.args[0], target.args[0]
        if element.kind == PRIMITIVE:
            return YES if element == wanted_element else NO
        return is_subtype(table, element, wanted_element, depth + 1)
    if wanted == NAMED and (seen := as_super(table, source, target.name)):
        pairs = zip(seen.args, target.args, strict=False)  # a raw type converts, unchecked
        return min([_contains(table, outer, inner, depth + 1) for inner, outer in pairs], default=YES)
    if wanted == MISSING and _extends_missing(table, source, target.name):
        return YES
    if wanted not in (NAMED, MISSING) or not is_unclear(table, source):
        return NO
    # A library class extends no final class, and none of the project's.
    symbol = table.find(target.name) if wanted == NAMED else None
    return NO if symbol and (symbol.flags & FINAL or symbol.id not in table.catalog) else MAYBE


def _extends_missing(table: ClassTable, source: TypeRef, name: str) -> bool:
    return upper_bound(source).name == name or any(
        direct.name == name
        for symbol in classes_of(table, source)
        for ancestor in symbol.ancestors
        for direct in table[ancestor].supertypes
    )


def _contains(table: ClassTable, outer: TypeRef, inner: TypeRef, depth: int) -> int:
    """Type arguments rule an overload out only where they plainly differ."""
    if inner == outer:
        return YES
    if outer.kind == WILDCARD and outer.name == "super":
        return YES if inner.kind in (CAPTURE, WILDCARD) or is_subtype(table, outer.args[0], inner, depth) else NO
    if outer.kind in (WILDCARD, OPEN):
        return YES if all(is_subtype(table, inner, bound, depth) for bound in outer.args) else NO
    if inner.kind in (INFERRED, OPEN, UNKNOWN_TYPE) or outer.kind in (INFERRED, UNKNOWN_TYPE, CAPTURE):
        return YES
    if inner.name != outer.name:
        return NO
    pairs = zip(inner.args, outer.args, strict=False) if outer.kind != VARIABLE else ()
    return min([_contains(table, wide, narrow, depth + 1) for narrow, wide in pairs], default=YES)


def least_upper_bound(table: ClassTable, refs: list[TypeRef], nested: bool = False) -> TypeRef:
    """JLS 4.10.4, with type arguments merged one level deep."""
    distinct = list(dict.fromkeys([boxed(ref) for ref in refs if ref.kind != NULL_TYPE]))
    if len(distinct) < 2:
        return distinct[0] if distinct else NULL
    for candidate in distinct:
        if all(is_subtype(table, other, candidate) == YES for other in distinct):
            return candidate
    if any(is_unclear(table, ref) for ref in distinct):
        return UNKNOWN
    if all(ref.kind == ARRAY and ref.args[0].kind != PRIMITIVE for ref in distinct):
        return array_of(least_upper_bound(table, [ref.args[0] for ref in distinct], nested))
    first = dict.fromkeys(name for symbol in classes_of(table, distinct[0]) for name in symbol.ancestors)
    shared = [name for name in first if all(as_super(table, ref, name) for ref in distinct)]
    nearest = [name for name in shared if not any(name != other and name in table[other].ancestors for other in shared)]
    return intersection([_merged(table, name, distinct, nested) for name in nearest])


def _merged(table: ClassTable, name: str, refs: list[TypeRef], nested: bool) -> TypeRef:
    views = [(as_super(table, ref, name) or OBJECT).args for ref in refs]
    arguments = [
        column[0] if len(set(column)) == 1 else ANY if nested else extends(least_upper_bound(table, list(column), True))
        for column in zip(*views, strict=False)
    ]
    return TypeRef(name, tuple(arguments))


def function_type(table: ClassTable, target: TypeRef) -> FunctionType | None:
    """What a lambda must look like to be a value of this type (JLS 9.9)."""
    if target.kind == CAPTURE:
        target = target.args[-1]
    if target.kind == INTERSECTION:
        return next((found for part in target.args if (found := function_type(table, part))), None)
    symbol = table.find(target.name) if target.kind == NAMED else None
    if symbol is None or (method := symbol.function) is None:
        return None
    pairs = zip(target.args, symbol.type_parameters, strict=False)
    ground = TypeRef(target.name, tuple([_without_wildcard(argument, parameter) for argument, parameter in pairs]))
    bindings = member_bindings(table, ground, method)
    parameters = [seen_through(parameter.type, bindings) for parameter in method.parameters]
    return FunctionType(parameters, seen_through(method.type, bindings))


def _without_wildcard(argument: TypeRef, parameter: TypeRef) -> TypeRef:
    if argument.kind != WILDCARD:
        return argument
    return argument.args[0] if argument.args else erasure(parameter)

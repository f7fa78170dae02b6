"""The types that a method is declared with. An override has its original's, wherever C# allows no others."""

from msgspec.structs import replace

from j2cs.catalog.declarations import ABSTRACT, ARRAY, NAMED, PRIMITIVE, VARIABLE, Member, TypeRef
from j2cs.java.relations import as_super, member_bindings
from j2cs.java.source_class import SourceClass
from j2cs.java.symbols import OBJECT_METHODS, ClassSymbol
from j2cs.java.types import OBJECT, substitute
from j2cs.translate.context import Translator
from j2cs.translate.families import overridden_by
from j2cs.translate.library_bases import base_override, inherited_name, name_in_base
from j2cs.translate.survey import remembered
from j2cs.translate.type_mapping import concrete, denotable, is_dynamic, is_open, type_arguments


@remembered
def class_original(t: Translator, method: Member) -> Member | None:
    """What it overrides in C#: a base class's method, or an interface's that a base class had to declare abstract."""
    owner, inherited = t.table[method.owner], overridden_by(t, method)
    if not inherited or owner.is_interface:
        return None
    if own := next((m for m in inherited if m.owner not in t.book.java and not t.table[m.owner].is_interface), None):
        return own
    if based := base_override(t, method):
        return based
    parent = t.table.find(owner.supertypes[0].name)
    left = parent.methods(method.name) if isinstance(parent, SourceClass) else ()
    return next((m for m in inherited if parent and m in left and is_left_abstract(t, parent, m)), None)


def is_left_abstract(t: Translator, symbol: ClassSymbol, method: Member) -> bool:
    """Whether a method that the class only inherits is one that a C# class must declare."""
    if (
        not (method.flags & ABSTRACT and t.table[method.owner].is_interface)
        or method.id.partition("#")[2] in OBJECT_METHODS
    ):
        return False
    if method.owner not in t.book.java:
        return True
    return name_in_base(t, symbol, method) is None and inherited_name(t, symbol, method) is not None


@remembered
def as_declared(t: Translator, method: Member) -> Member:
    """The method with the Java types that stand for its C# ones."""
    if method.kind != "method" or (original := class_original(t, method)) is None:
        return method
    seen = seen_from(t, t.table[method.owner], as_declared(t, original), method)
    parameters = tuple(
        mine if is_same_type(t, mine.type, theirs.type) else replace(mine, type=theirs.type)
        for mine, theirs in zip(method.parameters, seen.parameters, strict=True)
    )
    result = (
        method.type
        if is_same_type(t, method.type, seen.type) or _is_covariant(t, method.type, seen.type)
        else seen.type
    )
    return replace(method, type=result, parameters=parameters, type_parameters=seen.type_parameters)


def seen_from(t: Translator, symbol: ClassSymbol, inherited: Member, override: Member | None = None) -> Member:
    """An inherited method in terms of the class's type parameters, and of its override's."""
    seen = symbol.ancestors[inherited.owner]
    bindings = dict(member_bindings(t.table, symbol.this, inherited) or type_arguments(t, seen))
    variables = inherited.type_parameters
    if override and len(override.type_parameters) == len(variables):
        bindings.update(zip((each.name for each in variables), override.type_parameters, strict=True))
        variables = override.type_parameters
    else:
        taken = {each.name for each in symbol.type_parameters}
        renamed = [each.name + "2" * (each.name in taken) for each in variables]
        bounds = [tuple(substitute(bound, bindings) for bound in each.args) for each in variables]
        fresh = tuple(TypeRef(name, args, VARIABLE) for name, args in zip(renamed, bounds, strict=True))
        bindings.update(zip((each.name for each in variables), fresh, strict=True))
        variables = fresh
    parameters = tuple(replace(each, type=substitute(each.type, bindings)) for each in inherited.parameters)
    return replace(
        inherited, type=substitute(inherited.type, bindings), parameters=parameters, type_parameters=variables
    )


def as_supertype(t: Translator, ref: TypeRef) -> TypeRef:
    """A base list has no wildcards and no `dynamic`."""
    return _without_dynamic(t, concrete(t, ref))


def _without_dynamic(t: Translator, ref: TypeRef) -> TypeRef:
    if ref.kind == VARIABLE:
        return ref
    return replace(ref, args=tuple(OBJECT if is_dynamic(t, each) else _without_dynamic(t, each) for each in ref.args))


def is_same_type(t: Translator, first: TypeRef, second: TypeRef) -> bool:
    if first == second or (first.kind == second.kind == VARIABLE and first.name == second.name):
        return True
    first, second = denotable(t, first), denotable(t, second)
    if first.name != second.name or is_open(t, first) != is_open(t, second):
        return False
    pairs = zip(concrete(t, first).args, concrete(t, second).args, strict=False)
    return first.kind == VARIABLE or is_open(t, first) or all(is_same_type(t, one, other) for one, other in pairs)


def _is_covariant(t: Translator, result: TypeRef, original: TypeRef) -> bool:
    """Whether C# has a reference conversion, which is all that it lets a result differ by."""
    result, original = denotable(t, result), denotable(t, original)
    if result.kind in (VARIABLE, PRIMITIVE) or t.is_value(result) or t.is_optional(result):
        return False
    if original == OBJECT:
        return True
    if result.kind == original.kind == ARRAY:
        return _is_covariant(t, result.args[0], original.args[0])
    if result.kind != NAMED or original.kind != NAMED or result.name in t.book.java or is_open(t, result):
        return False
    seen = as_super(t.table, concrete(t, result), original.name)
    is_kept = original.name not in t.book.java or original.name in ("java.util.Iterator", "java.lang.Iterable")
    return seen is not None and is_kept and (is_open(t, original) or is_same_type(t, seen, original))

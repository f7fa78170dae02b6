"""Base lists, and the members that C# needs where Java's inheritance alone was enough."""

from collections.abc import Iterator

from msgspec.structs import replace

from j2cs.catalog.declarations import ABSTRACT, NAMED, STATIC, Member, TypeRef
from j2cs.java.relations import as_super, function_type, member_bindings, seen_through
from j2cs.java.source_class import SourceClass
from j2cs.java.types import OBJECT, UNKNOWN, VOID
from j2cs.recipes import helpers
from j2cs.translate import tree
from j2cs.translate.classes.methods import explicit_implementation, forwarding, parameter_list, result_target
from j2cs.translate.classes.modifiers import based_override, overridden_by
from j2cs.translate.context import Translator
from j2cs.translate.expansion import macro
from j2cs.translate.naming import member_name
from j2cs.translate.operands import ACTS, UNUSED, Operand
from j2cs.translate.shapes import ADAPTER, is_component
from j2cs.translate.tree import Imported, Node, Part
from j2cs.translate.type_mapping import base_type, csharp_type, is_delegate

# JDK supertypes that a class can do without, and those whose C# type it can derive from as it is.
_DROPPED = (
    OBJECT.name,
    "java.lang.Record",
    "java.lang.Enum",
    "java.io.Serializable",
    "java.lang.Cloneable",
    "java.util.RandomAccess",
)
_INHERITABLE = (
    "java.lang.Comparable",
    "java.util.Comparator",
    "java.lang.Iterable",
    "java.util.Iterator",
    "java.lang.AutoCloseable",
    "java.io.Closeable",
)
_ITERABLE = "java.lang.Iterable"


def base_list(t: Translator, symbol: SourceClass) -> list[Node]:
    bases = []
    for ref in symbol.supertypes:
        parent = t.table.find(ref.name) if ref.kind == NAMED else None
        if ref.name in _DROPPED or is_delegate(t, ref):
            continue
        if (base := base_type(t, ref)) and not _overrides_more(t, symbol, ref):
            bases.append(base)
            continue
        is_plain = (
            parent is None
            or ref.name not in t.book.java
            or ref.name in _INHERITABLE
            or "java.lang.Throwable" in parent.ancestors
        )
        reason = f"A subtype of {ref.name} must be fitted to .NET's members by hand."
        bases.append(csharp_type(t, ref) if is_plain else tree.todo(reason, csharp_type(t, ref)))
        if ref.name == _ITERABLE:
            marker = Imported(helpers.NAMESPACE, "IJavaIterable", "IJavaIterable")
            bases.append(tree.generic(marker, [csharp_type(t, ref.args[0] if ref.args else OBJECT)]))
    # To replace a default method that its base class only inherits, a C# class must name the interface again.
    listed = {ref.name for ref in symbol.supertypes}
    for method in _own_methods(symbol) if not symbol.is_interface else ():
        inherited = overridden_by(t, method)
        if (
            inherited
            and all(t.table[m.owner].is_interface for m in inherited)
            and inherited[0].owner not in t.book.java
        ):
            is_through_base = as_super(t.table, symbol.supertypes[0], inherited[0].owner) is not None
            if is_through_base and not inherited[0].flags & ABSTRACT and inherited[0].owner not in listed:
                listed.add(inherited[0].owner)
                bases.append(csharp_type(t, symbol.ancestors[inherited[0].owner]))
    return bases


def _overrides_more(t: Translator, symbol: SourceClass, parent: TypeRef) -> bool:
    """Whether it overrides a method that the C# base does not let it."""
    return any(
        inherited.owner in t.table[parent.name].ancestors
        and inherited.owner != OBJECT.name
        and not t.table[parent.name].is_interface
        and not based_override(t, method)
        for method in _own_methods(symbol)
        if method.name != "toString"
        for inherited in overridden_by(t, method)
    )


def bridges(t: Translator, symbol: SourceClass) -> Iterator[Node]:
    if symbol.is_interface:
        yield from _adapter(t, symbol)
    else:
        yield from _interface_methods(t, symbol)
    if symbol.ancestors.get(_ITERABLE) in symbol.supertypes:
        yield from _enumerator(t, symbol)
    for method in _own_methods(symbol):
        if method.id.endswith("#getMessage()") and [m.owner for m in overridden_by(t, method)] == [
            "java.lang.Throwable"
        ]:
            yield Node("member", ("public override string Message => GetMessage();",))


def _own_methods(symbol: SourceClass) -> list[Member]:
    return [
        m
        for name in symbol.declared_names()
        for m in symbol.declared(name)
        if m.kind == "method" and not m.flags & STATIC
    ]


def _interface_methods(t: Translator, symbol: SourceClass) -> Iterator[Node]:
    for method in _own_methods(symbol):
        for inherited in overridden_by(t, method):
            is_own_interface = inherited.owner not in t.book.java and t.table[inherited.owner].is_interface
            if not is_own_interface or as_super(t.table, symbol.supertypes[0], inherited.owner):
                continue
            result = seen_through(inherited.type, member_bindings(t.table, symbol.this, inherited))
            is_property = is_component(symbol, method)
            if is_property or (result.name != method.type.name and not method.type_parameters):
                yield explicit_implementation(
                    t, inherited, symbol.this, tree.literal(member_name(t, method)), not is_property
                )
    # An abstract class must declare what it leaves to its subclasses.
    names = {
        name for owner in symbol.ancestors if t.table[owner].is_interface for name in t.table[owner].declared_names()
    }
    for method in (m for name in sorted(names) for m in symbol.methods(name)):
        if is_left_abstract(t, symbol, method) and not as_super(t.table, symbol.supertypes[0], method.owner):
            bindings = member_bindings(t.table, symbol.this, method)
            with t.inside(UNUSED):
                parameters = parameter_list(t, method, [seen_through(p.type, bindings) for p in method.parameters])
            result_type = csharp_type(t, seen_through(method.type, bindings))
            yield Node(
                "member",
                ("public abstract ", result_type, " ", member_name(t, method), tree.arguments_of(parameters), ";"),
            )


def is_left_abstract(t: Translator, symbol: SourceClass, method: Member) -> bool:
    return bool(method.flags & ABSTRACT) and t.table[method.owner].is_interface and not symbol.is_interface


def _enumerator(t: Translator, symbol: SourceClass) -> Iterator[Node]:
    item = symbol.ancestors[_ITERABLE].args or (OBJECT,)
    items = macro(t, "remainingItems", [Operand(tree.call(tree.literal("Iterator")), UNKNOWN, ACTS)], item)
    generic = tree.generic(Imported("System.Collections.Generic", "IEnumerator"), [csharp_type(t, item[0])])
    body = tree.call(tree.member(items.code, "GetEnumerator")) if items else tree.literal("null")
    head: tuple[Part, ...] = (generic, " ", csharp_type(t, symbol.ancestors[_ITERABLE]), ".GetEnumerator()")
    yield Node("member", (*head, " => ", body, ";"))
    yield Node(
        "member", ("System.Collections.IEnumerator System.Collections.IEnumerable.GetEnumerator() => ", body, ";")
    )


def _adapter(t: Translator, symbol: SourceClass) -> Iterator[Node]:
    """C# has lambdas for delegates only, so a functional interface gets a class that wraps one."""
    signature, method = function_type(t.table, symbol.this), symbol.function
    is_used = not t.is_program or any(t.solved(target).name == symbol.id for target in t.facts.targets.values())
    if signature is None or method is None or method.type_parameters or not is_used:
        return
    types = [csharp_type(t, ref) for ref in signature.parameters]
    returns = result_target(t, method)
    result = csharp_type(t, signature.result, returns.admits_null)
    delegate = (
        tree.generic(Imported("System", "Action"), types)
        if signature.result == VOID
        else tree.generic(Imported("System", "Func"), [*types, result])
    )
    parameters = tuple(replace(p, type=ref) for p, ref in zip(method.parameters, signature.parameters, strict=True))
    body = forwarding(
        t,
        replace(method, parameters=parameters),
        ("public ", result, " ", member_name(t, method)),
        Node("free", ("function",)),
    )
    is_hiding = any(t.table[name].function and name not in t.book.java for name in list(symbol.ancestors)[1:])
    yield Node(
        "member",
        (
            f"public {'new ' * is_hiding}sealed class {ADAPTER}(",
            delegate,
            " function) : ",
            csharp_type(t, symbol.this),
            tree.block([body]),
        ),
    )

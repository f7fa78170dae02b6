"""The members that C# needs where Java's inheritance alone was enough."""

from collections.abc import Iterator

from msgspec.structs import replace

from j2cs.catalog.declarations import ABSTRACT, STATIC, Member
from j2cs.java.source_class import SourceClass
from j2cs.java.symbols import OBJECT_METHODS, ClassSymbol
from j2cs.java.types import OBJECT, VOID, erasure
from j2cs.translate import calls, tree
from j2cs.translate.accessors import is_property, is_setter, setter_of
from j2cs.translate.classes.methods import parameter_list, plain_parameters
from j2cs.translate.classes.modifiers import generic_parts, method_access, override_clauses, redeclared
from j2cs.translate.context import Translator
from j2cs.translate.conversions import converted
from j2cs.translate.families import alike, methods_in
from j2cs.translate.library_bases import (
    abstract_before,
    declaring_interface,
    inherited_name,
    is_redeclared,
    library_superclass,
)
from j2cs.translate.lifting import result_is_lifted
from j2cs.translate.naming import member_name, name_in
from j2cs.translate.operands import UNUSED, Operand, Target
from j2cs.translate.shapes import ADAPTER
from j2cs.translate.signatures import (
    as_declared,
    as_supertype,
    class_original,
    is_left_abstract,
    is_same_type,
    seen_from,
)
from j2cs.translate.tree import Imported, Node, Part
from j2cs.translate.type_mapping import base_type, csharp_type
from j2cs.translate.unported import not_ported


def bridges(t: Translator, symbol: SourceClass) -> Iterator[Node]:
    if symbol.kind == "interface":
        yield from _for_an_interface(t, symbol)
        yield from _adapter(t, symbol)
    elif symbol.kind != "annotation":
        yield from _for_a_class(t, symbol)


def interfaces_named_again(t: Translator, symbol: SourceClass) -> list[str]:
    """To replace a default method that its base class only inherits, a C# class must name the interface again."""
    parent = t.table.find(symbol.supertypes[0].name) if symbol.supertypes and not symbol.is_interface else None
    if not isinstance(parent, SourceClass):
        return []
    found: list[str] = []
    for method in methods_in(symbol):
        inherited = [each for each in redeclared(t, method) if each.owner in parent.ancestors]
        nearest = _implementation(parent, inherited[0]) if inherited else None
        if nearest and t.table[nearest.owner].is_interface and class_original(t, method) is None:
            found += [each.owner for each in inherited]
    return list(dict.fromkeys(found))


def _for_a_class(t: Translator, symbol: SourceClass) -> Iterator[Node]:
    parent = t.table.find(symbol.supertypes[0].name) if symbol.supertypes else None
    given = parent.ancestors.keys() if parent else ()
    settled = set(given if isinstance(parent, SourceClass) else ()) - set(interfaces_named_again(t, symbol))
    declared: set[str] = set()
    for inherited in _interface_methods(t, symbol, settled):
        if (method := _implementation(symbol, inherited)) is None:
            continue
        if is_left_abstract(t, symbol, method) and method.id not in declared and method.owner not in given:
            declared.add(method.id)
            yield _abstract(t, symbol, method, "public abstract ")
        is_default = t.table[method.owner].is_interface and not method.flags & ABSTRACT
        if is_default and method.id == inherited.id and (original := abstract_before(t, symbol, method)):
            yield _filled_in(t, symbol, original, method)
        if not is_default and _needs_bridge(t, symbol, inherited, method):
            yield _bridge(t, symbol, inherited, method)


def _interface_methods(t: Translator, symbol: SourceClass, settled: set[str]) -> Iterator[Member]:
    """Those that C# asks of the class, but for the `settled` interfaces'. A property counts as its getter."""
    interfaces = [each for name in symbol.ancestors if (each := t.table[name]).is_interface]
    if all(each.id in settled for each in interfaces):
        return
    for method in (method for interface in interfaces for method in methods_in(interface)):
        if method.flags & STATIC or method.id.partition("#")[2] in OBJECT_METHODS or is_setter(t, method):
            continue
        declarer = declaring_interface(t, symbol, method)
        is_there = isinstance(declarer, SourceClass) or inherited_name(t, symbol, method) is not None
        if is_there and (declarer.id if declarer else method.owner) not in settled:
            yield method


def _for_an_interface(t: Translator, symbol: SourceClass) -> Iterator[Node]:
    """C# takes a method that an interface repeats for a second one, unless it is told."""
    for method in methods_in(symbol):
        for inherited in redeclared(t, method) if not is_setter(t, method) else ():
            is_needed = not method.flags & ABSTRACT or _needs_bridge(t, symbol, inherited, method)
            if (
                is_needed
                and method.id.partition("#")[2] not in OBJECT_METHODS
                and declaring_interface(t, symbol, inherited)
            ):
                yield _bridge(t, symbol, inherited, method)
    for name in symbol.ancestors:
        for inherited in methods_in(t.table[name]) if name in t.book.java else ():
            if (
                is_redeclared(t, inherited)
                and declaring_interface(t, symbol, inherited) is symbol
                and inherited in symbol.methods(inherited.name)
            ):
                yield _abstract(t, symbol, inherited, "")


def _implementation(symbol: ClassSymbol, inherited: Member) -> Member | None:
    """A class's method comes before any interface's, even if it is abstract."""
    same = alike(symbol, inherited)
    in_classes = [each for each in same if not symbol.table[each.owner].is_interface and each.owner != OBJECT.name]
    return next(iter(in_classes or [each for each in symbol.methods(inherited.name) if each in same]), None)


def _needs_bridge(t: Translator, symbol: SourceClass, inherited: Member, method: Member) -> bool:
    if method.id == inherited.id or declaring_interface(t, symbol, inherited) in (None, symbol):
        return False
    is_own = method.owner not in t.book.java
    is_redeclared_here = isinstance(declaring_interface(t, symbol, inherited), SourceClass)
    if inherited.owner in library_superclass(t, symbol).ancestors and not is_redeclared_here:
        return False  # the base class implements it
    if not is_own and inherited_name(t, symbol, method) is None:  # only a recipe has it
        return not t.table[method.owner].is_interface
    if name_in(t, symbol, inherited) != name_in(t, symbol, method) or is_property(t, inherited) != is_property(
        t, method
    ):
        return True
    given = seen_from(t, symbol, as_declared(t, method))
    wanted = seen_from(t, symbol, inherited, given)
    pairs = zip(wanted.parameters, given.parameters, strict=True)
    return (
        (is_own and method_access(t, method) != "public ")
        or len(wanted.type_parameters) != len(given.type_parameters)
        or result_is_lifted(t, inherited) != result_is_lifted(t, method)
        or not is_same_type(t, wanted.type, given.type)
        or not all(is_same_type(t, one.type, other.type) for one, other in pairs)
    )


def _bridge(t: Translator, symbol: SourceClass, inherited: Member, method: Member) -> Node:
    """An explicit implementation that passes the call on."""
    wanted = seen_from(t, symbol, inherited)
    interface = as_supertype(t, symbol.ancestors[(declaring_interface(t, symbol, inherited) or symbol).id])
    returns = UNUSED if wanted.type == VOID else Target(wanted.type, result_is_lifted(t, inherited))
    variables = generic_parts(t, wanted.type_parameters, with_constraints=False)[0]
    name = tree.generic(name_in(t, symbol, inherited), variables)
    head = (
        csharp_type(t, wanted.type, returns.admits_null),
        " ",
        base_type(t, interface) or csharp_type(t, interface),
        ".",
        name,
    )
    with t.inside(returns):
        parameters = plain_parameters(t, wanted)
        values = [t.locals[parameter.name].value for parameter in wanted.parameters]
        bindings = dict(t.table[method.owner].bindings(symbol.ancestors[method.owner]) or {})
        given = wanted.type_parameters or tuple(map(erasure, method.type_parameters))
        bindings.update(zip((each.name for each in method.type_parameters), given, strict=False))
        call = calls.Call(method, symbol.this, bindings, None, values, target=returns)
        result = calls.translated(t, call)
        code = result.code if returns is UNUSED else converted(t, result, returns).code
    if not is_property(t, inherited):
        is_expression = returns is not UNUSED or tree.discarded(code).parts == (code, ";")
        body: tuple[Part, ...] = (" => ", code, ";") if is_expression else (tree.block([tree.discarded(code)]),)
        return Node("member", (*head, tree.arguments_of(parameters), *override_clauses(t, wanted), *body))
    if setter_of(t, inherited):
        return Node("member", (*head, " { get => ", code, f"; set => {member_name(t, method)} = value; }}"))
    return Node("member", (*head, " => ", code, ";"))


def _filled_in(t: Translator, symbol: SourceClass, original: Member, default: Member) -> Node:
    """The override of what a base class had to declare abstract, and a default method implements."""
    wanted = seen_from(t, symbol, original)
    returns = UNUSED if wanted.type == VOID else Target(wanted.type, result_is_lifted(t, original))
    variables = generic_parts(t, wanted.type_parameters, with_constraints=False)[0]
    head = (
        "public override ",
        csharp_type(t, wanted.type, returns.admits_null),
        " ",
        tree.generic(name_in(t, symbol, original), variables),
    )
    with t.inside(returns):
        listed = () if is_property(t, original) else (tree.arguments_of(parameter_list(t, wanted)),)
        values = [t.locals[parameter.name].value for parameter in wanted.parameters]
        if default.owner in t.book.java:
            result = not_ported(t, default.name, values, wanted.type)
            code = tree.todo(f"This is a default method of {default.owner}, which C# leaves out.", result.code)
        else:
            site = symbol.ancestors[default.owner]
            bindings = {
                **(t.table[default.owner].bindings(site) or {}),
                **dict(zip((each.name for each in default.type_parameters), wanted.type_parameters, strict=False)),
            }
            code = calls.translated(
                t, calls.Call(default, site, bindings, Operand(tree.literal("base"), site), values)
            ).code
    return Node("member", (*head, *listed, " => ", code, ";"))


def _abstract(t: Translator, symbol: SourceClass, inherited: Member, modifiers: str) -> Node:
    wanted = seen_from(t, symbol, inherited)
    result = csharp_type(t, wanted.type, result_is_lifted(t, inherited))
    variables, constraints = generic_parts(t, wanted.type_parameters)
    head = (modifiers, result, " ", tree.generic(name_in(t, symbol, inherited), variables))
    if is_property(t, inherited):
        return Node("member", (*head, " { get; set; }" if setter_of(t, inherited) else " { get; }"))
    with t.inside(UNUSED):
        return Node("member", (*head, tree.arguments_of(parameter_list(t, wanted)), *constraints, ";"))


def _adapter(t: Translator, symbol: SourceClass) -> Iterator[Node]:
    """C# has lambdas for delegates only, so a functional interface gets a class that wraps one."""
    if (method := symbol.function) is None or method.type_parameters or not _takes_lambdas(t, symbol):
        return
    wanted = seen_from(t, symbol, method)
    result = csharp_type(t, wanted.type, result_is_lifted(t, method))
    with t.inside(UNUSED):
        parameters = parameter_list(t, replace(wanted, flags=ABSTRACT))
        call = tree.call(Node("free", ("function",)), *(t.locals[each.name].value.code for each in wanted.parameters))
    types = [part for parameter in parameters for part in parameter.parts[-3:-2] if isinstance(part, Node)]
    kind, types = ("Action", types) if wanted.type == VOID else ("Func", [*types, result])
    listed = () if is_property(t, method) else (tree.arguments_of(parameters),)
    body = Node("member", ("public ", result, " ", name_in(t, symbol, method), *listed, " => ", call, ";"))
    parents = [t.table[name] for name in list(symbol.ancestors)[1:]]
    is_hiding = any(isinstance(each, SourceClass) and each.function and _takes_lambdas(t, each) for each in parents)
    head = (
        f"public {'new ' * is_hiding}sealed class {ADAPTER}(",
        tree.generic(Imported("System", kind), types),
        " function) : ",
    )
    yield Node("member", (*head, csharp_type(t, symbol.this), tree.block([body])))


def _takes_lambdas(t: Translator, symbol: SourceClass) -> bool:
    if t.is_program:
        return any(t.solved(target).name == symbol.id for target in t.facts.targets.values())
    return t.survey.has_lambdas or not t.survey.is_whole or b"@FunctionalInterface" in (symbol.outline.node.text or b"")

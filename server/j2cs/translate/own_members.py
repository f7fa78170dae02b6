"""Uses of the project's own fields, methods and constructors."""

import re

from msgspec.structs import replace

from j2cs.catalog.declarations import ABSTRACT, FINAL, STATIC, VARIABLE, Member
from j2cs.java.attribution.overloads import formal_type, takes
from j2cs.java.relations import as_super, classes_of, converts, member_bindings, seen_through
from j2cs.java.source_class import SourceClass
from j2cs.java.symbols import ClassSymbol
from j2cs.java.types import OBJECT, UNKNOWN, VOID, erasure
from j2cs.syntax.parsing import text_of
from j2cs.translate import calls, constants, expansion, fitting, own_arguments, tree
from j2cs.translate.accessors import is_property, is_setter, property_for
from j2cs.translate.captures import instance_of, leading_arguments
from j2cs.translate.context import Translator
from j2cs.translate.families import alike, overridden_by
from j2cs.translate.library_bases import (
    HELD,
    base_heading,
    collection_interfaces,
    declaring_interface,
    held_base,
    inherited_name,
    is_collection,
    name_in_base,
    plain_base,
)
from j2cs.translate.lifting import result_is_lifted
from j2cs.translate.naming import default_body_name, marker_name, member_name, name_in, static_holder
from j2cs.translate.nulls import nulls_in
from j2cs.translate.operands import ACTS, READS, STABLE, UNUSED, Operand
from j2cs.translate.shapes import is_component, is_plain_enum
from j2cs.translate.signatures import as_declared, class_original
from j2cs.translate.spelling import pascal_case
from j2cs.translate.survey import remembered
from j2cs.translate.tree import Node
from j2cs.translate.type_mapping import base_type, concrete, csharp_type, denotable, variable_type

_THIS, _BASE = tree.literal("this"), tree.literal("base")


def is_own(t: Translator, call: "calls.Call") -> bool:
    """Whether the member is the project's, or a library's that one of the project's types has in Java's shape."""
    member = call.member
    if member.owner not in t.book.java:
        return True
    if _super_macro(t, call):
        return True
    site = _own_site(t, call) if member.kind != "constructor" else None
    if site is None or is_plain_enum(site) or inherited_name(t, site, member) is None:
        return False
    # A struct cannot say that a map has no such key, which the recipes do.
    is_lookup = member.type.kind == VARIABLE and "java.util.Map" in site.ancestors and t.is_value(call.result)
    return not is_lookup or call.target is UNUSED or (call.receiver is not None and call.receiver.code == _BASE)


def through_interface(t: Translator, call: "calls.Call") -> None:
    """Sends a call of an inherited library member to what has it in C#: an interface, or the instance that is held."""
    site = _own_site(t, call) if call.member.kind != "constructor" and call.member.owner != OBJECT.name else None
    if site is None:
        return
    receiver = call.receiver or implicit_receiver(t, call)
    code, given = _THIS if receiver.code == _BASE else receiver.code, concrete(t, denotable(t, call.site))
    if (parent := held_base(t, site)) and call.member.owner in parent.ancestors:
        call.site = as_super(t.table, given, parent.id) or parent.raw
        held = Node("free", (HELD,)) if code == _THIS else tree.member(code, HELD)
        call.receiver = Operand(held, call.site, receiver.effect)
        return
    if (parent := plain_base(t, site)) and is_collection(parent) and not base_heading(t, parent):
        call.site = as_super(t.table, given, parent.id) or parent.raw  # its own methods may hide .NET's
        call.receiver = Operand(tree.cast(csharp_type(t, call.site), code), call.site, receiver.effect)
        return
    named = alike(site, call.member) if call.member.kind == "method" else []
    for interface in collection_interfaces(t, site):
        if found := next(
            (each for each in interface.methods(call.member.name) if each in named and each.owner != OBJECT.name), None
        ):
            seen = as_super(t.table, given, interface.id) or interface.raw
            own = {each.name: (call.bindings or {}).get(each.name, erasure(each)) for each in found.type_parameters}
            call.bindings = {**(member_bindings(t.table, seen, found) or {}), **own}
            call.member, call.site = found, seen
            call.receiver = Operand(tree.cast(csharp_type(t, seen), code), seen, receiver.effect)
            return


def used(t: Translator, call: "calls.Call") -> Operand:
    result = _use(t, call)
    if name := _null_of_a_struct(t, call):
        t.lacking_null.add(denotable(t, (call.bindings or {}).get(name, UNKNOWN)).name)
        reason = f"This code uses null as a `{name}`, which is a struct here and has none: pass a nullable type."
        return replace(result, code=t.flagged(result.code, reason, call.java))
    return result


def constructor_arguments(t: Translator, call: "calls.Call") -> list[Node]:
    owner = t.table[call.member.owner]
    values = leading_arguments(t, owner, call.receiver) if isinstance(owner, SourceClass) else []
    if marker := marker_name(t, call.member):
        values.append(tree.new(Node("type", (csharp_type(t, concrete(t, call.site)), ".", marker))))
    return [*values, *(value.code for value in own_arguments.passed(t, call).values)]


def implicit_receiver(t: Translator, call: "calls.Call") -> Operand:
    return instance_of(t, call.site.name) or Operand(_THIS, UNKNOWN)


def _super_macro(t: Translator, call: "calls.Call") -> str:
    """For `super.method()`, where the method's recipe would call the override again."""
    if call.receiver is None or call.receiver.code != _BASE or call.member.owner not in t.book.java:
        return ""
    name = f"super{call.member.owner.rpartition('.')[2]}{pascal_case(call.member.name)}"
    return name if t.book.macro(name) else ""


def _own_site(t: Translator, call: "calls.Call") -> SourceClass | None:
    if call.member.flags & STATIC:
        return None
    if call.receiver is not None and call.receiver.code == _BASE and t.owner:
        return t.owner
    if call.receiver is not None and denotable(t, call.receiver.type).name in t.book.java:
        return None
    sites = classes_of(t.table, call.site)
    return next((each for each in sites if isinstance(each, SourceClass) and call.member.owner in each.ancestors), None)


def _null_of_a_struct(t: Translator, call: "calls.Call") -> str | None:
    if call.member.kind != "constructor" and not call.member.type_parameters:
        return None
    member, owner = call.member, t.table[call.member.owner]
    variables = owner.type_parameters if member.kind == "constructor" else member.type_parameters
    if not variables or not isinstance(owner, SourceClass):
        return None
    given = {variable.name: seen_through(variable, call.bindings) for variable in variables}
    if not (structs := [name for name, ref in given.items() if t.is_value(ref) and not t.is_lifted(ref)]):
        return None
    declarations = [each.node for each in owner.outline.members.get(member.name, ())]
    nodes = [owner.outline.node] if member.kind == "constructor" else declarations
    text, nullable = " ".join(map(text_of, nodes)), nulls_in(owner.outer.file.outline).names
    return next(
        (name for name in structs if "null" in text and nullable & set(re.findall(rf"\b{name} (\w+)", text))), None
    )


def _use(t: Translator, call: "calls.Call") -> Operand:
    member, result, owner = call.member, call.result, t.table[call.member.owner]
    if member.kind == "constructor":
        return Operand(tree.new(csharp_type(t, concrete(t, call.site)), *constructor_arguments(t, call)), result, ACTS)
    if member.kind == "field":
        return _field(t, call)
    if call.receiver and (macro := _super_macro(t, call)) and (found := expansion.macro(t, macro, [])):
        return Operand(found.code, result, ACTS)
    if owner.kind == "enum" and is_plain_enum(owner):
        values = own_arguments.passed(t, call).values
        found = expansion.macro(t, "enumValues" if member.name == "values" else "enumConstant", values, [owner.raw])
        return Operand(found.code, result, ACTS) if found else t.untranslated(call.java, "There is no recipe for this.")
    site = _own_site(t, call) if member.owner in t.book.java else None
    name = name_in(t, site, member) if site else member_name(t, member)
    is_nullable = (result_is_lifted(t, member) or t.may_be_null(result)) and name not in ("ToString", "Name")
    declared = as_declared(t, member)
    if is_property(t, member):
        is_fixed = is_component(owner, member) and (call.receiver is None or call.receiver.effect == STABLE)
        effect = STABLE if is_fixed else max(READS, call.receiver.effect if call.receiver else READS)
        value = Operand(
            _selected(t, call, name),
            result,
            effect,
            result_is_lifted(t, member) or t.may_be_null(result),
            api=member.id,
        )
    else:
        call.member = declared
        if declared.type_parameters and not member.type_parameters:  # it overrides a generic method by its erasure
            erased = {
                each.name: result if each == declared.type else erasure(each) for each in declared.type_parameters
            }
            call.bindings = {**(call.bindings or {}), **erased}
        passed = own_arguments.passed(t, call)
        call.member, codes = member, [value.code for value in passed.values]
        callee = _selected(t, call, name, passed.types)
        if is_setter(t, member):
            return Operand(tree.assignment(callee, codes[0]), VOID, ACTS, api=member.id)
        value = Operand(tree.call(callee, *codes), result, ACTS, is_nullable, api=member.id)
        if passed.is_dynamic and result != VOID:
            return own_arguments.late_result(t, value)
    if declared.type != member.type and call.target is not UNUSED:  # C# has the wider result of what it overrides
        return fitting.cast_to(t, replace(value, type=seen_through(declared.type, call.bindings)), result)
    return value


def _field(t: Translator, call: "calls.Call") -> Operand:
    member, result, owner = call.member, call.result, t.table[call.member.owner]
    if isinstance(owner, SourceClass):
        result = variable_type(t, result, owner.outline.node)
    is_fixed = member.flags & FINAL and (call.receiver is None or call.receiver.effect == STABLE)
    effect = STABLE if is_fixed else max(READS, call.receiver.effect if call.receiver else READS)
    is_constant = owner.kind == "enum" and member.flags & STATIC and member.flags & FINAL and member.type == owner.raw
    is_nullable = not is_constant and (result_is_lifted(t, property_for(t, member) or member) or t.may_be_null(result))
    value = Operand(_selected(t, call, member_name(t, member)), result, effect, is_nullable, api=member.id)
    known = constants.constant_field(t, member)
    return replace(value, constant=known.constant, natural=known.natural, nullable=False) if known else value


def _selected(t: Translator, call: "calls.Call", name: str, types: list[Node] | None = None) -> Node:
    member = call.member
    qualified = Node("syntax", tree.generic(name, types).parts) if types else name
    if member.flags & STATIC:
        holder = static_holder(t, member, name)
        return tree.member(holder, qualified) if holder else _unqualified(t, member, name, types)
    receiver = call.receiver or implicit_receiver(t, call)
    if member.kind == "method" and (other := _as_declarer(t, call, receiver)):
        if receiver.code != _BASE:
            return tree.member(other, qualified)
        if body := default_body_name(t, member):
            return tree.member(other, tree.generic(body, types or ()))
        return t.flagged(
            tree.member(other, qualified),
            "C# cannot name the inherited method here, so this is a virtual call.",
            call.java,
        )
    # Java's `this.` before a field is there for a parameter of the same name, which PascalCase sets apart.
    is_plain = call.receiver is None or (member.kind == "field" and name[0].isupper())
    return (
        _unqualified(t, member, name, types)
        if is_plain and receiver.code == _THIS and name.lstrip("@") not in t.locals and name != "field"
        else tree.member(receiver.code, qualified)
    )


def _unqualified(t: Translator, member: Member, name: str, types: list[Node] | None) -> Node:
    is_called = member.kind == "method" and not (is_property(t, member) or is_setter(t, member))
    return tree.generic(name, types or ()) if is_called else Node("free", (name,))


def _as_declarer(t: Translator, call: "calls.Call", receiver: Operand) -> Node | None:
    """The receiver as the type that declares the method, where C# would not find that method otherwise."""
    member, declarer = call.member, t.table[call.member.owner]
    sites = classes_of(t.table, receiver.type)
    if sites and receiver.code != _BASE and _is_ambiguous(t, sites, member):
        declarer = declaring_interface(t, sites[0], member) or declarer
        seen = concrete(t, as_super(t.table, concrete(t, denotable(t, receiver.type)), declarer.id) or declarer.raw)
        return tree.cast(base_type(t, seen) or csharp_type(t, seen), receiver.code)
    if not sites or (sites[0] is declarer and receiver.code != _BASE and not _is_outranked(t, call, sites[0])):
        return None
    if declarer.is_interface and not member.flags & ABSTRACT:  # a class does not inherit a default method in C#
        site = t.owner if receiver.code == _BASE and t.owner else sites[0]
        if (receiver.code != _BASE and any(each.is_interface for each in sites)) or name_in_base(
            t, site, member
        ) is not None:
            return None
        declarer = declaring_interface(t, site, member) or declarer
    elif receiver.code != _BASE and _is_outranked(t, call, sites[0]):
        declarer = t.table[_first_declared(t, member).owner]
    else:
        return None
    seen = as_super(t.table, concrete(t, denotable(t, receiver.type)), declarer.id) or declarer.raw
    return tree.cast(csharp_type(t, concrete(t, seen)), _THIS if receiver.code == _BASE else receiver.code)


def _is_ambiguous(t: Translator, sites: list[ClassSymbol], method: Member) -> bool:
    """Whether an interface has it from two others, neither of which extends the other."""
    if not all(site.is_interface for site in sites) or (len(sites) == 1 and sites[0].id == method.owner):
        return False
    same = [each for site in sites if method.owner in site.ancestors for each in alike(site, method)]
    same += [
        each
        for site in sites
        if method.owner not in site.ancestors
        for each in site.methods(method.name)
        if len(each.parameters) == len(method.parameters)
    ]
    owners = {
        found.id: found
        for each in same
        if t.table[each.owner].is_interface and (found := declaring_interface(t, sites[0], each))
    }
    return sum(not any(name in other.ancestors for other in owners.values() if other.id != name) for name in owners) > 1


def _is_outranked(t: Translator, call: "calls.Call", site: ClassSymbol) -> bool:
    """C# takes any overload that fits from a subclass before it looks at the base class's."""
    member, count = call.member, len(call.arguments)
    named = site.methods(member.name) if count else ()
    first = _first_declared(t, member).owner if len(named) > 1 else ""
    for rival in named if first and first not in t.book.java else ():
        owner = _first_declared(t, rival).owner
        if (
            owner != first
            and first in t.table[owner].ancestors
            and takes(rival, count)
            and member_name(t, rival) == member_name(t, member)
        ):
            wanted = [erasure(formal_type(rival, index, len(rival.parameters) != count)) for index in range(count)]
            if all(converts(t.table, call.parameter_type(index), ref, True) for index, ref in enumerate(wanted)):
                return True
    return False


@remembered
def _first_declared(t: Translator, method: Member) -> Member:
    """C# counts an override as its original."""
    original = class_original(t, method) if overridden_by(t, method) else None
    return _first_declared(t, original) if original and not t.table[original.owner].is_interface else method

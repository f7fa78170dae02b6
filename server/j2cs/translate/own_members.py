"""Uses of the project's own fields, methods and constructors."""

import re

from msgspec.structs import replace

from j2cs.catalog.declarations import ABSTRACT, FINAL, PRIMITIVE, STATIC, VARIABLE, Member
from j2cs.java.attribution.overloads import formal_type, takes
from j2cs.java.relations import as_super, classes_of, converts, seen_through
from j2cs.java.source_class import SourceClass
from j2cs.java.symbols import ClassSymbol
from j2cs.java.types import STRING, UNKNOWN, VOID, erasure
from j2cs.syntax.parsing import text_of
from j2cs.translate import calls, conversions, expansion, fitting, own_arguments, tree
from j2cs.translate.accessors import is_property, is_setter, property_for
from j2cs.translate.captures import instance_of, leading_arguments
from j2cs.translate.context import Translator
from j2cs.translate.families import alike, overridden_by
from j2cs.translate.library_bases import collection_interfaces, declaring_interface, inherited_name, name_in_base
from j2cs.translate.lifting import parameter_is_lifted, result_is_lifted
from j2cs.translate.naming import default_body_name, marker_name, member_name, name_in, pascal_case, static_holder
from j2cs.translate.nulls import nulls_in
from j2cs.translate.operands import ACTS, READS, STABLE, UNUSED, Operand, Target
from j2cs.translate.shapes import is_component, is_plain_enum
from j2cs.translate.signatures import as_declared, class_original
from j2cs.translate.survey import remembered
from j2cs.translate.tree import Node
from j2cs.translate.type_mapping import concrete, csharp_type, denotable, variable_type

__all__ = ["parameter_is_lifted", "result_is_lifted"]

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
    """The project's own collection has .NET's members only as its interface, so the call goes to that."""
    site = _own_site(t, call) if call.member.kind == "method" else None
    for interface in collection_interfaces(t, site) if site else ():
        named = alike(site, call.member) if site else []
        if found := next((each for each in interface.methods(call.member.name) if each in named), None):
            receiver = call.receiver or implicit_receiver(t, call)
            seen = as_super(t.table, concrete(t, denotable(t, call.site)), interface.id) or interface.raw
            code = tree.cast(csharp_type(t, seen), _THIS if receiver.code == _BASE else receiver.code)
            own = {
                variable.name: (call.bindings or {}).get(variable.name, erasure(variable))
                for variable in found.type_parameters
            }
            call.bindings = {
                **(t.table[found.owner].bindings(as_super(t.table, seen, found.owner) or seen) or {}),
                **own,
            }
            call.member, call.site, call.receiver = found, seen, Operand(code, seen, receiver.effect)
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


def constant_field(t: Translator, member: Member) -> Operand | None:
    """The initialiser of a field that is `const` in C#."""
    if member.flags & (STATIC | FINAL) != STATIC | FINAL or not (
        member.type.kind == PRIMITIVE or member.type == STRING
    ):
        return None
    if member.id not in t.field_values:
        t.field_values[member.id] = None  # initialisers may refer to each other in a circle
        owner = t.table[member.owner]
        for _, declarator in owner.outline.members.get(member.name, ()) if isinstance(owner, SourceClass) else ():
            if initialiser := declarator.child_by_field_name("value"):
                with t.inside(Target(UNKNOWN)):
                    t.locals = {}
                    value = conversions.converted(t, initialiser, Target(member.type))
                t.field_values[member.id] = value if value.constant is not None else None
    return t.field_values[member.id]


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
    sites = classes_of(t.table, call.site)
    return next((each for each in sites if isinstance(each, SourceClass) and call.member.owner in each.ancestors), None)


def _null_of_a_struct(t: Translator, call: "calls.Call") -> str | None:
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
    if (macro := _super_macro(t, call)) and (found := expansion.macro(t, macro, [])):
        return Operand(found.code, result, ACTS)
    if is_plain_enum(owner):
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
    known = constant_field(t, member)
    return replace(value, constant=known.constant, natural=known.natural, nullable=False) if known else value


def _selected(t: Translator, call: "calls.Call", name: str, types: list[Node] | None = None) -> Node:
    member = call.member
    qualified = Node("syntax", tree.generic(name, types).parts) if types else name
    alone = (
        tree.generic(name, types or ())
        if member.kind == "method" and not (is_property(t, member) or is_setter(t, member))
        else Node("free", (name,))
    )
    if member.flags & STATIC:
        holder = static_holder(t, member, name)
        return tree.member(holder, qualified) if holder else alone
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
        alone
        if is_plain and receiver.code == _THIS and name.lstrip("@") not in t.locals
        else tree.member(receiver.code, qualified)
    )


def _as_declarer(t: Translator, call: "calls.Call", receiver: Operand) -> Node | None:
    """The receiver as the type that declares the method, where C# would not find that method otherwise."""
    member, declarer = call.member, t.table[call.member.owner]
    sites = classes_of(t.table, receiver.type)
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

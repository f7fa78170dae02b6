"""Getters and setters, as properties."""

from msgspec.structs import replace

from j2cs.catalog.declarations import FINAL, Member
from j2cs.translate import tree
from j2cs.translate.accessors import getter_of, setter_of
from j2cs.translate.classes.methods import body_of, result_target
from j2cs.translate.classes.modifiers import is_open, method_access, method_modifiers
from j2cs.translate.classes.visibility import access
from j2cs.translate.context import Local, Translator
from j2cs.translate.families import declaration_of
from j2cs.translate.naming import default_body_name, member_name
from j2cs.translate.tree import Node, Part
from j2cs.translate.type_mapping import csharp_type

_WIDENING = ("private ", "internal ", "protected internal ", "public ")


def written_property(t: Translator, member: Member) -> list[Node]:
    """For a getter, or for a setter that its class overrides alone."""
    is_setter = bool(member.parameters)
    getter, setter = (None, member) if is_setter else (member, setter_of(t, member))
    accessors = [each for each in (getter, setter) if each]
    bodies = [_body(t, each) for each in accessors]
    modifiers = method_modifiers(t, member, bodies[0] is not None, any(is_open(t, each) for each in accessors))
    if "sealed" in modifiers and not all(each.flags & FINAL for each in accessors):
        modifiers = modifiers.replace("sealed ", "")
    head = (modifiers, _type(t, member), " ", member_name(t, member))
    words = ["set" if each.parameters else "get" for each in accessors]
    if getter and setter and (narrower := method_access(t, setter)) != method_access(t, getter):
        words[1] = f"{narrower}set"
    if bodies[0] is None:
        return [Node("member", (*head, f" {{ {'; '.join(words)}; }}"))]
    if words == ["get"] and (value := _sole_expression(bodies[0])):
        ending: tuple[Part, ...] = (" => ", *value, ";")
    else:
        ending = (tree.block([_accessor(word, body) for word, body in zip(words, bodies, strict=True) if body]),)
    if not setter and (other := default_body_name(t, member)):
        return [
            Node("member", (*head, f" => {other};")),
            Node("member", ("internal sealed ", head[1], " ", other, *ending)),
        ]
    return [Node("member", (*head, *ending))]


def auto_property(t: Translator, field: Member, getter: Member) -> list[Part]:
    """Without its initialiser. Whoever could set the field, or call its setter, can set it."""
    setter = setter_of(t, getter)
    writers = [*([method_access(t, setter)] if setter else ()), *[access(t, field)] * (not field.flags & FINAL)]
    writer = max(writers, key=_WIDENING.index, default="")
    is_as_open = bool(writer) and _WIDENING.index(writer) >= _WIDENING.index(method_access(t, getter))
    accessors = "get;" if not writer else "get; set;" if is_as_open else f"get; {writer}set;"
    modifiers = method_modifiers(t, getter, True, is_virtual=False)
    return [modifiers, _type(t, getter), " ", member_name(t, getter), f" {{ {accessors} }}"]


def _type(t: Translator, accessor: Member) -> Node:
    returns = result_target(t, getter_of(t, accessor) or accessor)
    return csharp_type(t, accessor.parameters[0].type if accessor.parameters else returns.type, returns.admits_null)


def _body(t: Translator, accessor: Member) -> Node | None:
    node = declaration_of(t, accessor)
    if node is None or node.child_by_field_name("body") is None:
        return None
    t.begin_member(node)
    with t.inside(result_target(t, accessor)):
        if not accessor.parameters:
            return body_of(t, accessor, node)
        name, declared = accessor.parameters[0].name, accessor.parameters[0].type
        is_lifted = result_target(t, getter_of(t, accessor) or accessor).admits_null
        variable = t.declare(name, declared, is_lifted or t.may_be_null(declared))
        given = Local(variable, replace(t.locals[name].value, code=Node("free", ("value",))))
        t.locals = {"value": given, **t.locals, name: given}  # the first makes a field of that name `this.value`
        return body_of(t, accessor, node)


def _accessor(word: str, body: Node) -> Node:
    value = _sole_expression(body)
    return Node("member", (word, body) if value is None else (word, " => ", *value, ";"))


def _sole_expression(body: Node) -> tuple[Part, ...] | None:
    if len(body.parts) != 1 or not isinstance(only := body.parts[0], Node) or only.kind != "statement":
        return None
    if type(only) is not Node or only.parts[-1] != ";":
        return None
    first = only.parts[0]
    if first == "return " and len(only.parts) == 3:
        return only.parts[1:2]
    is_expression = isinstance(first, Node) and len(only.parts) == 2
    return only.parts[:-1] if is_expression or first == "throw " else None

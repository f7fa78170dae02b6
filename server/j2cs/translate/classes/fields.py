"""Fields."""

from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import FINAL, STATIC, VARIABLE, Member
from j2cs.java.outline import modifiers_of
from j2cs.java.source_class import SourceClass
from j2cs.translate.accessors import property_for
from j2cs.translate.classes.annotations import attributes
from j2cs.translate.classes.initialisers import declared_fields, initial_value, is_moved
from j2cs.translate.classes.modifiers import hiding
from j2cs.translate.classes.properties import auto_property
from j2cs.translate.classes.visibility import access
from j2cs.translate.constants import constant_field
from j2cs.translate.context import Translator
from j2cs.translate.families import declaration_of
from j2cs.translate.lifting import result_is_lifted
from j2cs.translate.naming import member_name
from j2cs.translate.tree import Imported, Node, Part
from j2cs.translate.type_mapping import csharp_type, variable_type


def field_declarations(t: Translator, owner: SourceClass, node: JavaNode) -> list[Node]:
    lines: list[Node] = []
    for member, source in declared_fields(owner, node):
        getter = property_for(t, member)
        lines += attributes(t, (declaration_of(t, getter) if getter else None) or node)
        parts = auto_property(t, member, getter) if getter else _field(t, owner, member, node)
        if source and not is_moved(t, member, source):
            parts += [" = ", initial_value(t, member, source), ";"]
        elif not getter:
            parts.append(";")
        lines.append(Node("member", tuple(parts)))
    return lines


def _field(t: Translator, owner: SourceClass, member: Member, node: JavaNode) -> list[Part]:
    words, is_lifted = [modifier.type for modifier in modifiers_of(node)], result_is_lifted(t, member)
    if constant_field(t, member):
        kind = "const "
    else:
        kind = "static " * bool(member.flags & STATIC) + "readonly " * bool(member.flags & FINAL)
    # C# has `volatile` only for what it reads and writes in one step.
    is_small = member.type.name not in ("long", "double")
    is_struct = t.is_value(member.type) and member.type.name in t.book.java
    if (
        "volatile" in words
        and is_small
        and not (is_lifted or is_struct or member.type.kind == VARIABLE or t.is_optional(member.type))
    ):
        kind += "volatile "
    declared = csharp_type(t, variable_type(t, member.type, owner.outline.node), is_lifted)
    marks: list[Part] = ["[", Imported("System", "NonSerialized"), "] "] if "transient" in words else []
    return [*marks, access(t, member), hiding(t, member), kind, declared, " ", member_name(t, member)]

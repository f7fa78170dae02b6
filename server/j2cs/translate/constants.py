"""Which of the project's fields are `const` in C#."""

from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import FINAL, PRIMITIVE, STATIC, Member
from j2cs.java.attribution import attribute_file
from j2cs.java.attribution.walk import Walk
from j2cs.java.source_class import SourceClass
from j2cs.java.types import STRING, UNKNOWN
from j2cs.translate import conversions
from j2cs.translate.context import Translator
from j2cs.translate.operands import Operand, Target

_NEVER_CONSTANT = ("method_invocation", "object_creation_expression", "array_access", "null_literal")


def constant_field(t: Translator, member: Member) -> Operand | None:
    """The initialiser of such a field."""
    if member.flags & (STATIC | FINAL) != STATIC | FINAL or not (
        member.type.kind == PRIMITIVE or member.type == STRING
    ):
        return None
    if member.id not in t.field_values:
        t.field_values[member.id] = None  # initialisers may refer to each other in a circle
        owner = t.table[member.owner]
        for _, declarator in owner.outline.members.get(member.name, ()) if isinstance(owner, SourceClass) else ():
            initialiser = declarator.child_by_field_name("value")
            if isinstance(owner, SourceClass) and initialiser and initialiser.type not in _NEVER_CONSTANT:
                value = _evaluated(t, owner, member, initialiser)
                t.field_values[member.id] = value if value.constant is not None else None
    return t.field_values[member.id]


def _evaluated(t: Translator, owner: SourceClass, member: Member, initialiser: JavaNode) -> Operand:
    facts = t.facts
    is_attributed = owner.outer.file is t.file.scope and t.file.is_whole
    if not (is_attributed or initialiser.type.endswith("_literal")):
        walk = Walk(t.table, initialiser.byte_range, True)
        attribute_file(walk, owner.outer.file)
        t.facts = walk.facts or facts
    try:
        with t.inside(Target(UNKNOWN)):
            t.locals = {}
            return conversions.converted(t, initialiser, Target(member.type))
    finally:
        t.facts = facts

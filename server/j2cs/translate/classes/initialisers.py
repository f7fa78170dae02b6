"""Field initialisers and initialiser blocks, which run in Java's order."""

import re

from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import FINAL, STATIC, Member
from j2cs.java.outline import FIELDS, flags_of, name_of
from j2cs.java.source_class import SourceClass
from j2cs.syntax.parsing import operands, text_of
from j2cs.syntax.searching import descendants
from j2cs.translate import tree
from j2cs.translate.captures import captured_by
from j2cs.translate.companions import companion_parts
from j2cs.translate.constants import constant_field
from j2cs.translate.context import Translator
from j2cs.translate.conversions import converted
from j2cs.translate.lifting import result_is_lifted
from j2cs.translate.naming import member_name, own_type
from j2cs.translate.operands import UNUSED, Target
from j2cs.translate.spelling import class_name, companion_name
from j2cs.translate.statements import block_of
from j2cs.translate.survey import remembered
from j2cs.translate.tree import Imported, Node

_NEVER = 2**31
_INERT = ("literal", "true", "false")
_CALL = re.compile(r"(\bnew\s+)?\b(\w+)(?:\s*\.\s*\w+)*\s*(?:<[^()]*>)?\(")
_KEYWORDS = ("if", "for", "while", "switch", "catch", "return", "super", "this", "synchronized")


def declared_fields(owner: SourceClass, node: JavaNode) -> list[tuple[Member, JavaNode | None]]:
    return [
        (member, declarator.child_by_field_name("value"))
        for declarator in node.children_by_field_name("declarator")
        for member in [each for each in owner.declared(name_of(declarator)) if each.kind == "field"][:1]
    ]


def initial_value(t: Translator, member: Member, source: JavaNode) -> Node:
    with t.inside(UNUSED):
        return converted(t, source, Target(member.type, result_is_lifted(t, member))).code


def is_moved(t: Translator, member: Member, source: JavaNode) -> bool:
    """Whether the initialiser goes to a constructor, as all do after the first that must."""
    owner = t.table[member.owner]
    assert isinstance(owner, SourceClass)
    if member.flags & STATIC:
        return source.start_byte >= _first_moved_static(t, owner) and not constant_field(t, member)
    is_constant = member.flags & FINAL and source.type.endswith(_INERT)
    return not is_constant and source.start_byte >= _first_moved(t, owner)


def has_prologue(t: Translator, symbol: SourceClass) -> bool:
    """Whether its constructors must run initialisers."""
    return any(part.type == "block" for part in symbol.outline.parts) or any(
        is_moved(t, member, source) for member, source in _initialised(symbol, static=False)
    )


def prologue(t: Translator, symbol: SourceClass) -> list[Node]:
    lines = _statements(t, symbol, static=False)
    has_block = any(part.type == "block" for part in symbol.outline.parts)
    return [tree.block(lines)] if has_block and any(map(tree.declared_in, lines)) else lines


def static_constructor(t: Translator, symbol: SourceClass, in_companion: bool) -> list[Node]:
    """Its presence also makes .NET initialise the class on first use, as Java does, and no earlier."""
    aside = companion_parts(t, symbol)
    if aside and not in_companion:
        body = [_initialising(t, symbol)] if _has_static_effects(t, symbol) and not symbol.is_interface else []
        return [Node("member", ("static ", class_name(symbol), "()", tree.block(body)))] if body else []
    body = _statements(t, symbol, static=True)
    if not (body or _has_static_effects(t, symbol)) or (symbol.is_interface and not aside):
        return []
    if (parent := _parent(t, symbol)) and _has_static_effects(t, parent):
        body.insert(0, _initialising(t, parent))
    return [
        Node("member", ("static ", companion_name(symbol) if aside else class_name(symbol), "()", tree.block(body)))
    ]


def _initialising(t: Translator, symbol: SourceClass) -> Node:
    helpers = Node("type", (Imported("System.Runtime.CompilerServices", "RuntimeHelpers"),))
    handle = Node("access", ("typeof(", own_type(t, symbol, None), ").TypeHandle"))
    return tree.line(tree.call(tree.member(helpers, "RunClassConstructor"), handle), ";")


def _statements(t: Translator, symbol: SourceClass, static: bool) -> list[Node]:
    lines: list[Node] = []
    if (_first_moved_static if static else _first_moved)(t, symbol) == _NEVER:
        return lines
    outer = t.member, t.reassigned, t.rebound
    with t.inside(UNUSED):
        t.locals = dict(t.class_locals)
        for part in symbol.outline.parts:
            if part.type == ("static_initializer" if static else "block"):
                t.begin_member(part)
                lines += tree.flattened(block_of(t, operands(part)[-1] if static else part).parts)
            for member, source in declared_fields(symbol, part) if part.type in FIELDS else ():
                if source and bool(member.flags & STATIC) == static and is_moved(t, member, source):
                    t.begin_member(part)
                    name = member_name(t, member)
                    place = Node("free", (name,)) if static or name[0].isupper() else f"this.{name}"
                    lines.append(tree.line(place, " = ", initial_value(t, member, source), ";"))
    t.member, t.reassigned, t.rebound = outer
    return lines


@remembered
def _first_moved_static(t: Translator, symbol: SourceClass) -> int:
    if (parent := _parent(t, symbol)) and _has_static_effects(t, parent):
        return 0
    return next((part.start_byte for part in symbol.outline.parts if part.type == "static_initializer"), _NEVER)


@remembered
def _first_moved(t: Translator, symbol: SourceClass) -> int:
    """C# runs field initialisers before the base constructor, and without `this`."""
    first = next((part.start_byte for part in symbol.outline.parts if part.type == "block"), _NEVER)
    sources = [source for _, source in _initialised(symbol, static=False)]
    if sources and _is_overtaken(t, symbol):
        return 0
    return min(first, next((source.start_byte for source in sources if _needs_this(t, symbol, source)), _NEVER))


def _is_overtaken(t: Translator, symbol: SourceClass) -> bool:
    """Whether anything that Java runs before the class's initialisers could notice that they ran first."""
    for each in (t.table[name] for name in symbol.ancestors):
        if not isinstance(each, SourceClass) or each.is_interface:
            continue
        for part in each.outline.parts:
            if part.type == "constructor_declaration" and (body := part.child_by_field_name("body")):
                early = (
                    operands(body)
                    if each is not symbol
                    else [s for s in operands(body)[:1] if s.type.startswith("explicit")]
                )
            else:
                is_early = part.type == "block" or (part.type in FIELDS and not flags_of(part) & STATIC)
                early = [part] if is_early and each is not symbol else []
            if any(
                _may_act(each, text := text_of(node)) or re.search(r"\+\+|--|[(,=]\s*this\s*[,);]", text)
                for node in early
            ):
                return True
    return False


def _needs_this(t: Translator, symbol: SourceClass, source: JavaNode) -> bool:
    if source.type.endswith(_INERT) or not re.search(rb"\b[A-Za-z_$]", source.text or b""):  # a table may be huge
        return False
    found = list(descendants(source))
    names = [node for node in found if node.type == "identifier"]
    types = [node.child_by_field_name("type") for node in found if node.type == "object_creation_expression"]
    taken = captured_by(t, symbol)
    selections = [
        each for name in names if (each := t.facts.selections.get(name.id)) and not each.member.flags & STATIC
    ]
    around = {each.id for each in symbol.scope.enclosing_classes()}
    is_own = any(each.site.name in around and each.member.kind != "constructor" for each in selections)
    created = [t.table.classes.get(t.written_type(written).name) for written in types]
    return (
        any(node.type in ("this", "super", "class_body") for node in found)
        or is_own
        or any(text_of(name) in taken.variables for name in names)
        or any(isinstance(each, SourceClass) and any(captured_by(t, each)) for each in created)
    )


def _initialised(symbol: SourceClass, static: bool) -> list[tuple[Member, JavaNode]]:
    fields = (pair for part in symbol.outline.parts if part.type in FIELDS for pair in declared_fields(symbol, part))
    return [(member, source) for member, source in fields if source and bool(member.flags & STATIC) == static]


def _parent(t: Translator, symbol: SourceClass) -> SourceClass | None:
    parent = t.table.find(symbol.supertypes[0].name) if symbol.supertypes and not symbol.is_interface else None
    return parent if isinstance(parent, SourceClass) else None


@remembered
def _has_static_effects(t: Translator, symbol: SourceClass) -> bool:
    """Whether initialising the class may be noticed: it runs a block, or calls the project's own methods."""
    if any(part.type == "static_initializer" for part in symbol.outline.parts):
        return True
    sources = [source for _, source in _initialised(symbol, static=True)]
    return any(source.type == "method_invocation" and _may_act(symbol, text_of(source)) for source in sources)


def _may_act(symbol: SourceClass, code: str) -> bool:
    """Whether it calls anything but the constructors and the static methods of libraries."""
    for _, name in _CALL.findall(code):
        named = symbol.find_type(name) if name[0].isupper() else None
        is_library = named is not None and named.name in symbol.table.catalog and name != "System"
        if not is_library and (name not in _KEYWORDS or re.search(r"\b(?:this|super)\s*\.\s*\w+\s*\(", code)):
            return True
    return False

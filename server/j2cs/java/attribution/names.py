"""Variables, fields, `this`, and names that may be a type or a package (JLS 6.5)."""

from tree_sitter import Node

from j2cs.catalog.declarations import ARRAY, NAMED, Member, TypeRef
from j2cs.java.attribution.walk import Walk, expression
from j2cs.java.relations import classes_of, member_bindings, seen_through
from j2cs.java.scopes import Scope
from j2cs.java.type_names import follows_dangling_dot, select_type
from j2cs.java.types import INT, MISSING, OBJECT, PACKAGE, UNKNOWN, upper_bound
from j2cs.syntax.parsing import text_of

_TYPE_NODES = frozenset(["type_identifier", "generic_type", "array_type", "scoped_type_identifier", "annotated_type"])


@expression("identifier")
def identifier(walk: Walk, node: Node, scope: Scope) -> TypeRef:
    return _variable(walk, node, text_of(node), scope) or UNKNOWN


@expression("field_access")
def field_access(walk: Walk, node: Node, scope: Scope) -> TypeRef:
    meaning, is_value = qualifier(walk, node, scope)
    return meaning if is_value else UNKNOWN


@expression("this")
def this(walk: Walk, node: Node, scope: Scope) -> TypeRef:
    return scope.owner.this if scope.owner else UNKNOWN


@expression("super")
def superclass(walk: Walk, node: Node, scope: Scope) -> TypeRef:
    return scope.owner.supertypes[0] if scope.owner and scope.owner.supertypes else UNKNOWN


def qualifier(walk: Walk, node: Node, scope: Scope) -> tuple[TypeRef, bool]:
    """What stands before a dot, and whether it is a value rather than a type or a package."""
    kind = node.type
    if kind == "identifier":
        name = text_of(node)
        if variable := _variable(walk, node, name, scope):
            return variable, True
        meaning = scope.find_type(name) or TypeRef(name, (), PACKAGE)
        walk.note_type(node, meaning, scope)
        return meaning, False
    if kind == "field_access":
        return _selected(walk, node, scope)
    if kind in _TYPE_NODES:
        return walk.read_type(node, scope), False
    return walk.type_of(node, scope), True


def type_name(walk: Walk, node: Node, scope: Scope) -> TypeRef:
    """What the grammar reads as an expression where only a type can stand, so that no variable hides it."""
    before_dot, name = node.child_by_field_name("object"), node.child_by_field_name("field")
    if before_dot and name:
        meaning = select_type(type_name(walk, before_dot, scope), text_of(name), scope)
    elif node.type == "identifier":
        meaning = scope.find_type(text_of(node)) or TypeRef(text_of(node), (), PACKAGE)
    else:
        return qualifier(walk, node, scope)[0]
    walk.note_type(name or node, meaning, scope)
    return meaning


def receiver(walk: Walk, node: Node, before_dot: Node, scope: Scope) -> tuple[TypeRef, bool]:
    """The qualifier of a call or a field access, which may go on with `.super`."""
    meaning, is_value = qualifier(walk, before_dot, scope)
    if not is_value and (third := node.child(2)) is not None and third.type == "super":
        return qualified_super(walk, meaning, scope), True
    return meaning, is_value


def qualified_super(walk: Walk, named: TypeRef, scope: Scope) -> TypeRef:
    for owner in scope.enclosing_classes():
        if owner.id == named.name:
            return owner.supertypes[0] if owner.supertypes else OBJECT
        if named.name in owner.ancestors:
            return owner.ancestors[named.name]
    return UNKNOWN


def field_of(walk: Walk, site: TypeRef, name_node: Node) -> TypeRef | None:
    name = text_of(name_node)
    for symbol in classes_of(walk.table, site):
        if field := symbol.field(name):
            return _use_field(walk, name_node, field, site)
    return INT if name == "length" and upper_bound(site).kind == ARRAY else None


def _selected(walk: Walk, node: Node, scope: Scope) -> tuple[TypeRef, bool]:
    before_dot, name = node.child_by_field_name("object"), node.child_by_field_name("field")
    if before_dot is None or name is None:
        return UNKNOWN, True
    site, is_value = receiver(walk, node, before_dot, scope)
    if name.type in ("this", "super") and not is_value:
        if name.type == "super":
            return qualified_super(walk, site, scope), True
        return walk.table[site.name].this if site.kind == NAMED else UNKNOWN, True
    if found := field_of(walk, site, name):
        return found, True
    if not is_value and (meaning := select_type(site, text_of(name), scope)).kind != MISSING:
        walk.note_type(name, meaning, scope)
        return meaning, False
    if follows_dangling_dot(before_dot, name):
        return qualifier(walk, name, scope)
    return UNKNOWN, True


def _variable(walk: Walk, node: Node, name: str, scope: Scope) -> TypeRef | None:
    around = scope
    while True:
        if local := around.variables.get(name):
            if walk.facts:
                walk.facts.variables[node.id] = local
            return local
        if around.owner is None:
            break
        if field := around.owner.field(name):
            return _use_field(walk, node, field, around.owner.this)
        around = around.owner.outer
    if imported := scope.file.imported_field(name):
        return _use_field(walk, node, imported, OBJECT)
    return None


def _use_field(walk: Walk, name: Node, field: Member, site: TypeRef) -> TypeRef:
    walk.note_member(name, field, "field", site)
    return seen_through(field.type, member_bindings(walk.table, site, field))

"""Method calls (JLS 15.12)."""

from tree_sitter import Node

from j2cs.catalog.declarations import ARRAY, PUBLIC, Member, TypeRef
from j2cs.catalog.java import CONSTRUCTOR, member_id
from j2cs.catalog.uses import Use
from j2cs.java.attribution import names
from j2cs.java.attribution.overloads import apply, candidates_at, choose, complete_blindly, note_choice
from j2cs.java.attribution.values import Choice, Value
from j2cs.java.attribution.walk import Walk, expression, statement
from j2cs.java.relations import MAYBE, YES, classes_of, is_unclear, methods_of
from j2cs.java.scopes import Scope
from j2cs.java.stand_ins import SUPER_CALL, THIS_CALL
from j2cs.java.types import INT, NULL, OBJECT, STRING, UNKNOWN, class_of, erasure, extends, upper_bound
from j2cs.syntax.parsing import operands, text_of

# Every object has these, whatever library it comes from.
_OBJECT_RESULTS = {"toString": STRING, "hashCode": INT, "getClass": class_of(extends(OBJECT))}


@expression("method_invocation")
def method_invocation(walk: Walk, node: Node, scope: Scope) -> Value:
    chain = []  # a loop, since generated chains outgrow the stack
    before_dot = node.child_by_field_name("object")
    while before_dot is not None and before_dot.type == "method_invocation":
        chain.append(node)
        node, before_dot = before_dot, before_dot.child_by_field_name("object")
    result = _call(walk, node, names.receiver(walk, node, before_dot, scope)[0] if before_dot else None, scope)
    while chain:
        result = _call(walk, chain.pop(), walk.complete(result), scope)
    return result


@statement("explicit_constructor_invocation")
def constructor_call(walk: Walk, node: Node, scope: Scope) -> None:
    walk.type_of(node.child_by_field_name("object"), scope)
    if keyword := node.child_by_field_name("constructor"):
        _call_constructor(walk, keyword, keyword.type == "super", arguments_of(walk, node, scope), scope)


def arguments_of(walk: Walk, call: Node, scope: Scope) -> list[Value]:
    arguments = call.child_by_field_name("arguments")
    if arguments is None or not arguments.named_child_count:
        return []
    return [walk.value(argument, scope) for argument in arguments.named_children if not argument.is_extra]


def type_arguments_of(walk: Walk, node: Node | None, scope: Scope) -> list[TypeRef]:
    return [walk.read_type(argument, scope) for argument in operands(node)] if node else []


def refined_result(method: Member, site: TypeRef) -> TypeRef | None:
    """The two methods whose result depends on the receiver's own type."""
    if method.owner == OBJECT.name:
        if method.name == "getClass":
            return class_of(extends(erasure(site)))
        if method.name == "clone" and upper_bound(site).kind == ARRAY:
            return site
    return None


def _call(walk: Walk, node: Node, site: TypeRef | None, scope: Scope) -> Value:
    name_node = node.child_by_field_name("name")
    arguments = arguments_of(walk, node, scope)
    name = text_of(name_node) if name_node else ""
    if site is None and name_node and name in (SUPER_CALL, THIS_CALL):
        _call_constructor(walk, name_node, name == SUPER_CALL, arguments, scope)
        return UNKNOWN
    for argument in arguments:
        if type(argument) is not TypeRef:  # what it fits depends on more than a type
            site, choice, unclear = _look_up(walk, site, name, arguments, scope, are_types=False)
            break
    else:
        key = (site, name, scope.owner, *arguments)
        if (known := walk.lookups.get(key)) is None:
            known = walk.lookups[key] = _look_up(walk, site, name, arguments, scope, are_types=True)
        site, choice, unclear = known
    if choice is None or name_node is None or (unclear and not _stands_despite_missing(walk, choice)):
        complete_blindly(walk, arguments)
        if name_node and walk.focus and choice is None and not walk.skips(name_node):
            _note_foreign(walk, name_node, site, arguments, scope)
        return UNKNOWN if arguments else _OBJECT_RESULTS.get(name, UNKNOWN)
    method = choice.contenders[0].member
    refined = refined_result(method, site)
    note_choice(walk, name_node, choice, "call", site)
    written = node.child_by_field_name("type_arguments")
    explicit = type_arguments_of(walk, written, scope) if written else ()
    return refined or apply(walk, name_node, choice, arguments, explicit)


def _look_up(
    walk: Walk, site: TypeRef | None, name: str, arguments: list[Value], scope: Scope, are_types: bool
) -> tuple[TypeRef, Choice | None, bool]:
    """The receiver, the choice if any method has that name, and whether a missing library may supply more."""
    if site is None:
        site, methods, unclear = _unqualified(name, scope)
    else:
        methods, unclear = methods_of(walk.table, site, name), is_unclear(walk.table, site)
    if not methods:
        return site, None, unclear
    key = None
    if are_types and len(methods) > 1 and len(ids := [m.id for m in methods if m.flags & PUBLIC]) == len(methods):
        key = (site, unclear, *ids, *arguments)
    if (choice := walk.choices.get(key) if key else None) is None:
        choice = choose(walk, candidates_at(walk, site, methods, scope), arguments, not unclear)
        if key:
            walk.choices[key] = choice
    return site, choice, unclear


def _note_foreign(walk: Walk, name: Node, site: TypeRef, arguments: list[Value], scope: Scope) -> None:
    """A method of an imported class that we lack. One in the project's own packages is just not indexed yet."""
    outline, method = scope.file.outline, text_of(name)
    if name.prev_sibling is None:
        owner = outline.static_imports.get(method, [""])[0]
    else:
        owner = upper_bound(site).name if upper_bound(site).name in outline.imports.values() else ""
    if owner and owner.split(".")[:2] != outline.package.split(".")[:2] and not scope.file.find_qualified(owner):
        known = [erasure(a) if isinstance(a, TypeRef) and a not in (UNKNOWN, NULL) else TypeRef("?") for a in arguments]
        walk.uses.append(Use(name.start_byte, name.end_byte, member_id(owner, method, known), "foreign"))


def _stands_despite_missing(walk: Walk, choice: Choice) -> bool:
    """A missing superclass may declare the method that is really meant."""
    is_own = choice.contenders[0].member.owner not in walk.table.catalog
    return choice.certainty == YES or (choice.certainty == MAYBE and is_own)


def _unqualified(name: str, scope: Scope) -> tuple[TypeRef, list[Member], bool]:
    unclear = False
    for owner in scope.enclosing_classes():
        unclear = unclear or owner.is_incomplete
        if methods := owner.methods(name):
            return owner.this, methods, unclear
    methods, may_be_missing = scope.file.imported_methods(name)
    return OBJECT, methods, may_be_missing or (unclear and name not in scope.file.outline.static_imports)


def _call_constructor(walk: Walk, keyword: Node, is_super: bool, arguments: list[Value], scope: Scope) -> None:
    site = walk.complete((names.superclass if is_super else names.this)(walk, keyword, scope))
    constructors = [member for symbol in classes_of(walk.table, site) for member in symbol.declared(CONSTRUCTOR)]
    if not constructors:
        complete_blindly(walk, arguments)
        return
    choice = choose(walk, candidates_at(walk, site, constructors, scope), arguments)
    note_choice(walk, keyword, choice, "new", site)
    walk.complete(apply(walk, keyword, choice, arguments))

"""Files, classes and their members."""

from tree_sitter import Node

from j2cs.catalog.declarations import ARRAY, NAMED, TypeRef
from j2cs.catalog.java import CONSTRUCTOR
from j2cs.catalog.uses import Use
from j2cs.java.attribution.calls import arguments_of
from j2cs.java.attribution.overloads import apply, candidates_at, choose, complete_blindly, note_choice
from j2cs.java.attribution.walk import Walk, statement
from j2cs.java.outline import ANNOTATIONS, FIELDS, METHODS, TYPE_KINDS, ClassOutline, modifiers_of, name_of, path_of
from j2cs.java.relations import classes_of
from j2cs.java.scopes import FileScope, Scope
from j2cs.java.source_class import SourceClass
from j2cs.java.type_names import dimensions_of, parameters_of, read_type_parameters, select_type
from j2cs.java.types import PACKAGE, UNKNOWN, VOID, array_of
from j2cs.syntax.parsing import operands, text_of


def attribute_file(walk: Walk, file: FileScope) -> list[Use]:
    outline = file.outline
    scope = Scope(file)
    for part in outline.top.parts:
        if not walk.skips(part):
            if part.type == "import_declaration":
                _import(walk, part, scope)
            elif part.type in TYPE_KINDS and not outline.is_compact:
                attribute_class(walk, _class_at(part, file.classes.get(name_of(part)), scope))
            elif part.type == "package_declaration":
                for annotation in part.named_children[:-1]:
                    walk.execute(annotation, scope)
    # Statements outside any class are a compact source file, or a snippet.
    implicit = SourceClass("$Main", outline.top, scope)
    _members(walk, implicit, [part for part in outline.top.parts if _is_loose(part, outline.is_compact)])
    # A constructor's use replaces that of its type's name.
    return sorted({use.start: use for use in walk.uses}.values(), key=lambda use: use.start)


def attribute_anonymous_class(walk: Walk, body: Node, base: TypeRef, scope: Scope) -> TypeRef:
    symbol = SourceClass(_local_id(body, scope), ClassOutline(body, body, "class"), scope.nested(), base=base)
    _members(walk, symbol, symbol.outline.parts)
    return symbol.raw


@statement(*TYPE_KINDS)
def local_class(walk: Walk, node: Node, scope: Scope) -> None:
    class_id = _local_id(node, scope)
    scope.types = scope.types | {name_of(node): TypeRef(class_id)}
    symbol = SourceClass(class_id, ClassOutline.of(node), scope.nested())
    if not walk.skips(node):
        attribute_class(walk, symbol)


def attribute_class(walk: Walk, symbol: SourceClass) -> None:
    node = symbol.outline.node
    annotate(walk, node, symbol.scope)
    read_type_parameters(node.child_by_field_name("type_parameters"), symbol.outer, walk.note_type)
    for supertype in symbol.supertype_nodes():
        walk.read_type(supertype, symbol.header_scope)
    declare_parameters(walk, node, symbol.scope.nested())
    _members(walk, symbol, symbol.outline.parts)


def annotate(walk: Walk, declaration: Node, scope: Scope) -> None:
    for modifier in modifiers_of(declaration):
        if modifier.type in ANNOTATIONS:
            annotation(walk, modifier, scope)


@statement(*ANNOTATIONS)
def annotation(walk: Walk, node: Node, scope: Scope) -> None:
    declared = classes_of(walk.table, walk.read_type(node.child_by_field_name("name"), scope))
    arguments = node.child_by_field_name("arguments")
    for argument in operands(arguments) if arguments else ():
        if key := argument.child_by_field_name("key"):
            for element in declared[0].declared(text_of(key)) if declared else ():
                walk.note_member(key, element, "field")
        walk.execute(argument.child_by_field_name("value") if key else argument, scope)


def declare_parameters(walk: Walk, declaration: Node, scope: Scope) -> None:
    for parameter in parameters_of(declaration.child_by_field_name("parameters")):
        annotate(walk, parameter.node, scope)
        scope.variables[parameter.name] = array_of(walk.read_type(parameter.type, scope), parameter.dimensions)


def _members(walk: Walk, owner: SourceClass, parts: list[Node]) -> None:
    if walk.facts:
        walk.facts.classes[owner.outline.node.id] = owner
    with walk.body(UNKNOWN):
        for part in parts:
            if walk.skips(part):
                continue
            kind = part.type
            if kind in METHODS or kind in ("constructor_declaration", "compact_constructor_declaration"):
                _method(walk, part, owner)
            elif kind in FIELDS:
                _field(walk, part, owner.scope)
            elif kind in TYPE_KINDS:
                attribute_class(walk, _class_at(part, owner.nested_class(name_of(part)), owner.scope))
            elif kind == "enum_constant":
                _enum_constant(walk, part, owner)
            else:
                walk.execute(part, owner.scope.nested())


def _method(walk: Walk, node: Node, owner: SourceClass) -> None:
    variables = read_type_parameters(node.child_by_field_name("type_parameters"), owner.scope, walk.note_type)
    scope = owner.scope.with_types(variables)
    annotate(walk, node, scope)
    declare_parameters(walk, node, scope)
    if node.type == "compact_constructor_declaration":
        scope.variables.update({component.name: component.type for component in owner.components})
    written, name = node.child_by_field_name("type"), node.child_by_field_name("name")
    walk.returns = array_of(walk.read_type(written, scope), dimensions_of(node)) if written else VOID
    if name and written and walk.focus is not None and (member := owner.member_at(node)):
        walk.note_member(name, member, "override")
    for child in node.named_children:
        kind = child.type
        if kind == "throws":
            for thrown in operands(child):
                walk.read_type(thrown, scope)
        elif kind in ("block", "constructor_body") or kind in ANNOTATIONS:
            walk.execute(child, scope)
    walk.execute(node.child_by_field_name("value"), scope)


def _field(walk: Walk, node: Node, scope: Scope) -> None:
    annotate(walk, node, scope)
    declared = walk.read_type(node.child_by_field_name("type"), scope)
    for declarator in node.children_by_field_name("declarator"):
        target = array_of(declared, dimensions_of(declarator))
        initialise(walk, declarator.child_by_field_name("value"), target, scope)


def _enum_constant(walk: Walk, node: Node, owner: SourceClass) -> None:
    scope = owner.scope
    annotate(walk, node, scope)
    arguments = arguments_of(walk, node, scope)
    if constructors := candidates_at(walk, owner.raw, owner.declared(CONSTRUCTOR), scope):
        choice = choose(walk, constructors, arguments)
        note_choice(walk, node, choice, "new", owner.raw)
        walk.complete(apply(walk, node, choice, arguments))
    else:
        complete_blindly(walk, arguments)
    if body := node.child_by_field_name("body"):
        attribute_anonymous_class(walk, body, owner.raw, scope)


def _import(walk: Walk, node: Node, scope: Scope) -> None:
    first, *rest = path_of(node) or [node]
    meaning = TypeRef(text_of(first), (), PACKAGE)
    for segment in rest:
        name = text_of(segment)
        if meaning.kind == NAMED:
            symbol = walk.table[meaning.name]
            if methods := symbol.methods(name):
                walk.note_member(segment, methods[0], "reference", exact=len(methods) == 1)
            elif field := symbol.field(name):
                walk.note_member(segment, field, "field")
        meaning = select_type(meaning, name, scope)
        walk.note_type(segment, meaning, scope)


def _class_at(node: Node, named: SourceClass | None, scope: Scope) -> SourceClass:
    """The class of that name, unless the name is declared twice."""
    if named and named.outline.node == node:
        return named
    return SourceClass(_local_id(node, scope), ClassOutline.of(node), scope)


def _is_loose(part: Node, is_compact: bool) -> bool:
    return (
        is_compact
        if part.type in TYPE_KINDS
        else not part.type.endswith(("import_declaration", "package_declaration", "module_declaration"))
    )


def _local_id(node: Node, scope: Scope) -> str:
    return f"{scope.owner.top_level if scope.owner else ''}${node.start_byte}"


def initialise(walk: Walk, value: Node | None, target: TypeRef, scope: Scope) -> None:
    if value is None or walk.skips(value):
        return
    if value.type != "array_initializer":
        walk.type_of(value, scope, target)
        return
    element = target.args[0] if target.kind == ARRAY else UNKNOWN
    for item in value.named_children:
        initialise(walk, item, element, scope)

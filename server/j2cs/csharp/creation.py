"""`new`, initialisers, collection expressions, tuples and attributes."""

from tree_sitter import Node

from j2cs.catalog.declarations import ARRAY, TypeRef
from j2cs.catalog.dotnet import CONSTRUCTOR, TUPLE
from j2cs.csharp.access import arguments, call, index, member
from j2cs.csharp.binder import Binder, rule
from j2cs.csharp.conversions import MAYBE, NO, YES, span_rank
from j2cs.csharp.inference import Inference, Pending, Value
from j2cs.csharp.members import identical
from j2cs.csharp.nodes import child_of_type, children_of_type, name_of
from j2cs.csharp.overloads import Argument
from j2cs.csharp.own import base_types
from j2cs.csharp.types import (
    ANONYMOUS,
    OBJECT,
    SPAN,
    SPANS,
    STRING,
    UNKNOWN,
    Labelled,
    array_of,
    bounded,
    tuple_of,
    without_nullable,
)
from j2cs.syntax.parsing import operands


class TargetTyped(Pending):
    """`new(...)`, or the braces that initialise an array."""

    def __init__(self, binder: Binder, node: Node) -> None:
        self._binder = binder
        self._node = node
        self._locals = binder.locals  # a switch arm's variables are gone by the time that its target is known

    def finish(self, target: TypeRef) -> TypeRef:
        target = without_nullable(target)
        outer, self._binder.locals = self._binder.locals, self._locals
        if self._node.type == "initializer_expression":
            _initialise(self._binder, target, self._node)
        else:
            _create(self._binder, target, self._node, self._node.children[0])
        self._binder.locals = outer
        return target


class Collection(Pending):
    def __init__(self, binder: Binder, node: Node) -> None:
        self._binder = binder
        self._elements: list[Value] = []
        for wrapper in children_of_type(node, "collection_element"):
            element = wrapper.children[0]
            value = binder.value(element.children[-1]) if element.child_count else UNKNOWN
            spread = element.type == "spread_element"
            self._elements.append(binder.members.element(binder.finish(value)) if spread else value)

    def finish(self, target: TypeRef) -> TypeRef:
        element = self._element(target)
        for value in self._elements:
            self._binder.finish(value, element)
        return target

    def converts_to(self, target: TypeRef) -> int:
        target = without_nullable(target)
        ancestors = self._binder.symbols.ancestors(target)
        if target == STRING or not (target.name in SPANS or "System.Collections.IEnumerable" in ancestors):
            return MAYBE if UNKNOWN.name in ancestors else NO
        if not target.args and self._binder.symbols.kind(target) == "interface":
            return NO
        element = self._element(target)
        return min((self._binder.overloads.converts(value, element) for value in self._elements), default=YES)

    def infer(self, parameter: TypeRef, inference: Inference) -> None:
        for value in self._elements:
            inference.add(value if isinstance(value, TypeRef) else UNKNOWN, self._element(parameter))

    def prefers(self, first: TypeRef, second: TypeRef) -> int:
        mine, theirs = self._element(first), self._element(second)
        if identical(mine, theirs):
            return (span_rank(first) > span_rank(second)) - (span_rank(first) < span_rank(second))
        preferences = {self._binder.overloads.prefers(value, mine, theirs) for value in self._elements}
        return (1 in preferences) - (-1 in preferences)

    def _element(self, target: TypeRef) -> TypeRef:
        return self._binder.members.element(without_nullable(target))


class OpenTuple(Pending):
    """A tuple with an element that needs a target."""

    def __init__(self, binder: Binder, values: list[Value], labels: list[str]) -> None:
        self._binder = binder
        self._values = values
        self._labels = labels

    def finish(self, target: TypeRef) -> TypeRef:
        targets = deconstruct(self._binder, target, len(self._values))
        return tuple_of(map(self._binder.finish, self._values, targets), self._labels)

    def converts_to(self, target: TypeRef) -> int:
        return YES if without_nullable(target).name in (f"{TUPLE}{len(self._values)}", OBJECT.name) else NO

    def infer(self, parameter: TypeRef, inference: Inference) -> None:
        types = [value if isinstance(value, TypeRef) else UNKNOWN for value in self._values]
        inference.add(tuple_of(types, self._labels), parameter)


def deconstruct(binder: Binder, type_: TypeRef, count: int) -> list[TypeRef]:
    type_ = without_nullable(type_)
    if type_.name in (f"{TUPLE}{count}", f"System.Tuple`{count}"):
        return list(type_.args)
    methods = binder.members.named(type_, "Deconstruct")
    return next((method.parameters for method in methods if len(method.parameters) == count), [UNKNOWN] * count)


@rule("implicit_object_creation_expression", "initializer_expression")
def _target_typed(binder: Binder, node: Node) -> Value:
    return TargetTyped(binder, node)


@rule("collection_expression")
def _collection(binder: Binder, node: Node) -> Value:
    return Collection(binder, node)


@rule("object_creation_expression", "array_creation_expression", "stackalloc_expression")
def _creation(binder: Binder, node: Node) -> Value:
    written = node.child_by_field_name("type")
    created = binder.type(written)
    if created.kind != ARRAY:
        _create(binder, created, node, _last_identifier(written))
        return created
    while written and written.type in ("array_type", "nullable_type"):
        rank = written.child_by_field_name("rank")
        binder.walk(rank.named_children if rank else ())
        written = written.child_by_field_name("type")
    _initialise(binder, created, child_of_type(node, "initializer_expression"))
    return TypeRef(SPAN, created.args) if node.type == "stackalloc_expression" else created


@rule("implicit_array_creation_expression", "implicit_stackalloc_expression")
def _implicit_array(binder: Binder, node: Node) -> Value:
    rank = 1 + sum(child.type == "," for child in node.children)
    elements = [node.children[-1]]
    for _ in range(rank):
        elements = [element for row in elements for element in operands(row)]
    values = [binder.value(element) for element in elements]
    element = binder.conversions.common(value for value in values if isinstance(value, TypeRef))
    for value in values:
        binder.finish(value, element)
    if node.type == "implicit_stackalloc_expression":
        return TypeRef(SPAN, (element,))
    return array_of(bounded(element), rank)


@rule("anonymous_object_creation_expression")
def _anonymous_object(binder: Binder, node: Node) -> Value:
    labels, types, label = [], [], ""
    for child in operands(node):
        if (following := child.next_sibling) and following.type == "=":
            label = name_of(child)
        else:
            labels.append(label or name_of(_last_identifier(child)))
            types.append(bounded(binder.typed(child)))
            label = ""
    return Labelled(ANONYMOUS, tuple(types), labels=tuple(labels))


@rule("tuple_expression")
def _tuple(binder: Binder, node: Node) -> Value:
    elements = children_of_type(node, "argument")
    values = [binder.value(element.children[-1]) for element in elements]
    labels = [name_of(each.child_by_field_name("name") or _last_identifier(each.children[-1])) for each in elements]
    types = [value for value in values if isinstance(value, TypeRef)]
    return tuple_of(types, labels) if len(types) == len(values) else OpenTuple(binder, values, labels)


@rule("with_expression")
def _with(binder: Binder, node: Node) -> Value:
    original = binder.typed(node.children[0])
    for assignment in children_of_type(node, "with_initializer"):
        _assign_member(binder, original, assignment)
    return original


@rule("constructor_initializer")
def _constructor_initializer(binder: Binder, node: Node) -> None:
    keyword = child_of_type(node, "base") or child_of_type(node, "this")
    _create(binder, binder.typed(keyword), node, keyword)


@rule("base_list")
def _base_list(binder: Binder, node: Node) -> None:
    types = [binder.type(written) for written in base_types(node)]
    holder = child_of_type(node, "primary_constructor_base_type") or node
    if types and child_of_type(holder, "argument_list"):
        _create(binder, types[0], holder, None)


@rule("attribute")
def _attribute(binder: Binder, node: Node) -> None:
    name = node.children[0]
    attribute = UNKNOWN
    for suffix in ("Attribute", ""):
        named = binder.scope.name(name, suffix=suffix)
        if isinstance(named, TypeRef) and "System.Attribute" in binder.symbols.ancestors(named):
            attribute = named
            binder.scope.name(name, binder.uses, suffix)
            break
    for argument in children_of_type(child_of_type(node, "attribute_argument_list"), "attribute_argument"):
        if child_of_type(argument, "="):
            _assign_member(binder, attribute, argument)
        else:
            binder.typed(argument.children[-1])


def _create(binder: Binder, created: TypeRef, node: Node, name: Node | None) -> None:
    given = arguments(binder, child_of_type(node, "argument_list"))
    if len(given) == 1 and binder.members.invoke(created):
        binder.finish(given[0].value, created)
        return
    constructors = binder.accessible(binder.members.named(created, CONSTRUCTOR))
    choice = binder.overloads.choose(constructors, given) if constructors else None
    call(binder, choice, given, name, "new")
    _initialise(binder, created, child_of_type(node, "initializer_expression"))


def _initialise(binder: Binder, target: TypeRef, initializer: Node | None) -> None:
    for element in operands(initializer) if initializer else ():
        kind = element.type
        if target.kind == ARRAY:
            binder.typed(element, target if kind == "initializer_expression" else target.args[0])
        elif kind == "assignment_expression":
            _assign_member(binder, target, element)
        else:
            parts = operands(element) if kind == "initializer_expression" else [element]
            given = tuple([Argument(binder.value(part)) for part in parts])
            if any(isinstance(argument.value, Pending) for argument in given):
                call(binder, binder.overloads.choose(binder.members.named(target, "Add"), given), given, None, "call")


def _assign_member(binder: Binder, owner: TypeRef, assignment: Node) -> None:
    children = assignment.children
    if children[0].type == "element_binding_expression":
        target = index(binder, owner, children[0])
    else:
        target = binder.finish(member(binder, owner, children[0]))
    binder.typed(children[-1], target)


def _last_identifier(node: Node | None) -> Node | None:
    """The identifier that ends a name or a member access. A keyword type counts as one."""
    while node and node.type not in ("identifier", "predefined_type"):
        if node.type == "conditional_access_expression":
            node = node.children[-1]
        else:
            node = node.children[0] if node.type == "generic_name" else node.child_by_field_name("name")
    return node

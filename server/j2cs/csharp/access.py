"""Names, member access, calls and indexers."""

from collections.abc import Sequence

from msgspec import Struct
from tree_sitter import Node

from j2cs.catalog.declarations import ARRAY, FINAL, STATIC, TypeRef
from j2cs.catalog.dotnet import POINTER
from j2cs.catalog.uses import UseKind
from j2cs.csharp.binder import Binder, rule
from j2cs.csharp.conversions import MAYBE, NO, YES
from j2cs.csharp.inference import Inference, Pending, Value
from j2cs.csharp.members import Candidate, Candidates
from j2cs.csharp.nodes import name_of
from j2cs.csharp.overloads import Argument, Choice
from j2cs.csharp.scopes import Named
from j2cs.csharp.symbols import INDEXER
from j2cs.csharp.types import (
    INT,
    OBJECT,
    SOME_CONSTANT,
    STRING,
    UNKNOWN,
    VOID,
    Labelled,
    without_nullable,
)

_MEMBER_ACCESS = ("member_access_expression", "qualified_name")
_LINKS = {*_MEMBER_ACCESS, "invocation_expression", "element_access_expression"}
_SIMPLE_NAMES = ("identifier", "generic_name")
_INDEX, _RANGE = TypeRef("System.Index"), TypeRef("System.Range")


class Container(Struct, frozen=True, gc=False):
    """A name that means a type or a namespace, not a value."""

    named: TypeRef | str
    or_value: bool = False  # a member of this type has the same name


class MethodGroup(Pending):
    def __init__(
        self,
        binder: Binder,
        name: Node,
        candidates: Candidates,
        type_arguments: tuple[TypeRef, ...],
        receiver: TypeRef | None = None,
    ) -> None:
        self.name = name
        self._binder = binder
        self._candidates = candidates
        self._type_arguments = type_arguments
        self._receiver = receiver

    def choose(self, arguments: tuple[Argument, ...]) -> Choice | None:
        binder, receiver = self._binder, self._receiver
        overloads = binder.overloads
        choice = overloads.choose(self._candidates, arguments, self._type_arguments) if self._candidates else None
        if choice or receiver is None:
            return choice
        name = name_of(self.name)
        arguments = (Argument(receiver, modifier="this"), *arguments)
        for sources in binder.namespace.extension_levels:
            methods = overloads.extensions(sources, name, receiver)
            if methods and (choice := overloads.choose(binder.accessible(methods), arguments, self._type_arguments)):
                return choice
        return None

    def finish(self, target: TypeRef) -> TypeRef:
        signature = self._binder.members.invoke(target)
        choice = self._for_signature(signature.parameters, signature) if signature else None
        if choice and choice.agreed:
            self._binder.note(self.name, choice.candidate, "reference", choice.exact)
        elif signature is None and len(self._candidates) == 1:
            self._binder.note(self.name, self._candidates[0], "reference")
        return target

    def converts_to(self, target: TypeRef) -> int:
        signature = self._binder.members.invoke(target)
        if not self._candidates and not (signature and self._for_signature(signature.parameters, signature)):
            return MAYBE
        if signature is None:
            return YES if target.name in (OBJECT.name, "System.Delegate") and len(self._candidates) == 1 else NO
        choice = self._for_signature(signature.parameters, signature)
        if choice is None:
            return NO
        if VOID in (choice.result, signature.result):
            return YES if choice.result == signature.result else MAYBE if choice.result == UNKNOWN else NO
        return self._binder.conversions.reference(choice.result, signature.result)

    def inputs(self, parameter: TypeRef) -> Sequence[TypeRef]:
        return signature.parameters if (signature := self._binder.members.invoke(parameter)) else ()

    def infer(self, parameter: TypeRef, inference: Inference) -> None:
        if signature := self._binder.members.invoke(parameter):
            choice = self._for_signature([inference.known(each) for each in signature.parameters], signature)
            if not choice or choice.result != VOID:
                inference.add(choice.result if choice else UNKNOWN, signature.result)

    def _for_signature(self, types: list[TypeRef], signature: Candidate) -> Choice | None:
        pairs = zip(types, signature.member.parameters, strict=True)
        choice = self.choose(tuple(Argument(type_, modifier=parameter.modifier) for type_, parameter in pairs))
        return choice if choice and len(choice.candidate.parameters) == len(choice.targets) else None


Meaning = Value | Container


@rule(*_SIMPLE_NAMES)
def _name(binder: Binder, node: Node) -> Value:
    found = _simple_name(binder, node, False, None)
    return UNKNOWN if isinstance(found, Container) else found


@rule(*_LINKS, "member_binding_expression")
def _expression(binder: Binder, node: Node) -> Value:
    found = meaning(binder, node)
    return UNKNOWN if isinstance(found, Container) else found


def meaning(binder: Binder, node: Node) -> Meaning:
    """A loop follows the links of a chain, because generated code has thousands of them."""
    links = []
    kind = node.type
    while kind in _LINKS:
        children = node.children
        links.append((kind, children))
        node = children[0]
        kind = node.type
    following = links[-1][0] if links else ""
    current: Meaning
    if kind in _SIMPLE_NAMES:
        accessed = links[-1][1][-1] if following in _MEMBER_ACCESS else None
        current = _simple_name(binder, node, following == "invocation_expression", accessed)
    elif kind == "member_binding_expression":
        current = member(binder, binder.conditional_receiver, node.children[-1], following == "invocation_expression")
    elif kind in ("predefined_type", "alias_qualified_name"):
        named = binder.type(node) if kind == "predefined_type" else binder.scope.name(node, binder.uses)
        current = Container(named) if named else UNKNOWN
    else:
        current = binder.value(node)
    while links:
        kind, children = links.pop()
        if kind == "invocation_expression":
            current = _invoke(binder, current, children[0], children[-1])
        elif kind == "element_access_expression":
            current = index(binder, _as_type(binder, current), children[-1])
        else:
            invoked = bool(links) and links[-1][0] == "invocation_expression"
            if isinstance(current, Container):
                current = _static_member(binder, current, children[-1], invoked)
            else:
                receiver = binder.finish(current)
                current = member(
                    binder, receiver.args[0] if receiver.name == POINTER else receiver, children[-1], invoked
                )
    return current


def member(binder: Binder, receiver: TypeRef, node: Node, invoked: bool = False) -> Value:
    """The instance member that `node` names."""
    identifier, type_arguments = binder.scope.split(node, binder.uses)
    if receiver == UNKNOWN:
        return UNKNOWN
    name = name_of(identifier)
    if isinstance(receiver, Labelled) and name in receiver.labels:
        return receiver.args[receiver.labels.index(name)]
    if (candidates := binder.visible.get((receiver, name, invoked))) is None:
        usable = _usable(binder, binder.members.named(receiver, name), invoked)
        candidates = tuple([candidate for candidate in usable if not candidate.member.flags & STATIC])
        binder.visible[receiver, name, invoked] = candidates
    return _member_value(binder, identifier, candidates, type_arguments, receiver)


def index(binder: Binder, receiver: TypeRef, brackets: Node) -> TypeRef:
    given = arguments(binder, brackets)
    only = given[0].value if len(given) == 1 else None
    if receiver.kind == ARRAY or receiver.name == POINTER:
        call(binder, None, given, brackets, "field")
        return receiver if only == _RANGE else receiver.args[0]
    indexers = binder.accessible(binder.members.named(receiver, INDEXER))
    choice = binder.overloads.choose(indexers, given) if indexers else None
    if choice is None and only == _RANGE:
        slices = binder.members.named(receiver, "Substring" if receiver == STRING else "Slice")
        choice = binder.overloads.choose(slices, (Argument(INT), Argument(INT)))
        return call(binder, choice, given, brackets.children[0], "call")
    if choice is None and only == _INDEX:
        choice = binder.overloads.choose(indexers, (Argument(INT),))
    return call(binder, choice, given, brackets.children[0], "field")


def arguments(binder: Binder, node: Node | None) -> tuple[Argument, ...]:
    found = []
    for argument in node.named_children if node else ():
        if argument.type == "argument":
            parts = argument.children
            if len(parts) == 1:
                found.append(Argument(binder.value(parts[0])))
            else:
                modifier = next((part.type for part in parts if part.type in ("ref", "out", "in")), "")
                name = name_of(argument.child_by_field_name("name"))
                found.append(Argument(binder.value(parts[-1]), name, modifier))
    return tuple(found)


def call(
    binder: Binder, choice: Choice | None, given: tuple[Argument, ...], name: Node | None, kind: UseKind
) -> TypeRef:
    """Records the chosen member at `name`, finishes the arguments and returns the result."""
    if choice and name and choice.agreed:
        binder.note(name, choice.candidate, kind, choice.exact)
    for position, argument in enumerate(given, -len(given)):  # from the end: an extension's receiver comes first
        if isinstance(argument.value, Pending):
            argument.value.finish(choice.targets[position] if choice else UNKNOWN)
    return choice.result if choice else UNKNOWN


@rule("conditional_access_expression")
def _conditional_access(binder: Binder, node: Node) -> Value:
    outer = binder.conditional_receiver
    while node.type == "conditional_access_expression":
        children = node.children
        binder.conditional_receiver = without_nullable(binder.typed(children[0]))
        node = children[-1]
    result = binder.typed(node)
    binder.conditional_receiver = outer
    return binder.symbols.nullable(result)


@rule("element_binding_expression")
def _element_binding(binder: Binder, node: Node) -> Value:
    return index(binder, binder.conditional_receiver, node)


@rule("this")
def _this(binder: Binder, node: Node) -> TypeRef:
    return binder.enclosing[0].this if binder.enclosing else UNKNOWN


@rule("base")
def _base(binder: Binder, node: Node) -> TypeRef:
    lineage = binder.symbols.lineage(binder.enclosing[0].this) if binder.enclosing else []
    return lineage[1] if len(lineage) > 1 else UNKNOWN


def _simple_name(binder: Binder, node: Node, invoked: bool, accessed: Node | None) -> Meaning:
    """`accessed` is the name after the dot, if one follows."""
    name = name_of(node)
    if isinstance(local := binder.locals.get(name), TypeRef):
        return local
    identifier, type_arguments = binder.scope.split(node, binder.uses)
    if type_arguments:
        local = binder.locals.get(name := name_of(identifier))
    if isinstance(local, Candidate):
        return MethodGroup(binder, identifier, (local,), type_arguments)
    if (candidates := binder.visible.get((name, invoked))) is None:
        candidates = binder.visible[name, invoked] = _visible_members(binder, name, invoked)
    if candidates and not _means_type(binder, candidates[0], name, bool(type_arguments), accessed):
        return _member_value(binder, identifier, candidates, type_arguments, None)
    if not invoked and (named := binder.scope.member_type(identifier, type_arguments, None, binder.uses)):
        return Container(named, bool(candidates))
    if not binder.namespace.static_imports:
        return UNKNOWN
    imported = [each for owner in binder.namespace.static_imports for each in binder.members.named(owner, name)]
    return _member_value(binder, identifier, _static(binder, tuple(imported), invoked), type_arguments, None)


def _visible_members(binder: Binder, name: str, invoked: bool) -> Candidates:
    for scope in binder.enclosing:
        if candidates := _usable(binder, binder.members.named(scope.this, name), invoked):
            return candidates
    return ()


def _means_type(binder: Binder, found: Candidate, name: str, generic: bool, accessed: Node | None) -> bool:
    """In `Encoding.UTF8`, a property called Encoding does not hide its type."""
    if accessed is None:
        return False
    if generic or found.member.kind == "method":
        return True
    if not found.result.name.endswith(name):
        return False
    key = name_of(accessed.children[0] if accessed.type == "generic_name" else accessed)
    members = binder.members.named(found.result, key)
    is_static = not members or (key != "Equals" and any(each.member.flags & STATIC for each in members))
    return (
        is_static
        and binder.scope.find(name) == found.result
        and bool(members or binder.symbols.nested(found.result, key))
    )


def _static_member(binder: Binder, qualifier: Container, node: Node, invoked: bool) -> Meaning:
    container = qualifier.named
    identifier, type_arguments = binder.scope.split(node, binder.uses)
    if isinstance(container, TypeRef):
        candidates = binder.members.named(container, name_of(identifier))
        any_member = qualifier.or_value or not invoked  # `nameof` takes instance members too
        if candidates := (_usable if any_member else _static)(binder, candidates, invoked):
            return _member_value(binder, identifier, candidates, type_arguments, None)
    named: Named = binder.scope.member_type(identifier, type_arguments, container, binder.uses)
    return Container(named) if named else UNKNOWN


def _static(binder: Binder, candidates: Candidates, invoked: bool) -> Candidates:
    return tuple([each for each in _usable(binder, candidates, invoked) if each.member.flags & STATIC])


def _usable(binder: Binder, candidates: Candidates, invoked: bool) -> Candidates:
    """A property is passed over in a call, unless it may be a delegate: `list.Count()`."""
    candidates = binder.accessible(candidates)
    if not invoked:
        return candidates
    return tuple(
        [
            each
            for each in candidates
            if each.member.kind == "method" or each.result == UNKNOWN or binder.members.invoke(each.result)
        ]
    )


def _member_value(
    binder: Binder,
    identifier: Node,
    candidates: Candidates,
    type_arguments: tuple[TypeRef, ...],
    receiver: TypeRef | None,
) -> Value:
    if candidates and (first := candidates[0]).member.kind != "method":
        binder.note(identifier, first, "field")
        is_constant = first.member.flags & (STATIC | FINAL) == STATIC | FINAL and not first.member.id
        return SOME_CONSTANT if is_constant and first.result == INT else first.result
    if candidates or receiver:
        return MethodGroup(binder, identifier, candidates, type_arguments, receiver)
    return UNKNOWN


def _invoke(binder: Binder, callee: Meaning, function: Node, argument_list: Node) -> TypeRef:
    given = arguments(binder, argument_list)
    if isinstance(callee, MethodGroup):
        return call(binder, callee.choose(given), given, callee.name, "call")
    if function.type == "identifier" and name_of(function) == "nameof":
        return STRING
    signature = binder.members.invoke(_as_type(binder, callee))
    return call(binder, binder.overloads.choose((signature,), given) if signature else None, given, None, "call")


def _as_type(binder: Binder, found: Meaning) -> TypeRef:
    return UNKNOWN if isinstance(found, Container) else binder.finish(found)

"""Converters that look at what the Java does with a collection, so that the common uses get .NET's plain form."""

import re
from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace
from tree_sitter import Node as JavaNode

from j2cs.catalog.java import CONSTRUCTOR
from j2cs.java.outline import name_of
from j2cs.java.types import NULL, UNKNOWN
from j2cs.memo import cache_on_first
from j2cs.syntax.parsing import operands, text_of
from j2cs.syntax.searching import descendants, nodes_at
from j2cs.translate.context import Translator
from j2cs.translate.expansion import CONVERTERS, Converter
from j2cs.translate.operands import Operand, unquoted
from j2cs.translate.tree import Node

_ITERATING = {"stream", "parallelStream", "forEach"}
_MEASURING = {"size", "isEmpty", "toArray"}
_COPYING = {CONSTRUCTOR, "addAll", "containsAll", "removeAll", "retainAll", "copyOf", "join", "min", "max"}
_STORING = {"put", "putIfAbsent", "replace", "merge", "compute", "computeIfAbsent", "computeIfPresent"}
_FACTORIES = ("java.util.Arrays#asList", "java.util.List#of", "java.util.Set#of")

_INITIALISERS = "(variable_declarator value: (object_creation_expression) @new)"
_STORE = rf"\.\s*(?:{'|'.join(sorted(_STORING))})\s*\((?!\s*\))".encode()


def _only_if(condition: Callable[[Translator, JavaNode], bool]) -> Converter:
    """A converter that gives its one argument, or declines."""
    return lambda t, arguments: arguments[0] if t.current_call and condition(t, t.current_call) else None


def _is_iterated(t: Translator, call: JavaNode) -> bool:
    """Whether any sequence would do in place of the call's result."""
    if _loop_over(call) or _method_called_on(call) in _ITERATING:
        return True
    outer = call.parent.parent if call.parent and call.parent.type == "argument_list" else None
    if outer is None:
        return False
    parts = [
        *outer.children,
        *(part for child in outer.children if child.type.endswith("type") for part in _leaves(child)),
    ]
    members = [found.member for part in parts if (found := t.facts.selections.get(part.id))]
    return any(
        member.name in _COPYING
        and member.owner.startswith(("java.util.", "java.lang.String"))
        and ("java.util.Collection" in member.id.partition("(")[2] or "java.lang.Iterable" in member.id)
        for member in members
    )


def _leaves(node: JavaNode) -> Iterator[JavaNode]:
    for child in node.children:
        yield child
        yield from _leaves(child)


def _escapes(t: Translator, call: JavaNode) -> bool:
    return not (_is_iterated(t, call) or _method_called_on(call) in _MEASURING)


def _is_overwritten(_: Translator, view: JavaNode) -> bool:
    """Whether a loop over a map's view assigns to the current key, which .NET's sorted dictionary forbids."""
    loop = _loop_over(view)
    if loop is None:
        return False
    item = name_of(loop)
    return any(
        (name_of(call) == "setValue" and _receiver(call) == item)
        or (
            name_of(call) in _STORING
            and _receiver(call) == _receiver(view)
            and _first_argument(call) in (item, f"{item}.getKey()")
        )
        for call in nodes_at(rb"\.\s*\w+\s*\(", loop, "method_invocation")
    )


def _owner_of_entry(t: Translator, _: Sequence[Operand]) -> Operand | None:
    """The map whose entries the enclosing loop visits, unless the loop reads the stale copy afterwards."""
    call = loop = t.current_call
    while call and loop and not (loop.type == "enhanced_for_statement" and name_of(loop) == _receiver(call)):
        loop = loop.parent
    view = loop.child_by_field_name("value") if loop else None
    if call is None or loop is None or view is None or name_of(view) != "entrySet":
        return None
    later = [
        name
        for name in descendants(loop)
        if name.type == "identifier" and name.start_byte > call.end_byte and text_of(name) == name_of(loop)
    ]
    owner = view.child_by_field_name("object")
    if owner is None or owner.type not in ("identifier", "field_access"):
        return None
    return t.operand(owner) if all(_method_called_on(name) == "getKey" for name in later) else None


@cache_on_first
def _null_keyed_maps(t: Translator) -> list[JavaNode]:
    """Each `new HashMap<>()` that the file stores a null key in, and whose variable can hold the helper."""
    if not t.nulls.makes_any or not (t.is_program or re.search(rb"\(\s*null\s*,", t.source)):
        return []
    calls = nodes_at(_STORE, t.file.parsed.tree.root_node, "method_invocation")
    stores = [call for call in calls if _has_null_key(t, call)]
    names = {_receiver(store).removeprefix("this.") for store in stores}
    return [
        new
        for new in (t.found_in_file(_INITIALISERS, "new") if names else ())
        if _variable_given(new) in names
        and (_declared_type(new) == "Map" or _is_var_in_csharp(new))
        and _type_name(new) in ("HashMap", "LinkedHashMap")
        and not _first_argument(new)
    ]


def _has_null_key(t: Translator, store: JavaNode) -> bool:
    key = _first_argument(store)
    return key == "null" or (t.is_program and key in t.nulls.names and t.has_text(rf"\b{re.escape(key)}\s*=\s*null\b"))


def _is_var_in_csharp(new: JavaNode) -> bool:
    statement = new.parent.parent if new.parent else None
    is_local = statement is not None and statement.type == "local_variable_declaration"
    return is_local and _declared_type(new) in ("var", _type_name(new))


def _may_repeat(_: Translator, call: JavaNode) -> bool:
    """Whether two of the arguments may be equal. Literals and the names of constants tell that they are not."""
    arguments = call.child_by_field_name("arguments")
    items = operands(arguments) if arguments else []
    texts = {text_of(item) for item in items if item.type.endswith("literal") or _is_constant_name(text_of(item))}
    return len(items) > max(len(texts), 1)


def _is_constant_name(text: str) -> bool:
    return text.replace(".", "").isidentifier() and text.rpartition(".")[2].isupper()


def _stored_key(t: Translator, arguments: Sequence[Operand]) -> Operand:
    key = arguments[0]
    name = _receiver(t.current_call).removeprefix("this.") if t.current_call else ""
    if key.type != NULL or name in map(_variable_given, _null_keyed_maps(t)):
        return key
    return replace(key, code=t.flagged(key.code, "A .NET dictionary throws on a null key.", t.current_call))


def _may_catch_refusal(t: Translator, call: JavaNode) -> bool:
    """Whether the file may rely on the result's refusing to grow or shrink."""
    is_only_read = _method_called_on(call) in ("size", "get", "contains", "indexOf")
    return not is_only_read and t.mentions(b"UnsupportedOperationException")


def _listed(_: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """The elements of `List.of(a, b)` and its like, for an initialiser."""
    items = arguments[0]
    if items.api.startswith(_FACTORIES) and items.code.kind == "new" and items.code.parts[2:4] == ("[] ", "{ "):
        return Operand(Node("spread", items.code.parts[4:-1]), UNKNOWN)
    return None


def _sized_for(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """For `toArray(new T[0])` and `toArray(new T[items.size()])`, whose argument only names the type."""
    call = t.current_call
    size = _first_argument(call).partition("[")[2].replace("[]", "") if call else ""
    is_new = call is not None and _first_argument(call).startswith("new ")
    return arguments[0] if call and is_new and size in ("0]", "]{}", "] {}", f"{_receiver(call)}.size()]") else None


def _is_declared_as(t: Translator, arguments: Sequence[Operand]) -> bool:
    names = unquoted(arguments[0]).split()
    return t.current_call is not None and _declared_type(t.current_call) in names


def _loop_over(node: JavaNode) -> JavaNode | None:
    loop = node.parent
    return (
        loop if loop and loop.type == "enhanced_for_statement" and loop.child_by_field_name("value") == node else None
    )


def _method_called_on(node: JavaNode) -> str:
    call = node.parent
    is_receiver = call and call.type == "method_invocation" and call.child_by_field_name("object") == node
    return name_of(call) if call and is_receiver else ""


def _receiver(call: JavaNode) -> str:
    receiver = call.child_by_field_name("object")
    return text_of(receiver) if receiver else ""


def _first_argument(call: JavaNode) -> str:
    arguments = call.child_by_field_name("arguments")
    return next(map(text_of, operands(arguments)), "") if arguments else ""


def _variable_given(value: JavaNode) -> str:
    return name_of(value.parent) if value.parent and value.parent.type == "variable_declarator" else ""


def _declared_type(value: JavaNode) -> str:
    """The simple name of the type of the variable that the value initialises."""
    return _type_name(value.parent.parent) if value.parent and value.parent.parent and _variable_given(value) else ""


def _type_name(node: JavaNode) -> str:
    written = node.child_by_field_name("type")
    return text_of(written).partition("<")[0].rpartition(".")[2].strip() if written else ""


CONVERTERS.update(
    iterated=_only_if(_is_iterated),
    escaping=_only_if(_escapes),
    overwritten=_only_if(_is_overwritten),
    nullKeyed=_only_if(lambda t, new: new in _null_keyed_maps(t)),
    amongNullKeys=_only_if(lambda t, _: bool(_null_keyed_maps(t))),
    mayRepeat=_only_if(_may_repeat),
    catchingUnsupported=_only_if(_may_catch_refusal),
    declaredAs=lambda t, arguments: arguments[1] if _is_declared_as(t, arguments) else None,
    notDeclaredAs=lambda t, arguments: None if _is_declared_as(t, arguments) else arguments[1],
    omitted=lambda _t, _arguments: Operand(Node("spread", ()), UNKNOWN),
    ownerOfEntry=_owner_of_entry,
    storedKey=_stored_key,
    listed=_listed,
    sizedFor=_sized_for,
)

"""The first pass over a file: which types and members it declares, and its using directives."""

from tree_sitter import Node

from j2cs.catalog.declarations import TypeKind
from j2cs.catalog.dotnet import CONSTRUCTOR
from j2cs.csharp.nodes import (
    NAMESPACE_DECLARATIONS,
    TYPE_DECLARATIONS,
    child_of_type,
    children_of_type,
    declared_name,
    lookup_key,
    modifiers,
    name_of,
    raw,
    type_parameter_nodes,
)
from j2cs.csharp.own import Header, OwnSymbol
from j2cs.csharp.scopes import NamespaceScope, TypeScope
from j2cs.csharp.symbols import INDEXER, OPERATOR, Symbols
from j2cs.csharp.types import OWN
from j2cs.syntax.parsing import operands

IMPLICIT_USINGS = (
    "System",
    "System.Collections.Generic",
    "System.IO",
    "System.Linq",
    "System.Net.Http",
    "System.Threading",
    "System.Threading.Tasks",
)

_KINDS: dict[str, TypeKind] = {
    "struct_declaration": "struct",
    "interface_declaration": "interface",
    "enum_declaration": "enum",
    "delegate_declaration": "delegate",
}
_FIXED_NAMES = {
    "constructor_declaration": CONSTRUCTOR,
    "indexer_declaration": INDEXER,
    "operator_declaration": OPERATOR,
    "conversion_operator_declaration": OPERATOR,
}
_RECORD_METHODS = {
    "ToString": b"public override string ToString();",
    "GetHashCode": b"public override int GetHashCode();",
    "Equals": b"public override bool Equals(object other);",
}


def global_scope(symbols: Symbols) -> NamespaceScope:
    """The implicit usings stand outside the written ones, because a project may have turned them off."""
    implicit = NamespaceScope(symbols, "", None, "")
    implicit.usings += map(str.encode, IMPLICIT_USINGS)
    return NamespaceScope(symbols, "", implicit, "")


class FileIndex:
    def __init__(self, path: str, project: NamespaceScope) -> None:
        self.root = NamespaceScope(project.symbols, path, project, "")
        self.scopes: dict[int, NamespaceScope | TypeScope] = {}  # by the start of the declaration
        self._project = project
        self._symbols = project.symbols

    def add(self, container: Node, scope: NamespaceScope) -> None:
        """Declares what is in a file or a namespace."""
        for node in container.named_children:
            kind = node.type
            if kind in TYPE_DECLARATIONS:
                self._add_type(node, scope, scope.namespace)
            elif kind == "using_directive":
                self._add_using(node, self._project if node.children[0].type == "global" else scope)
            elif kind in NAMESPACE_DECLARATIONS:
                inner = scope
                for segment in declared_name(node).split("."):
                    namespace = f"{inner.namespace}.{segment.strip().removeprefix('@')}".lstrip(".")
                    self._symbols.namespaces.add(namespace)
                    inner = NamespaceScope(self._symbols, scope.path, inner, namespace)
                self.scopes[node.start_byte] = inner
                self.add(node.child_by_field_name("body") or node, inner)
            elif kind == "ERROR":
                self.add(node, scope)

    def _add_using(self, node: Node, scope: NamespaceScope) -> None:
        written = operands(node)
        if len(written) == 2:
            scope.aliases[name_of(written[0])] = raw(written[1])
        elif written:
            scope.usings.append(raw(written[0]))

    def _add_type(self, node: Node, outer: NamespaceScope | TypeScope, namespace: str) -> None:
        symbol = self._declare(node, outer)
        scope = self.scopes[node.start_byte] = TypeScope(outer, symbol)
        body = node.child_by_field_name("body")
        symbol.parts.append(Header(_text_before(node, body) + (b"{}" if body else b""), scope))

        def add(name: str, text: bytes) -> None:
            symbol.headers.setdefault(name, []).append(Header(text, scope))
            if b"this" in text and name != INDEXER and name != CONSTRUCTOR:
                classes = self._symbols.own_extensions.setdefault((namespace, name), [])
                classes += [] if symbol in classes else [symbol]

        for member in body.named_children if body else ():
            if member.type in TYPE_DECLARATIONS:
                self._add_type(member, scope, namespace)
            else:
                for name, text in _member_headers(member):
                    add(name, text)
        for name, text in _implied_headers(node):
            if name == CONSTRUCTOR or name not in symbol.headers:
                add(name, text)

    def _declare(self, node: Node, outer: NamespaceScope | TypeScope) -> OwnSymbol:
        variables = tuple(map(declared_name, type_parameter_nodes(node)))
        key = lookup_key(declared_name(node), len(variables))
        kind = _KINDS.get(node.type, "struct" if child_of_type(node, "struct") else "class")
        if isinstance(outer, TypeScope):
            owner = outer.symbol
            assert isinstance(owner, OwnSymbol)
            if key not in owner.nested_types:
                symbol = OwnSymbol(self._symbols, f"{owner.id}.{key}", kind, owner.variables + variables)
                self._symbols.by_id[symbol.id] = owner.nested_types[key] = symbol
            return owner.nested_types[key]
        name = f"{outer.namespace}.{key}".lstrip(".")
        namesakes = self._symbols.own.setdefault(name, [])
        partial = "partial" in modifiers(node)
        for _, namesake in namesakes if partial else ():
            if isinstance(namesake, OwnSymbol) and namesake.partial:
                return namesake
        symbol = OwnSymbol(self._symbols, f"{OWN}{len(namesakes)}.{name}", kind, variables)
        symbol.partial = partial
        namesakes.append((outer.path, symbol))
        self._symbols.by_id[symbol.id] = symbol
        return symbol


def _member_headers(node: Node) -> list[tuple[str, bytes]]:
    """Each name that a member declares, with text that parses to its signature. Properties become fields."""
    kind = node.type
    if kind in ("field_declaration", "event_field_declaration"):
        variables = child_of_type(node, "variable_declaration")
        declarators = children_of_type(variables, "variable_declarator")
        text = _as_field(node, variables and variables.child_by_field_name("type"))
        return [(declared_name(declarator), text) for declarator in declarators]
    if kind == "enum_member_declaration":
        return [(declared_name(node), b"public const int _;")]
    if kind == "extension_declaration":
        return _extension_headers(node)
    if kind == "comment" or child_of_type(node, "explicit_interface_specifier"):
        return []
    if kind in ("property_declaration", "event_declaration"):
        return [(declared_name(node), _as_field(node, node.child_by_field_name("type")))]
    if kind == "indexer_declaration":
        body = node.child_by_field_name("accessors") or node.child_by_field_name("value")
        return [(INDEXER, _text_before(node, body) + b"=>0;")]
    if kind == "method_declaration" or kind in _FIXED_NAMES:
        text = _text_before(node, node.child_by_field_name("body")).rstrip(b";")
        return [(_FIXED_NAMES.get(kind) or declared_name(node), text + b";")]
    return []


def _implied_headers(node: Node) -> list[tuple[str, bytes]]:
    """The members that the compiler writes for a delegate, a record or a primary constructor."""
    parameters = child_of_type(node, "parameter_list")
    if node.type == "delegate_declaration":
        return [("Invoke", b"public %s Invoke%s;" % (raw(node.child_by_field_name("type")), raw(parameters)))]
    is_record = node.type == "record_declaration"
    headers = list(_RECORD_METHODS.items()) if is_record else []
    if parameters:
        headers.append((CONSTRUCTOR, b"public _%s;" % raw(parameters)))
        nodes = children_of_type(parameters, "parameter") + ([parameters] if declared_name(parameters) else [])
        types = [raw(parameter.child_by_field_name("type")) for parameter in nodes]
        access = b"public" if is_record else b"private"
        headers += [
            (declared_name(each), b"%s %s _;" % (access, type_)) for each, type_ in zip(nodes, types, strict=True)
        ]
        if is_record:
            outputs = b",".join(b"out %s _" % type_ for type_ in types)
            headers.append(("Deconstruct", b"public void Deconstruct(%s);" % outputs))
    return headers


def _extension_headers(block: Node) -> list[tuple[str, bytes]]:
    """The instance methods of an `extension` block, in the older form with a `this` parameter."""
    headers = []
    for method in children_of_type(child_of_type(block, "extension_body"), "method_declaration"):
        if "static" not in modifiers(method):
            variables = b",".join(map(raw, type_parameter_nodes(block) + type_parameter_nodes(method)))
            receiver = b"this " + raw(child_of_type(block, "receiver_parameter"))
            others = raw(method.child_by_field_name("parameters"))[1:-1].strip()
            text = b"public static %s _%s(%s);" % (
                raw(method.child_by_field_name("returns")),
                variables and b"<%s>" % variables,
                b",".join(filter(None, [receiver, others])),
            )
            headers.append((declared_name(method), text))
    return headers


def _as_field(member: Node, type_: Node | None) -> bytes:
    return b"%s %s _;" % (
        " ".join(modifiers(member)).encode(),
        raw(type_).removeprefix(b"ref ").removeprefix(b"readonly "),
    )


def _text_before(node: Node, body: Node | None) -> bytes:
    """From after the attributes."""
    first = next((child for child in node.children if child.type != "attribute_list" and not child.is_extra), node)
    return raw(node)[
        first.start_byte - node.start_byte : (body.start_byte if body else node.end_byte) - node.start_byte
    ]

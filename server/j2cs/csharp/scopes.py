"""What a type or namespace name means at a place in the source."""

from functools import cached_property

from tree_sitter import Node

from j2cs.catalog.declarations import VARIABLE, TypeRef
from j2cs.catalog.dotnet import FUNCTION_POINTER, POINTER
from j2cs.catalog.uses import Use
from j2cs.csharp.nodes import (
    child_of_type,
    children_of_type,
    declared_name,
    lookup_key,
    name_of,
    parse_member,
    raw,
    type_parameter_nodes,
)
from j2cs.csharp.symbols import Symbol, Symbols, is_own
from j2cs.csharp.types import KEYWORDS, UNKNOWN, VALUE_TYPE, VOID, array_of, tuple_of
from j2cs.syntax.parsing import operands

Named = TypeRef | str | None  # a type, a namespace, or nothing known

_NAMES = {"identifier", "generic_name", "qualified_name", "alias_qualified_name", "member_access_expression"}
_CONSTRAINT_KEYWORDS = {b"struct": VALUE_TYPE, b"unmanaged": VALUE_TYPE, b"class": TypeRef("class")}


class Scope:
    """A plain scope holds type parameters."""

    def __init__(self, symbols: Symbols, path: str, parent: "Scope | None") -> None:
        self.symbols = symbols
        self.path = path
        self.parent = parent
        self.found: dict[str, Named] = {}

    def find(self, key: str) -> Named:
        """A generic type comes without its own type arguments."""
        if key in self.found:
            return self.found[key]
        named = self._declared(key) or (self.parent.find(key) if self.parent else None)
        if not self.symbols.pending_supertypes:
            self.found[key] = named
        return named

    def _declared(self, key: str) -> Named:
        return None

    def with_type_parameters(self, declaration: Node) -> tuple["Scope", tuple[TypeRef, ...]]:
        nodes = type_parameter_nodes(declaration)
        if not nodes:
            return self, ()
        scope = Scope(self.symbols, self.path, self)
        variables = {}
        for node in nodes:
            variance = tuple(TypeRef(child.type) for child in node.children if child.type in ("in", "out"))
            variables[declared_name(node)] = TypeRef(declared_name(node), variance, VARIABLE)
        clauses = children_of_type(declaration, "type_parameter_constraints_clause")
        constrained = {name_of(child_of_type(clause, "identifier")): clause for clause in reversed(clauses)}
        for name, variable in variables.items():  # where its bounds mention it, they are not known yet
            scope.found[name] = TypeRef(name, (UNKNOWN,), VARIABLE) if name in constrained else variable
        for name, clause in constrained.items():
            if name in variables:
                bounds = filter(None, map(scope._bound, children_of_type(clause, "type_parameter_constraint")))
                scope.found[name] = variables[name] = TypeRef(name, (*variables[name].args, *bounds), VARIABLE)
        return scope, tuple(variables.values())

    def _bound(self, constraint: Node) -> TypeRef | None:
        written = constraint.child_by_field_name("type")
        return self.type(written) if written else _CONSTRAINT_KEYWORDS.get(raw(constraint).rstrip(b"?"))

    def type(self, node: Node | None, uses: list[Use] | None = None) -> TypeRef:
        """The type that is written at `node`. The library types that it mentions are added to `uses`."""
        if node is None:
            return UNKNOWN
        kind = node.type
        if kind == "predefined_type":
            keyword = KEYWORDS.get(name_of(node), UNKNOWN)
            if uses is not None and keyword is not VOID:
                note_type(node, keyword, uses)
            return keyword
        if kind in _NAMES:
            named = self.name(node, uses)
            return named if isinstance(named, TypeRef) else UNKNOWN
        if kind == "tuple_type":
            elements = children_of_type(node, "tuple_element")
            types = [self.type(element.child_by_field_name("type"), uses) for element in elements]
            return tuple_of(types, map(declared_name, elements))
        if kind == "function_pointer_type":
            parts = [*children_of_type(node, "function_pointer_parameter"), node.child_by_field_name("returns")]
            return TypeRef(FUNCTION_POINTER, tuple(self.type(part, uses) for part in parts))
        inner = self.type(node.child_by_field_name("type"), uses)
        if kind == "array_type":
            brackets = node.child_by_field_name("rank") or node
            return array_of(inner, 1 + sum(child.type == "," for child in brackets.children))
        if kind == "nullable_type":
            return self.symbols.nullable(inner)
        return TypeRef(POINTER, (inner,)) if kind == "pointer_type" else inner

    def name(self, node: Node, uses: list[Use] | None = None, suffix: str = "") -> Named:
        """`suffix` is added to the last identifier, as an attribute's name needs."""
        if node.type in ("identifier", "generic_name"):
            return self.segment(node, None, uses, suffix)
        last = node.child_by_field_name("name")
        if last is None:
            return None
        first = node.children[0]
        container = "" if raw(first) == b"global" else self.name(first, uses)
        return self.segment(last, UNKNOWN if container is None else container, uses, suffix)

    def segment(self, node: Node, container: Named, uses: list[Use] | None, suffix: str = "") -> Named:
        """One identifier with its type arguments, inside `container` or else in this scope."""
        identifier, arguments = self.split(node, uses)
        return self.member_type(identifier, arguments, container, uses, suffix)

    def split(self, node: Node, uses: list[Use] | None) -> tuple[Node, tuple[TypeRef, ...]]:
        """A simple name's identifier and type arguments."""
        if node.type != "generic_name":
            return node, ()
        children = node.children
        written = [self.type(argument, uses) for argument in operands(children[-1])]
        return children[0], tuple(written or [UNKNOWN] * (raw(children[-1]).count(b",") + 1))

    def member_type(
        self,
        identifier: Node,
        arguments: tuple[TypeRef, ...],
        container: Named,
        uses: list[Use] | None,
        suffix: str = "",
    ) -> Named:
        key = lookup_key(name_of(identifier) + suffix, len(arguments))
        if container is None:
            named = self.find(key) or KEYWORDS.get(key)  # nint and nuint are not reserved
        elif isinstance(container, str):
            named = self.symbols.in_namespace(container, key, self.path)
        else:
            named = self.symbols.nested(container, key)
        if not isinstance(named, TypeRef):
            return named
        if uses is not None and named.kind != VARIABLE and named.name in self.symbols.library.catalog:
            note_type(identifier, named, uses)
        return TypeRef(named.name, named.args + arguments) if arguments else named


class NamespaceScope(Scope):
    def __init__(self, symbols: Symbols, path: str, parent: "NamespaceScope | None", namespace: str) -> None:
        super().__init__(symbols, path, parent)
        self.outer = parent
        self.namespace = namespace
        # The targets of the using directives, as they are written.
        self.aliases: dict[str, bytes] = {}
        self.usings: list[bytes] = []

    @cached_property
    def imports(self) -> list[str | TypeRef]:
        """Namespaces, and the types of `using static`."""
        return list(dict.fromkeys(filter(None, map(self._target, dict.fromkeys(self.usings)))))

    @cached_property
    def static_imports(self) -> list[TypeRef]:
        own = [imported for imported in self.imports if isinstance(imported, TypeRef)]
        return own + (self.outer.static_imports if self.outer else [])

    @cached_property
    def extension_levels(self) -> list[tuple[str | TypeRef, ...]]:
        """Where extension methods are sought, nearest first. A file's usings are level with the global ones."""
        outer = self.outer.extension_levels if self.outer else []
        if self.namespace:
            return [(self.namespace,), *([tuple(self.imports)] if self.imports else []), *outer]
        return [("",), tuple(dict.fromkeys([*self.imports, *(outer[-1] if outer else ())]))]

    @cached_property
    def without_usings(self) -> Scope:
        """Where the directives themselves are read."""
        return NamespaceScope(self.symbols, self.path, self.outer, self.namespace)

    def _declared(self, key: str) -> Named:
        if key in self.aliases:
            return self._target(self.aliases[key]) or UNKNOWN
        if named := self.symbols.in_namespace(self.namespace, key, self.path):
            return named
        if not self.usings:
            return None
        imported = [
            self.symbols.in_namespace(source, key, self.path)
            if isinstance(source, str)
            else self.symbols.nested(source, key)
            for source in self.imports
        ]
        types = [named for named in imported if isinstance(named, TypeRef)]
        return max(types, key=lambda type_: is_own(type_.name), default=None)

    def _target(self, written: bytes) -> Named:
        declaration = child_of_type(parse_member(written + b" _;"), "variable_declaration")
        node = declaration and declaration.child_by_field_name("type")
        return self.without_usings.name(node) if node and node.type in _NAMES else self.without_usings.type(node)


class TypeScope(Scope):
    """The inside of one declaration of a type."""

    def __init__(self, parent: "NamespaceScope | TypeScope", symbol: Symbol) -> None:
        super().__init__(parent.symbols, parent.path, parent)
        self.symbol = symbol
        self.outer = parent
        self.enclosing: list[TypeScope] = [self, *(parent.enclosing if isinstance(parent, TypeScope) else [])]

    @cached_property
    def this(self) -> TypeRef:
        return TypeRef(self.symbol.id, self.symbol.type_parameters)

    def _declared(self, key: str) -> Named:
        if key in self.symbol.variables:
            return next((variable for variable in reversed(self.this.args) if variable.name == key), None)
        return self.symbols.nested(self.this, key)


def note_type(name: Node, type_: TypeRef, uses: list[Use]) -> None:
    if type_ is not UNKNOWN:
        uses.append(Use(name.start_byte, name.end_byte, type_.name, "type"))

"""A class declared in source. Each member's signature is resolved when it is first asked for."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from tree_sitter import Node

from j2cs.catalog.declarations import (
    ABSTRACT,
    FINAL,
    NAMED,
    PRIVATE,
    PUBLIC,
    STATIC,
    VARARGS,
    Member,
    Parameter,
    TypeRef,
)
from j2cs.catalog.java import CONSTRUCTOR
from j2cs.java.lombok import Generated
from j2cs.java.members import new_field, new_method
from j2cs.java.outline import FIELDS, ClassOutline, Declared, flags_of, name_of
from j2cs.java.relations import as_super
from j2cs.java.scopes import Scope
from j2cs.java.symbols import VISIBLE, ClassSymbol
from j2cs.java.type_names import dimensions_of, parameters_of, read_type, read_type_parameters
from j2cs.java.types import BOOLEAN, INT, MISSING, OBJECT, STRING, VOID, array_of
from j2cs.syntax.parsing import operands


class SourceClass(ClassSymbol):
    def __init__(
        self, class_id: str, outline: ClassOutline, outer: Scope, *, flags: int = 0, base: TypeRef | None = None
    ) -> None:
        """`base` is what an anonymous class extends or implements."""
        flags |= flags_of(outline.node) | (FINAL if outline.kind in ("record", "enum") else 0)
        super().__init__(outer.file.table, class_id, outer.file.outline.package, outline.kind, flags)
        self.outline = outline
        self.outer = outer
        self.scope = Scope(outer.file, self)
        self.top_level: str = outer.owner.top_level if outer.owner else class_id
        self._base = base
        self._members: dict[str, list[Member]] = {}
        self._by_declarator: dict[int, Member] = {}
        self._nested: dict[str, SourceClass] = {}
        self._visible_types: dict[str, TypeRef | None] = {}
        self.table.classes[class_id] = self

    def find_type(self, name: str) -> TypeRef | None:
        """What a simple type name means in this class's body."""
        if name not in self._visible_types:
            found = self._type_variables.get(name)
            if found is None:
                member = self.member_type(name)
                found = member.inside(self.this) if member else self.outer.find_type(name)
            self._visible_types[name] = found
        return self._visible_types[name]

    @cached_property
    def _type_variables(self) -> dict[str, TypeRef]:
        self.__dict__["_type_variables"] = {}  # a bound may mention this class's members
        return read_type_parameters(self.outline.node.child_by_field_name("type_parameters"), self.outer)

    @cached_property
    def type_parameters(self) -> tuple[TypeRef, ...]:
        return lender.type_parameters if (lender := self._lender) else tuple(self._type_variables.values())

    @cached_property
    def _lender(self) -> "SourceClass | None":
        """An inner class with no type parameters of its own has those of the class around it."""
        outer = self.outer.owner
        is_inner = outer is not None and self.outer is outer.scope and not (self.flags & STATIC or self._base)
        return outer if is_inner and not self.outline.node.child_by_field_name("type_parameters") else None

    def inside(self, outer: TypeRef) -> TypeRef:
        lender = self._lender
        if lender is None or not lender.type_parameters:
            return self.raw
        seen = outer if outer.name == lender.id else as_super(self.table, outer, lender.id)
        return TypeRef(self.id, seen.args) if seen else self.raw

    @cached_property
    def header_scope(self) -> Scope:
        return self.outer.with_types(self._type_variables)

    @cached_property
    def supertypes(self) -> tuple[TypeRef, ...]:
        self.__dict__["supertypes"] = ()  # resolving a header can lead back to it
        if self._base:
            written = [self._base]
            symbol = self.table.find(self._base.name)
            has_superclass = not (symbol and symbol.is_interface)
        else:
            written = [read_type(node, self.header_scope) for node in self.supertype_nodes()]
            has_superclass = self.outline.node.child_by_field_name("superclass") is not None
        written = [ref if ref.kind == NAMED else TypeRef(ref.name, (), MISSING) for ref in written]
        if has_superclass or self.kind == "interface" or self.id == OBJECT.name:
            return tuple(written)
        implicit = {
            "enum": TypeRef("java.lang.Enum", (self.raw,)),
            "record": TypeRef("java.lang.Record"),
            "annotation": TypeRef("java.lang.annotation.Annotation"),
        }
        return (implicit.get(self.kind, OBJECT), *written)

    def supertype_nodes(self) -> list[Node]:
        nodes = []
        for clause in self.outline.node.named_children:
            if clause.type == "superclass":
                nodes += operands(clause)
            elif clause.type in ("super_interfaces", "extends_interfaces"):
                nodes += [node for listed in operands(clause) for node in operands(listed)]
        return nodes

    def declared_type(self, name: str) -> ClassSymbol | None:
        return self.nested_class(name) or self.lombok.types.get(name)

    def nested_class(self, name: str) -> "SourceClass | None":
        if name not in self._nested and (outline := self.outline.types.get(name)):
            implied = (PUBLIC | STATIC if self.is_interface else 0) | (0 if outline.kind == "class" else STATIC)
            self._nested[name] = SourceClass(f"{self.id}.{name}", outline, self.scope, flags=implied)
        return self._nested.get(name)

    def declared_names(self) -> Iterable[str]:
        return dict.fromkeys([*self.outline.members, *[member.name for member in self._implicit]])

    def declared(self, name: str) -> Sequence[Member]:
        if (members := self._members.get(name)) is None:
            members = []
            for declared in self.outline.members.get(name, ()):
                members.append(member := self._read_member(name, declared))
                self._by_declarator[declared.declarator.id] = member
            if self._implicit and (implicit := [member for member in self._implicit if member.name == name]):
                ids = {member.id for member in members}
                members += [member for member in implicit if member.id not in ids]
            self._members[name] = members
        return members

    def member_at(self, declarator: Node) -> Member | None:
        if declarator.id not in self._by_declarator:
            self.declared(CONSTRUCTOR if declarator.type == "constructor_declaration" else name_of(declarator))
        return self._by_declarator.get(declarator.id)

    @cached_property
    def components(self) -> list[Parameter]:
        """A record's."""
        return self._read_parameters(self.outline.node, self.scope)[0] if self.kind == "record" else []

    def _read_member(self, name: str, declared: Declared) -> Member:
        node, declarator = declared
        flags = flags_of(node)
        if node.type == "enum_constant":
            return new_field(self.id, name, flags | PUBLIC | STATIC | FINAL, self.raw)
        if self.is_interface and not flags & PRIVATE:
            has_body = node.child_by_field_name("body") is not None
            flags |= PUBLIC | (STATIC | FINAL if node.type in FIELDS else 0 if has_body else ABSTRACT)
        variables = read_type_parameters(node.child_by_field_name("type_parameters"), self.scope)
        scope = self.scope.with_types(variables) if variables else self.scope
        written = node.child_by_field_name("type")
        result = array_of(read_type(written, scope), dimensions_of(declarator)) if written else VOID
        if node.type in FIELDS:
            return new_field(self.id, name, flags, result)
        parameters, varargs = self._read_parameters(node, scope)
        return new_method(self.id, name, flags | varargs, result, parameters, tuple(variables.values()))

    @staticmethod
    def _read_parameters(node: Node, scope: Scope) -> tuple[list[Parameter], int]:
        written = parameters_of(node.child_by_field_name("parameters"))
        parameters = [Parameter(p.name, array_of(read_type(p.type, scope), p.dimensions)) for p in written]
        return parameters, VARARGS if written and written[-1].is_varargs else 0

    @cached_property
    def lombok(self) -> Generated:
        return Generated(self)

    @cached_property
    def _implicit(self) -> list[Member]:
        """What the compiler and Lombok declare."""
        members = list(self.lombok.members())
        if self.kind == "enum":
            members.append(new_method(self.id, "values", PUBLIC | STATIC, array_of(self.raw)))
            members.append(new_method(self.id, "valueOf", PUBLIC | STATIC, self.raw, [Parameter("name", STRING)]))
        elif self.kind == "record":
            components, varargs = self._read_parameters(self.outline.node, self.scope)
            members.append(new_method(self.id, CONSTRUCTOR, self.flags & VISIBLE | varargs, VOID, components))
            for component in components:
                members.append(new_field(self.id, component.name, PRIVATE | FINAL, component.type))
                members.append(new_method(self.id, component.name, PUBLIC, component.type))
            members.append(new_method(self.id, "toString", PUBLIC, STRING))
            members.append(new_method(self.id, "hashCode", PUBLIC, INT))
            members.append(new_method(self.id, "equals", PUBLIC, BOOLEAN, [Parameter("o", OBJECT)]))
        elif not self.is_interface and CONSTRUCTOR not in self.outline.members:
            members.append(new_method(self.id, CONSTRUCTOR, self.flags & VISIBLE, VOID))
        return members

"""Fields, initialisers and constructors, which run in Java's order."""

from dataclasses import replace
from functools import cached_property

from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import FINAL, STATIC, Member
from j2cs.catalog.java import CONSTRUCTOR
from j2cs.java.outline import FIELDS, flags_of, modifiers_of
from j2cs.java.source_class import SourceClass
from j2cs.syntax.parsing import operands
from j2cs.translate import tree
from j2cs.translate.calls import Call, translated
from j2cs.translate.captures import captured_by, leading_arguments
from j2cs.translate.classes.methods import parameter_list
from j2cs.translate.classes.modifiers import access, attributes
from j2cs.translate.context import Translator
from j2cs.translate.conversions import converted
from j2cs.translate.naming import class_name, member_name, own_type
from j2cs.translate.nulls import captures
from j2cs.translate.operands import UNUSED, Operand, Target
from j2cs.translate.own_members import constant_field, constructor_arguments, is_lifted
from j2cs.translate.printer import identifier
from j2cs.translate.references import arguments_of, selected
from j2cs.translate.shapes import OUTER, is_enum_class
from j2cs.translate.statements import block_of, translate_all
from j2cs.translate.tree import Imported, Node, Part, Variable
from j2cs.translate.type_mapping import base_type, csharp_type, variable_type

_INERT = ("literal", "true", "false")


class Construction:
    def __init__(self, t: Translator, symbol: SourceClass) -> None:
        self._t, self._symbol = t, symbol
        self._parts = symbol.outline.parts
        self._parent = t.table.find(symbol.supertypes[0].name) if symbol.supertypes else None

    def fields(self, node: JavaNode) -> list[Node]:
        t, lines = self._t, list(attributes(self._t, node))
        for member, source in self._declared(node):
            modifiers = (
                access(t, member) + "static " * bool(member.flags & STATIC) + "readonly " * bool(member.flags & FINAL)
            )
            is_const = constant_field(t, member) is not None
            is_lifted_field = is_lifted(t, member.owner, member.name, member.type)
            declared = variable_type(t, member.type, self._symbol.outline.node)
            parts: list[Part] = [modifiers.replace("static readonly", "const") if is_const else modifiers]
            parts += [csharp_type(t, declared, is_lifted_field), " ", member_name(t, member)]
            if (
                any(modifier.type == "volatile" for modifier in modifiers_of(node))
                and member.type.name not in ("long", "double")
                and not is_lifted_field
            ):
                parts[0] = f"{parts[0]}volatile "
            if source and (is_const or not self._is_moved(member, source)):
                parts += [" = ", self._value(member, source)]
            if any(modifier.type == "transient" for modifier in modifiers_of(node)):
                parts.insert(0, Node("syntax", ("[", Imported("System", "NonSerialized"), "] ")))
            lines.append(Node("member", (*parts, ";")))
        return lines

    def static_constructor(self) -> list[Node]:
        """Its presence also makes .NET initialise the class on first use, as Java does, and no earlier."""
        t, parent = self._t, self._parent
        body = self._initialisers(STATIC)
        if not (body or _has_static_effects(self._symbol)) or self._symbol.is_interface:
            return []
        if isinstance(parent, SourceClass) and _has_static_effects(parent):
            helpers = Node("type", (Imported("System.Runtime.CompilerServices", "RuntimeHelpers"),))
            handle = Node("access", ("typeof(", own_type(t, parent, None), ").TypeHandle"))
            body.insert(0, tree.line(tree.call(tree.member(helpers, "RunClassConstructor"), handle), ";"))
        return [Node("member", ("static ", class_name(self._symbol), "()", tree.block(body)))]

    def captured_fields(self) -> list[Node]:
        return [Node("member", ("internal readonly ", shown, " ", name, ";")) for name, shown in self._captured]

    def default_constructor(self, inherited: Call | None = None) -> list[Node]:
        """For a class that writes none. `inherited` is the call of an anonymous class's superclass constructor."""
        t, symbol = self._t, self._symbol
        if symbol.is_interface or symbol.kind == "record" or CONSTRUCTOR in symbol.outline.members:
            return []
        with t.inside(UNUSED):
            parameters: list[Node] = []
            chain = self._implicit_chain()
            if inherited and inherited.arguments:
                types = [inherited.parameter_type(index) for index in range(len(inherited.arguments))]
                variables = [Variable(f"argument{index + 1}") for index in range(len(types))]
                parameters = [
                    Node("syntax", (csharp_type(t, r), " ", tree.declare(v)))
                    for r, v in zip(types, variables, strict=True)
                ]
                values = [Operand(tree.name(variable), ref) for ref, variable in zip(types, variables, strict=True)]
                chain = self._chain("base", replace(inherited, arguments=values), None)
            body = self._prologue()
        return [self._declaration("public ", parameters, chain, body)] if body or chain else []

    def constructor(self, member: Member, node: JavaNode) -> Node:
        t, source = self._t, node.child_by_field_name("body")
        statements = source.named_children if source else []
        first = next((part for part in statements if part.type == "explicit_constructor_invocation"), None)
        keyword = first.child_by_field_name("constructor") if first else None
        with t.inside(UNUSED):
            parameters = parameter_list(t, member)
            chain = self._implicit_chain()
            if first and keyword:
                call = selected(t, first, keyword, None, None, arguments_of(first))
                chain = self._chain("base" if keyword.type == "super" else "this", call, first)
            prologue = [] if keyword and keyword.type == "this" else self._prologue()
            body = translate_all(t, [part for part in statements if part != first])
        modifiers = "internal " if is_enum_class(self._symbol) else access(t, member)
        return self._declaration(modifiers, parameters, chain, [*prologue, *body])

    def _declaration(self, modifiers: str, parameters: list[Node], chain: list[Part], body: list[Node]) -> Node:
        leading = [Node("syntax", (shown, " ", name)) for name, shown in self._captured]
        return Node(
            "member",
            (modifiers, class_name(self._symbol), tree.arguments_of([*leading, *parameters]), *chain, tree.block(body)),
        )

    @cached_property
    def _captured(self) -> list[tuple[str, Node]]:
        t = self._t
        outer, names = captured_by(t, self._symbol)
        values = [t.locals[name].value for name in names if name in t.locals]
        variables = [
            (identifier(name), csharp_type(t, value.type, value.nullable))
            for name, value in zip(names, values, strict=False)
        ]
        return [(OUTER, csharp_type(t, outer.this)), *variables] if outer else variables

    def _implicit_chain(self) -> list[Part]:
        leading = (
            leading_arguments(self._t, self._parent, self._own_outer) if isinstance(self._parent, SourceClass) else []
        )
        return [" : base", tree.arguments_of(leading)] if leading else []

    @property
    def _own_outer(self) -> Operand | None:
        outer = captured_by(self._t, self._symbol).outer
        return Operand(tree.literal(OUTER), outer.this) if outer else None

    def _chain(self, keyword: str, call: Call | None, java: JavaNode | None) -> list[Part]:
        t = self._t
        if call and call.member.owner not in t.book.java:
            call.receiver = self._own_outer
            return [f" : {keyword}", tree.arguments_of(constructor_arguments(t, call))]
        if call and not call.arguments:
            return []
        if call and base_type(t, call.site):  # it has Java's constructors
            given = [converted(t, each, Target(call.parameter_type(i))).code for i, each in enumerate(call.arguments)]
            return [" : base", tree.arguments_of(given)]
        made = translated(t, call).code if call else None
        if made and made.kind == "new" and isinstance(made.parts[-1], Node) and made.parts[-1].kind == "arguments":
            return [" : base", made.parts[-1]]
        return [t.flagged(tree.literal(""), "The superclass's constructor has no plain counterpart.", java)]

    def _prologue(self) -> list[Node]:
        stored = [tree.line("this.", name, " = ", name, ";") for name, _ in self._captured]
        return [*stored, *self._initialisers(0)]

    def _initialisers(self, static: int) -> list[Node]:
        t = self._t
        lines: list[Node] = []
        with t.inside(UNUSED):
            t.locals = dict(t.class_locals)
            for part in self._parts:
                if part.type == ("static_initializer" if static else "block"):
                    t.begin_member(part)
                    lines += tree.flattened(block_of(t, operands(part)[-1] if static else part).parts)
                for member, source in self._declared(part) if part.type in FIELDS else ():
                    if (
                        source
                        and member.flags & STATIC == static
                        and not constant_field(t, member)
                        and self._is_moved(member, source)
                    ):
                        place = member_name(t, member) if static else f"this.{member_name(t, member)}"
                        lines.append(tree.line(place, " = ", self._value(member, source), ";"))
        return (
            [tree.block(lines)]
            if not static and any(part.type == "block" for part in self._parts) and any(map(tree.declared_in, lines))
            else lines
        )

    def _declared(self, node: JavaNode) -> list[tuple[Member, JavaNode | None]]:
        declarators = node.children_by_field_name("declarator")
        return [
            (m, declarator.child_by_field_name("value"))
            for declarator in declarators
            if (m := self._symbol.member_at(declarator))
        ]

    def _value(self, member: Member, source: JavaNode) -> Node:
        t = self._t
        with t.inside(UNUSED):
            return converted(t, source, Target(member.type, is_lifted(t, member.owner, member.name, member.type))).code

    def _is_moved(self, member: Member, source: JavaNode) -> bool:
        """Whether the initialiser goes to a constructor."""
        if member.flags & STATIC:
            return any(part.type == "static_initializer" for part in self._parts) or _has_static_effects(self._parent)
        is_constant = member.flags & FINAL and source.type.endswith(_INERT)
        return self._moves_instance_fields and not is_constant

    @cached_property
    def _moves_instance_fields(self) -> bool:
        """C# runs field initialisers before the base constructor, and without `this`."""
        t, parts = self._t, self._parts
        if any(part.type == "block" for part in parts) or self._captured:
            return True
        if isinstance(self._parent, SourceClass) and CONSTRUCTOR in self._parent.outline.members:
            return True
        sources = [
            s for part in parts if part.type in FIELDS for m, s in self._declared(part) if s and not m.flags & STATIC
        ]
        for source in sources:
            found = captures(
                "(identifier) @name [(this) (super) (class_body)] @this (object_creation_expression type: (_) @new)",
                source,
            )
            selections = [t.facts.selections.get(name.id) for name in found.get("name", ())]
            is_own = any(s and not s.member.flags & STATIC and s.site.name == self._symbol.id for s in selections)
            created = [t.table.classes.get(t.written_type(written).name) for written in found.get("new", ())]
            if (
                "this" in found
                or is_own
                or any(isinstance(c, SourceClass) and captured_by(t, c).outer for c in created)
            ):
                return True
        return False


def _has_static_effects(symbol: object) -> bool:
    """Whether initialising the class may be noticed: it runs a block, or calls the project's own code."""
    if not isinstance(symbol, SourceClass):
        return False
    statics = [part for part in symbol.outline.parts if part.type in FIELDS and flags_of(part) & STATIC]
    calls = "(variable_declarator value: (method_invocation)) @call"
    return any(part.type == "static_initializer" for part in symbol.outline.parts) or any(
        captures(calls, part) for part in statics
    )

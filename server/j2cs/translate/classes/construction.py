"""Constructors, and what a class takes from around it."""

import re
from functools import reduce

from msgspec.structs import replace
from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import Member
from j2cs.catalog.java import CONSTRUCTOR
from j2cs.java.outline import name_of
from j2cs.java.source_class import SourceClass
from j2cs.java.stand_ins import SUPER_CALL, THIS_CALL
from j2cs.java.symbols import ClassSymbol
from j2cs.syntax.parsing import text_of
from j2cs.translate import tree
from j2cs.translate.calls import Call, translated
from j2cs.translate.captures import captured_by, leading_arguments
from j2cs.translate.classes import junit, xunit
from j2cs.translate.classes.initialisers import has_prologue, prologue
from j2cs.translate.classes.methods import parameter_list
from j2cs.translate.classes.visibility import access
from j2cs.translate.context import Local, Translator
from j2cs.translate.conversions import converted
from j2cs.translate.library_bases import (
    HELD,
    NO_BASE,
    THROWABLE,
    base_heading,
    held_base,
    helper_base,
    is_collection,
    plain_base,
)
from j2cs.translate.lifting import parameter_is_lifted
from j2cs.translate.naming import marker_name
from j2cs.translate.operands import STABLE, UNUSED, Operand, Target
from j2cs.translate.own_members import constructor_arguments
from j2cs.translate.printer import identifier
from j2cs.translate.references import arguments_of, selected
from j2cs.translate.shapes import OUTER
from j2cs.translate.spelling import class_name
from j2cs.translate.statements import translate_all
from j2cs.translate.tree import Node, Part, Variable
from j2cs.translate.type_mapping import concrete, csharp_type


class Construction:
    def __init__(self, t: Translator, symbol: SourceClass, inherited: Call | None = None) -> None:
        """`inherited` is the call of an anonymous class's superclass constructor."""
        self._t, self._symbol, self._inherited = t, symbol, inherited
        self._parent = t.table.find(symbol.supertypes[0].name) if symbol.supertypes else None
        outer, names = captured_by(t, symbol)
        values = [(name, t.locals[name].value) for name in names if name in t.locals]
        self._captured = [(identifier(name), csharp_type(t, value.type, value.nullable)) for name, value in values]
        self._outer = Operand(tree.literal(OUTER), outer.this) if outer else None
        self._made: list[Node] = []
        if outer and junit.is_nested_test(t, symbol):  # xUnit makes it without arguments
            self._made = [Node("member", ("private readonly ", csharp_type(t, outer.this), f" {OUTER} = new();"))]
        elif outer:
            self._captured.insert(0, (OUTER, csharp_type(t, outer.this)))
        self._passed: list[Node] = []
        self._base_arguments: Node | None = None
        self._is_implicit = symbol.kind in ("class", "enum") and CONSTRUCTOR not in symbol.outline.members
        self._holds = self._parent is not None and self._parent is held_base(t, symbol)
        self._holding: list[Node] = []  # makes the instance that it holds, for the constructor being written
        has_body = self._holds or has_prologue(t, symbol) or xunit.has_set_up(t, symbol)
        self._is_primary = self._is_implicit and not has_body

    def leading_members(self) -> list[Node]:
        """The fields for what it captures. A primary constructor's parameters need none, unless others read them."""
        if not self._is_primary:
            return [
                *self._made,
                *(Node("member", ("private readonly ", shown, " ", name, ";")) for name, shown in self._captured),
            ]
        is_shared = isinstance(self._parent, SourceClass) or bool(self._symbol.outline.types)
        has_local_classes = self._symbol.id in {
            each.outer.owner.id for each in self._t.facts.classes.values() if each.outer.owner
        }
        stored = [(name, shown) for name, shown in self._captured if is_shared or (name == OUTER and has_local_classes)]
        return [
            *self._made,
            *(Node("member", ("private readonly ", shown, f" {name} = {name};")) for name, shown in stored),
        ]

    def default_constructor(self) -> list[Node]:
        """The constructor of a class that writes none."""
        if not self._is_implicit:
            return []
        t = self._t
        with t.inside(UNUSED):
            chain = self._default_chain()
            if self._is_primary:
                self._base_arguments = chain[-1] if chain and isinstance(chain[-1], Node) else None
                return []
            body = [*self._prologue(), *xunit.set_up(t, self._symbol)]
        return [self._declaration("public ", self._passed, chain, body)]

    def primary_parameters(self) -> list[Part]:
        parameters = [*self._leading(), *self._passed] if self._is_primary else []
        return [tree.arguments_of(parameters)] if parameters or self._base_arguments else []

    def primary_base_arguments(self) -> Node | None:
        return self._base_arguments

    def constructor(self, member: Member, node: JavaNode) -> list[Node]:
        t, source = self._t, node.child_by_field_name("body")
        statements = source.named_children if source else []
        index, java, keyword = _chained_call(statements)
        early, late = statements[: max(index, 0)], statements[index + 1 :]
        marker = marker_name(t, member)
        is_enum = self._symbol.kind == "enum"
        modifiers = "private " if is_enum else xunit.constructor_access(t, member) or access(t, member)
        extra = [Node("member", (f"public readonly struct {marker};",))] if marker else []
        with t.inside(UNUSED):
            parameters = [*([tree.literal(f"{marker} _")] if marker else ()), *parameter_list(t, member)]
            if any(not part.is_extra for part in early):
                first, parameters, preparation = self._prepared(member, modifiers, parameters, early)
                extra, modifiers = [*extra, first, *preparation], "private "
            else:
                late = [*early, *late]
            chain, is_chained = (
                [] if java else self._implicit_chain(),
                keyword is not None and text_of(keyword) in ("this", THIS_CALL),
            )
            if java and keyword:
                qualifier = java.child_by_field_name("object")
                outer = t.operand(qualifier) if qualifier else None
                call = selected(t, java, keyword, outer, None, arguments_of(java))
                chain = self._chain("this" if is_chained else "base", call, java)
            opening = [] if is_chained else self._prologue()
            body = [*opening, *translate_all(t, late), *(() if is_chained else xunit.set_up(t, self._symbol))]
        declaration = self._declaration(modifiers, parameters, chain, body)
        return [*extra, declaration] if modifiers == "private " and len(extra) > 1 else [declaration, *extra]

    def _prepared(
        self, member: Member, modifiers: str, parameters: list[Node], early: list[JavaNode]
    ) -> tuple[Node, list[Node], list[Node]]:
        """C# has no statements before `base(…)`. They go to a method, whose variables a second constructor gets.

        Gives the first constructor, the second one's parameters, and the members between them.
        """
        t = self._t
        number = [each.id for each in self._symbol.declared(CONSTRUCTOR)].index(member.id) + 1
        record, given = f"Arguments{number}", [t.locals[each.name].value.code for each in member.parameters]
        lines = translate_all(t, early)
        if any(re.search(r"\bthis\b", text_of(part)) for part in early):
            lines.insert(0, tree.line(tree.todo("C# cannot set a field before it calls the base constructor.")))
        declared = [name_of(each) for part in early for each in part.children_by_field_name("declarator")]
        held = {name: t.locals[name] for name in (*(each.name for each in member.parameters), *declared)}
        fields = [
            Node("syntax", (csharp_type(t, each.value.type, each.value.nullable), " ", identifier(name)))
            for name, each in held.items()
        ]
        lines.append(tree.line("return new", tree.arguments_of(each.value.code for each in held.values()), ";"))
        values = Variable("values")
        for name, each in held.items():
            t.locals[name] = Local(
                each.variable,
                replace(each.value, code=tree.member(tree.name(values), identifier(name)), constant=None),
            )
        passed = [
            *(tree.literal(name) for name, _ in self._captured),
            tree.call(tree.literal(f"Prepare{number}"), *given),
        ]
        own = parameters[len(parameters) - len(given) :]
        return (
            self._declaration(modifiers, parameters, [" : this", tree.arguments_of(passed)], []),
            [Node("syntax", (record, " ", tree.declare(values)))],
            [
                Node("member", (f"private record struct {record}", tree.arguments_of(fields), ";")),
                Node("member", (f"private static {record} Prepare{number}", tree.arguments_of(own), tree.block(lines))),
            ],
        )

    def _leading(self) -> list[Node]:
        return [Node("syntax", (shown, " ", Node("free", (name,)))) for name, shown in self._captured]

    def _declaration(self, modifiers: str, parameters: list[Node], chain: list[Part], body: list[Node]) -> Node:
        listed = tree.arguments_of([*self._leading(), *parameters])
        return Node("member", (modifiers, class_name(self._symbol), listed, *chain, tree.block(body)))

    def _default_chain(self) -> list[Part]:
        t, inherited = self._t, self._inherited
        if inherited is None or not (inherited.arguments or inherited.receiver):
            return self._implicit_chain()
        values, member, outer = [], inherited.member, inherited.receiver
        if outer:  # as in `editor.new Insert() { … }`
            variable = Variable("baseOuter")
            self._passed.append(Node("syntax", (csharp_type(t, outer.type), " ", tree.declare(variable))))
            outer = Operand(tree.name(variable), outer.type)
        for index in range(len(inherited.arguments)):
            wish = member.parameters[min(index, len(member.parameters) - 1)].name
            ref, variable = inherited.parameter_type(index), Variable(f"base{wish[:1].upper()}{wish[1:]}")
            is_lifted = parameter_is_lifted(t, member, index)
            self._passed.append(Node("syntax", (csharp_type(t, ref, is_lifted), " ", tree.declare(variable))))
            values.append(Operand(tree.name(variable), ref, nullable=is_lifted or t.may_be_null(ref)))
        return self._chain("base", replace(inherited, arguments=values, receiver=outer), None)

    def _implicit_chain(self) -> list[Part]:
        parent = self._parent
        if parent and (self._holds or (parent is plain_base(self._t, self._symbol) and is_collection(parent))):
            return self._without_arguments(parent)
        leading = leading_arguments(self._t, parent, self._outer_for(parent)) if isinstance(parent, SourceClass) else []
        return [" : base", tree.arguments_of(leading)] if leading else []

    def _without_arguments(self, parent: ClassSymbol) -> list[Part]:
        """Its recipe may pass a comparer where Java passes nothing."""
        site = concrete(self._t, self._symbol.supertypes[0])
        empty = next((each for each in parent.declared(CONSTRUCTOR) if not each.parameters), None)
        return self._chain("base", Call(empty, site, parent.bindings(site), None), None) if empty else []

    def _outer_for(self, other: SourceClass) -> Operand | None:
        """The enclosing instance for another class's constructor, without `this`, which C# does not have yet."""
        wanted, found = captured_by(self._t, other).outer, self._outer
        around = self._symbol.outer.owner
        while wanted and found and around and wanted.id not in around.ancestors:
            around = around.outer.owner
            found = Operand(tree.member(found.code, OUTER), around.this) if around else None
        return found

    def _chain(self, keyword: str, call: Call | None, java: JavaNode | None) -> list[Part]:
        t, parent = self._t, self._parent
        if call and isinstance(owner := t.table[call.member.owner], SourceClass):
            call.receiver = call.receiver or self._outer_for(owner)
            values = constructor_arguments(t, call)
            return [f" : {keyword}", tree.arguments_of(values)] if values or keyword == "this" else []
        if self._holds:
            self._holding = self._held(call)
            return []
        if call is None and java and isinstance(parent if keyword == "base" else self._symbol, SourceClass):
            values = [t.operand(each).code for each in arguments_of(java)]
            return [
                t.flagged(tree.literal(f" : {keyword}"), "The constructor is not known.", java),
                tree.arguments_of(values),
            ]
        heading = base_heading(t, parent) if parent else None
        is_empty = (
            call is not None
            and not call.arguments
            and not (parent and is_collection(parent) and not helper_base(t, self._symbol))
        )
        if is_empty or (heading and heading.first("base") == NO_BASE):
            return []
        if call and helper_base(t, self._symbol):  # it has Java's constructors
            given = [converted(t, each, Target(call.parameter_type(i))).code for i, each in enumerate(call.arguments)]
            return [" : base", tree.arguments_of(given)]
        if call and (arguments := self._by_recipe(call)):
            return [" : base", arguments] if len(arguments.parts) > 2 else []
        return [t.flagged(tree.literal(""), "The superclass's constructor has no plain counterpart.", java)]

    def _by_recipe(self, call: Call) -> Node | None:
        """The arguments of the `new` that the superclass's constructor becomes."""
        t = self._t
        if len(call.arguments) == 4 and THROWABLE in self._symbol.ancestors:  # the last two only tune the trace
            shorter = (each for each in t.table[call.member.owner].declared(CONSTRUCTOR) if len(each.parameters) == 2)
            call = replace(call, member=next(shorter, call.member), arguments=call.arguments[:2])
        values = [converted(t, each, Target(call.parameter_type(i), True)) for i, each in enumerate(call.arguments)]
        if found := _arguments_of_new(translated(t, replace(call, arguments=values)).code):
            return found
        # The recipe names a value twice, and there is no statement before this to keep it in. A pattern can.
        variables = [Variable(parameter.name, is_temporary=True) for parameter in call.member.parameters]
        kept = [
            replace(each, code=tree.name(name), effect=STABLE) for each, name in zip(values, variables, strict=False)
        ]
        found = (
            _arguments_of_new(translated(t, replace(call, arguments=kept)).code) if len(kept) == len(values) else None
        )
        if found is None or not isinstance(first := found.parts[1], Node):
            return None
        tests = [
            Node("is", (tree.operand(each.code, tree.SHIFT), " is var ", tree.declare(name)), tree.RELATIONAL)
            for each, name in zip(values, variables, strict=False)
        ]
        test = reduce(lambda left, right: tree.binary(left, "&", right), tests)
        return Node("arguments", ("(", tree.conditional(test, first, tree.literal("default")), *found.parts[2:]))

    def _prologue(self) -> list[Node]:
        stored = [tree.line("this.", name, " = ", name, ";") for name, _ in self._captured]
        return [*stored, *self._holding, *prologue(self._t, self._symbol)]

    def _held(self, call: Call | None) -> list[Node]:
        """Without a recipe it holds nothing, so that only an inherited call fails."""
        t = self._t
        if call is None or t.book.for_member(call.member) is None:
            return []
        return [tree.line(f"{HELD} = ", converted(t, translated(t, call), Target(call.site)).code, ";")]


def _chained_call(statements: list[JavaNode]) -> tuple[int, JavaNode | None, JavaNode | None]:
    """Where `super(…)` or `this(…)` is, the call, and its keyword. After other statements it parses as a method's."""
    for index, part in enumerate(statements):
        if part.type == "explicit_constructor_invocation":
            return index, part, part.child_by_field_name("constructor")
        call = part.named_children[0] if part.type == "expression_statement" and part.named_children else part
        if call.type == "method_invocation" and name_of(call) in (SUPER_CALL, THIS_CALL):
            return index, call, call.child_by_field_name("name")
    return -1, None, None


def _arguments_of_new(made: Node) -> Node | None:
    last = made.parts[-1]
    return last if made.kind == "new" and isinstance(last, Node) and last.kind == "arguments" else None

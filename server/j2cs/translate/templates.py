"""Compiles a recipe's template to a C# tree with holes, and notes when each hole is evaluated."""

from msgspec import Struct
from tree_sitter import Node as Syntax

from j2cs.memo import cache_on_first
from j2cs.recipes import helpers
from j2cs.recipes.book import RecipeBook
from j2cs.recipes.dotnet_names import extension_methods, find_type, lineage, namespaces_of
from j2cs.recipes.entries import Entry, Place
from j2cs.recipes.principal import dotnet_type
from j2cs.recipes.template_syntax import MARK, hole_name, parse_template
from j2cs.syntax.parsing import operands, text_of
from j2cs.translate import tree
from j2cs.translate.tree import Imported, Node, Part, Variable

_KINDS = {
    "invocation_expression": ("call", tree.PRIMARY),
    "object_creation_expression": ("new", tree.PRIMARY),
    "member_access_expression": ("access", tree.PRIMARY),
    "assignment_expression": ("assignment", tree.ASSIGNMENT),
    "throw_expression": ("throw", tree.COALESCING),
    "conditional_expression": ("conditional", tree.CONDITIONAL),
    "conditional_access_expression": ("chain", tree.NULL_CHAIN),
    "is_pattern_expression": ("is", tree.RELATIONAL),
    "is_expression": ("is", tree.RELATIONAL),
    "as_expression": ("as", tree.RELATIONAL),
    "switch_expression": ("switch", tree.SWITCH),
    "with_expression": ("with", tree.SWITCH),
    "range_expression": ("range", tree.RANGE),
    "cast_expression": ("cast", tree.PREFIX),
    "argument_list": ("arguments", tree.PRIMARY),
    "interpolated_string_expression": ("interpolated", tree.PRIMARY),
    "collection_expression": ("collection", tree.PRIMARY),
    "initializer_expression": ("initialiser", tree.PRIMARY),
    "expression_statement": ("effect", tree.PRIMARY),
    **dict.fromkeys(
        [
            "foreach_statement",
            "for_statement",
            "while_statement",
            "using_statement",
            "catch_clause",
            "switch_expression_arm",
        ],
        ("scope", tree.PRIMARY),
    ),
}
# The least precedence of a node's first operand, and of its later ones.
_OPERANDS = {
    "member_access_expression": (tree.PRIMARY, 0),
    "invocation_expression": (tree.PRIMARY, 0),
    "element_access_expression": (tree.PRIMARY, 0),
    "postfix_unary_expression": (tree.PRIMARY, 0),
    "conditional_access_expression": (tree.NULL_CHAIN, 0),
    "conditional_expression": (tree.COALESCING, tree.CONDITIONAL),
    "is_pattern_expression": (tree.SHIFT, 0),
    "is_expression": (tree.SHIFT, 0),
    "as_expression": (tree.SHIFT, 0),
    "switch_expression": (tree.RANGE, 0),
    "with_expression": (tree.RANGE, 0),
    "range_expression": (tree.SIGNED, tree.SIGNED),
    "cast_expression": (0, tree.PREFIX),
    "prefix_unary_expression": (tree.PREFIX, 0),
    "interpolation": (tree.COALESCING, tree.COALESCING),
    "spread_element": (tree.COALESCING, 0),
}
_DECLARING = (
    "parameter",
    "declaration_expression",
    "variable_declarator",
    "declaration_pattern",
    "recursive_pattern",
    "parenthesized_variable_designation",
    "catch_declaration",
    "tuple_pattern",
    "var_pattern",
)
_LITERALS = ("string_literal", "verbatim_string_literal", "raw_string_literal", "character_literal", "string_content")
_BRANCHING = (
    "conditional_expression",
    "conditional_access_expression",
    "switch_expression",
    "if_statement",
    "foreach_statement",
)


class Occurrence(Struct, frozen=True):
    hole: str
    is_guarded: bool  # it may be evaluated never, or often
    is_deferred: bool  # inside a lambda
    is_late: bool  # after the template has done something
    is_receiver: bool  # it needs a type of its own, which `null` and a lambda lack
    is_settled: bool  # the argument of a method that has no overloads


class Template(Struct, frozen=True):
    """Its special nodes are `hole`, `type_hole`, `invoke` (name, type arguments, arguments) and `java_call`."""

    node: Node
    occurrences: list[Occurrence]
    variables: list[Variable]
    place: Place
    receivers: frozenset[str]  # the holes that need a type of their own


@cache_on_first
def compiled(book: RecipeBook, entry: Entry, text: str, place: Place, is_type: bool = False) -> Template:
    compiler = _Compiler(book, entry)
    syntax = parse_template(text, place, is_type)
    node = compiler.compile(syntax, guarded=False, deferred=False)
    node = Node("statements", node.parts) if syntax.type == "block" else node
    receivers = frozenset(occurrence.hole for occurrence in compiler.occurrences if occurrence.is_receiver)
    return Template(node, compiler.occurrences, list(compiler.variables.values()), place, receivers)


class _Compiler:
    def __init__(self, book: RecipeBook, entry: Entry) -> None:
        self._book = book
        self._entry = entry
        self._namespaces = namespaces_of(book, entry)
        self._has_acted = False
        self.occurrences: list[Occurrence] = []
        self.variables: dict[str, Variable] = {}

    def compile(self, syntax: Syntax, guarded: bool, deferred: bool) -> Node:
        kind = syntax.type
        if kind in ("identifier", "implicit_parameter"):
            return self._identifier(syntax, guarded, deferred)
        if kind in _LITERALS or not syntax.children:
            return tree.literal(text_of(syntax).replace(MARK, "$"))
        parts = operands(syntax)
        if kind == "invocation_expression" and (special := self._special_call(parts, guarded, deferred)):
            return special
        if kind == "lambda_expression":
            head = Node("parameters", (self.compile(parts[-2], guarded, deferred),))
            return Node("lambda", (head, " => ", self.compile(parts[-1], True, True)), tree.ASSIGNMENT)
        if kind == "block":
            return Node("block", tuple(self.compile(part, guarded, deferred) for part in parts))
        if kind == "nullable_type":
            return Node("lifted", (self.compile(parts[0], guarded, deferred),))
        if kind == "binary_expression":
            operator = text_of(syntax.children[1])
            left = self.compile(parts[0], guarded, deferred)
            right = self.compile(parts[1], guarded or operator in ("&&", "||", "??"), deferred)
            level, leans_right = tree.BINARY[operator], operator == "??"
            pair = Node("operand", (left,), level + leans_right), Node("operand", (right,), level + (not leans_right))
            return Node("binary", (pair[0], f" {operator} ", pair[1]), level)
        if kind in ("argument", "collection_element", "expression_element") and len(syntax.children) == 1:
            return self.compile(syntax.children[0], guarded, deferred)
        return self._composite(syntax, guarded, deferred)

    def _composite(self, syntax: Syntax, guarded: bool, deferred: bool) -> Node:
        kind, text = syntax.type, syntax.text or b""
        guarded = guarded or kind in ("for_statement", "while_statement", "do_statement", "try_statement")
        parts: list[Part] = []
        position, first = syntax.start_byte, True
        for child in syntax.children:
            if gap := text[position - syntax.start_byte : child.start_byte - syntax.start_byte].decode():
                parts.append(gap)
            position = child.end_byte
            if not child.is_named:
                is_chained = child.type == "." and syntax.children[0].type == "invocation_expression"
                is_chained |= child.type == "." and bool(hole_name(syntax.children[0]))
                parts.append(Node("dot", (".",)) if is_chained and _is_called(syntax) else text_of(child))
                continue
            is_branch = kind in _BRANCHING and child != (
                syntax.child_by_field_name("right") or syntax.named_children[0]
            )
            node = self.compile(child, guarded or is_branch, deferred)
            least = _OPERANDS.get(kind, (0, 0))[not first]
            parts.append(Node("operand", (node,), least) if least else node)
            first = False
        if kind in ("invocation_expression", "assignment_expression"):
            self._has_acted = True
        if kind == "member_access_expression":
            parts += self._imports_for(syntax)
        elif kind == "member_binding_expression":
            parts += self._extension(_simple_name(syntax.children[-1]), None)
        elif kind.endswith("unary_expression") and ("++" in parts or "--" in parts):
            return Node("step", tuple(parts), tree.SIGNED)
        elif kind == "prefix_unary_expression":
            return Node("prefix", tuple(parts), tree.SIGNED if parts[0] in ("-", "+") else tree.PREFIX)
        name, precedence = _KINDS.get(kind, ("statement" if kind.endswith("_statement") else "syntax", tree.PRIMARY))
        return Node(name, tuple(parts), precedence)

    def _special_call(self, parts: list[Syntax], guarded: bool, deferred: bool) -> Node | None:
        callee = parts[0]
        is_java_call = callee.type == "member_access_expression" and bool(hole_name(callee.children[-1]))
        name = hole_name(callee.children[-1] if is_java_call else callee)
        if not name:
            return None
        if is_java_call:
            head = self.compile(callee.children[0], guarded, deferred)
        else:
            written = operands(callee.children[1]) if callee.type == "generic_name" else []
            head = Node("types", tuple(hole_name(argument) or text_of(argument) for argument in written))
            self._occurs(name, callee, guarded, deferred)
        arguments = [self.compile(argument, guarded, deferred) for argument in operands(parts[1])]
        return Node("java_call" if is_java_call else "invoke", (name, head, *arguments))

    def _identifier(self, syntax: Syntax, guarded: bool, deferred: bool) -> Node:
        name, parent = text_of(syntax), syntax.parent or syntax
        if hole := hole_name(syntax):
            if hole[0].isupper():
                return Node("type_hole", (hole,))
            self._occurs(hole, syntax, guarded, deferred)
            return Node("hole", (hole,))
        arity = 0
        if parent.type == "generic_name":
            syntax, parent, arity = parent, parent.parent or parent, len(operands(parent.children[1]))
        is_selected = syntax.prev_sibling is not None and syntax.prev_sibling.type == "."
        is_label = parent.type == "argument" and syntax.next_sibling is not None and syntax.next_sibling.type == ":"
        if is_selected or is_label or name in ("_", "nameof", "var", "dynamic"):
            return tree.literal(name)
        if name[0].islower():
            variable = self.variables.setdefault(name, Variable(name, is_temporary=True))
            declares = parent.type in _DECLARING and syntax != parent.children[-1 if "=" in text_of(parent) else 0]
            declares |= syntax.type == "implicit_parameter" or (parent.type in _DECLARING and len(parent.children) == 1)
            declares |= parent.type == "foreach_statement" and syntax == parent.child_by_field_name("left")
            return tree.declare(variable) if declares else tree.name(variable)
        is_property = parent.type == "assignment_expression" and parent.children[0] == syntax
        if name in self._book.helpers.types and not is_property:
            return Node(
                "type", (Imported(helpers.NAMESPACE, name, next(iter(self._book.helpers.mentioned_in(name)), "")),)
            )
        found = None if is_property else find_type(self._book.dotnet, name, arity, self._namespaces)
        return Node("type", (Imported(found.rpartition(".")[0], name),)) if found else tree.literal(name)

    def _occurs(self, hole: str, syntax: Syntax, guarded: bool, deferred: bool) -> None:
        parent = syntax.parent or syntax
        is_receiver = parent.type not in (
            "argument",
            "invocation_expression",
            "return_statement",
            "assignment_expression",
            "expression_element",
            "initializer_expression",
        )
        is_settled = parent.type == "argument" and self._has_no_overloads(parent)
        self.occurrences.append(Occurrence(hole, guarded, deferred, self._has_acted, is_receiver, is_settled))

    def _has_no_overloads(self, argument: Syntax) -> bool:
        call = argument.parent.parent if argument.parent else None
        callee = call.children[0] if call and call.type == "invocation_expression" else None
        if callee is None or callee.type != "member_access_expression":
            return False
        owner = find_type(self._book.dotnet, text_of(callee.children[0]), 0, self._namespaces)
        name = text_of(callee.children[-1])
        named = [member for member in self._book.dotnet[owner].members if member.name == name] if owner else []
        return len(named) == 1 and not named[0].type_parameters

    def _imports_for(self, access: Syntax) -> list[Imported]:
        receiver, name = access.children[0], _simple_name(access.children[-1])
        if _simple_name(receiver) in self._book.helpers.types:
            keys = self._book.helpers.mentioned_in(f"{_simple_name(receiver)}.{name}")
            return [Imported("", helper=key) for key in keys]
        is_static = receiver.type == "predefined_type" or (
            text_of(receiver)[0].isupper() and receiver.type in ("identifier", "generic_name")
        )
        if is_static or access.parent is None or access.parent.type != "invocation_expression":
            return []
        return self._extension(
            name, dotnet_type(self._book, self._entry.owner) if hole_name(receiver) == "this" else None
        )

    def _extension(self, name: str, receiver: str | None) -> list[Imported]:
        book = self._book
        if keys := book.helpers.extensions.get(name):
            return [Imported(helpers.NAMESPACE, helper=key) for key in keys]
        spaces = [space for space in self._namespaces if name in extension_methods(book.dotnet, space)]
        owners = lineage(book.dotnet, receiver) if spaces and receiver else ()
        is_own = any(member.name == name and member.kind == "method" for owner in owners for member in owner.members)
        return [] if is_own else [Imported(space) for space in spaces]


def _is_called(access: Syntax) -> bool:
    return access.parent is not None and access.parent.type == "invocation_expression"


def _simple_name(syntax: Syntax) -> str:
    return text_of(syntax.children[0] if syntax.type == "generic_name" else syntax)

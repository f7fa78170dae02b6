"""Prints a C# tree, and gathers what the text needs around it."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from j2cs.translate.tree import SCOPES, Imported, Node, Part, Variable

TODO = "TODO(j2cs)"
KEYWORDS = frozenset(
    re.findall(
        r"\w+",
        """abstract as base bool break byte case catch char checked class const continue decimal default delegate do
        double else enum event explicit extern false finally fixed float for foreach goto if implicit in int interface
        internal is lock long namespace new null object operator out override params private protected public readonly
        ref return sbyte sealed short sizeof stackalloc static string struct switch this throw true try typeof uint
        ulong unchecked unsafe ushort using virtual void volatile while""",
    )
)

_INDENT = "    "
_WIDEST = 120
_UNBREAKABLE = 1000
_NESTING = {"arguments": 1, "interpolated": _UNBREAKABLE, "conditional": 1, "binary": 1, "switch": 1}


class Printed(NamedTuple):
    code: str
    usings: list[str]
    helpers: set[str]
    todos: list[str]


def print_tree(nodes: Iterable[Node], shadowed: frozenset[str] = frozenset(), taken: Iterable[str] = ()) -> Printed:
    """`shadowed` are type names that the project's own names hide. No variable gets a name that is `taken`."""
    printer = _Printer(shadowed)
    root = Node("section", tuple(nodes))
    printer.reserve(root, taken)
    printer.name_variables(root)
    for node in root.parts:
        printer.statement(node)
    usings = sorted(
        printer.namespaces, key=lambda name: (name.startswith("static "), not name.startswith("System"), name)
    )
    return Printed(
        "\n".join(printer.lines).strip("\n"), [f"using {name};" for name in usings], printer.helpers, printer.todos
    )


def identifier(java_name: str) -> str:
    name = java_name.replace("$", "_")
    return f"@{name}" if name in KEYWORDS else name


def comment_text(text: str) -> str:
    """One line, since C# also ends a comment at U+0085, U+2028 and U+2029."""
    return " ".join(text.split())


class _Printer:
    def __init__(self, shadowed: frozenset[str]) -> None:
        self.lines: list[str] = []
        self.namespaces: set[str] = set()
        self.helpers: set[str] = set()
        self.todos: list[str] = []
        self._shadowed = shadowed
        self._depth = 0
        self._nesting = 0  # of argument lists on the current line
        self._pieces: list[str] = []
        self._breaks: list[tuple[int, int]] = []  # the nesting and the piece of each place to break a chain
        self._notes: list[str] = []
        self._names: dict[Variable, str] = {}
        self._visible: set[str] = set()
        self._written: set[str] = set()

    def reserve(self, member: Node, taken: Iterable[str] = ()) -> None:
        self._visible, self._written = set(taken), set()
        pending = list(member.parts)
        while pending:
            part = pending.pop()
            if isinstance(part, Variable) and not part.is_temporary:
                self._written.add(part.name)
            elif isinstance(part, Node) and part.kind == "free":
                self._visible.add(str(part.parts[0]))
            elif isinstance(part, Node) and part.kind != "member":
                pending += part.parts

    def name_variables(self, scope: Node) -> None:
        """C# forbids a name in a scope that an enclosing scope declares anywhere, even further down."""
        declared, pending = [], list(reversed(scope.parts))
        while pending:
            part = pending.pop()
            if isinstance(part, Node) and part.kind == "declare" and isinstance(part.parts[0], Variable):
                declared.append(part.parts[0])
            elif isinstance(part, Node) and part.kind not in SCOPES and part.kind != "member":
                pending += reversed(part.parts)
        for variable in sorted(declared, key=lambda variable: variable.is_temporary):
            name, number = variable.name, 1
            while name != "_" and (
                name in self._visible or ((variable.is_temporary or number > 1) and name in self._written)
            ):
                number += 1
                name = f"{variable.name}{number}"
            self._names[variable] = name
            self._visible.add(name)

    def statement(self, node: Part) -> None:
        if isinstance(node, Node) and node.kind == "blank":
            if self.lines and self.lines[-1].strip() not in ("", "{"):
                self.lines.append("")
        elif isinstance(node, Node) and node.kind == "remark" and self.lines and self.lines[-1]:
            self.lines[-1] += f" {node.parts[0]}"
        else:
            self._print(node)
            self._end_line()

    def _print(self, part: Part) -> None:
        if isinstance(part, str):
            self._pieces.append(part)
        elif isinstance(part, Variable):
            self._pieces.append(identifier(self._names.get(part, part.name)))
        elif isinstance(part, Imported):
            self._imported(part)
        elif part.kind in SCOPES or part.kind == "member":
            outer = self._visible, self._written
            self._visible = set(self._visible)
            if part.kind == "member":
                self.reserve(part)
            self.name_variables(part)
            self._node(part)
            self._visible, self._written = outer
        else:
            self._node(part)

    def _node(self, node: Node) -> None:
        kind, parts = node.kind, node.parts
        if kind == "operand" and isinstance(parts[0], Node) and parts[0].precedence < node.precedence:
            parts = ("(", parts[0], ")")
        elif kind == "todo":
            self._notes.append(comment_text(str(parts[0])))
            parts = parts[1:]
        elif kind == "dot" and self._nesting < _UNBREAKABLE:
            self._breaks.append((self._nesting, len(self._pieces)))
        elif kind in ("block", "section", "statements"):
            self._body(node)
            return
        nesting = _NESTING.get(kind, 0)
        self._nesting += nesting
        for part in parts:
            self._print(part)
        self._nesting -= nesting

    def _body(self, node: Node) -> None:
        self._end_line()
        if node.kind == "block":
            self.lines.append(_INDENT * self._depth + "{")
        self._depth += node.kind != "statements"
        nesting, self._nesting = self._nesting, 0
        for statement in node.parts:
            self.statement(statement)
        self._nesting = nesting
        self._depth -= node.kind != "statements"
        if node.kind == "block":
            if not self.lines[-1]:
                self.lines.pop()
            self._pieces.append("}")

    def _imported(self, imported: Imported) -> None:
        if imported.helper:
            self.helpers.add(imported.helper)
        if imported.name in self._shadowed or imported.name in self._visible:
            self._pieces.append(f"global::{imported.namespace.removeprefix('static ')}.{imported.name}")
        else:
            self.namespaces.add(imported.namespace)
            self._pieces.append(imported.name)

    def _end_line(self) -> None:
        indent, pieces = _INDENT * self._depth, self._pieces
        if pieces[:1] == ["}"] and "".join(pieces[1:3]).lstrip().startswith(("else", "catch", "finally")):
            self.lines.append(indent + "}")
            pieces[0] = ""
        for note in dict.fromkeys(self._notes):
            self.todos.append(note)
            self.lines.append(f"{indent}// {TODO}: {note}")
        outermost = min(self._breaks, default=(0, 0))[0]
        links = [index for nesting, index in self._breaks if nesting == outermost]
        if len(links) > 1 and len(indent) + sum(map(len, pieces)) > _WIDEST:
            for index in links:
                pieces[index] = f"\n{indent}{_INDENT}{pieces[index]}"
        if text := "".join(pieces).strip():
            self.lines.append(indent + text)
        self._pieces, self._breaks, self._notes = [], [], []

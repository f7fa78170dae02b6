"""Prints a C# tree, and gathers what the text needs around it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from j2cs.translate.tree import SCOPES, Comment, Imported, Node, Part, Remarked, Variable
from j2cs.translate.usings import Mention, Surroundings, spelled
from j2cs.translate.wrapping import ABOVE, BELOW, INDENT, MARK, ROW, TRAILING, WIDEST, wrapped, wrapped_doc

TODO = "TODO(j2cs)"
KEYWORDS = frozenset(
    re.findall(
        r"\w+",
        """abstract as async await base bool break byte case catch char checked class const continue decimal default
        delegate do double else enum event explicit extern false finally fixed float for foreach goto if implicit in int
        interface internal is lock long namespace new null object operator out override params private protected public
        readonly ref return sbyte sealed short sizeof stackalloc static string struct switch this throw true try typeof
        uint ulong unchecked unsafe ushort using virtual void volatile while""",
    )
)

_CODE, _UNBROKEN, _COMMENT, _DOC, _BLANK = range(5)
_SPECIAL = SCOPES | {"todo", "declare", "free", "member", "section", "statements", "interpolated", "lines"}
_PROSE = frozenset(["blank", "comment", "doc", "remark", "spare"])
_CONTINUATION = re.compile(r"\} *(?:else|catch|finally)\b")


class Printed(NamedTuple):
    code: str
    usings: list[str]
    helpers: set[str]
    todos: list[str]
    header: int = 0  # the length of the comments that stand above the `using` lines in a file


def print_tree(nodes: Iterable[Node], surroundings: Surroundings | None = None, taken: Iterable[str] = ()) -> Printed:
    """No variable gets a name that is `taken`."""
    printer = _Printer(set(taken))
    printer.statements(tuple(nodes))
    printer.name_variables()
    usings = printer.name_types(surroundings or Surroundings())
    return Printed("\n".join(printer.text()).strip("\n"), usings, printer.helpers, printer.todos)


@lru_cache(maxsize=4096)
def identifier(java_name: str) -> str:
    name = java_name if java_name.isidentifier() else re.sub(r"\W|^(?=\d)|^$", "_", java_name)
    return f"@{name}" if name in KEYWORDS else name


def comment_text(text: str) -> str:
    """One line, since C# also ends a comment at U+0085, U+2028 and U+2029."""
    return " ".join(text.split())


class _Line(Struct, gc=False):
    kind: int
    depth: int
    start: int = 0  # among the pieces
    end: int = 0
    remark: str = ""  # the comment that ends it
    spare: Comment | None = None  # it is left out if that comment has found its place


class _Member(Struct):
    free: set[str]  # no variable may take these names
    written: set[str]  # those that the Java gave its variables


class _Scope(Struct):
    member: _Member
    declared: list[Variable]
    uses: list[tuple[int, Variable]]  # each with its piece
    inner: "list[_Scope]"


class _Printer:
    """One walk lays out the pieces. Variables and types are named afterwards, when all their rivals are known."""

    def __init__(self, taken: set[str]) -> None:
        self.helpers: set[str] = set()
        self.todos: list[str] = []
        self._lines: list[_Line] = []
        self._pieces: list[str] = []
        self._start = 0  # the current line's first piece
        self._depth = 0
        self._interpolations = 0
        self._holes: list[tuple[int, int]] = []  # the pieces of each expression in an interpolated string
        self._is_breakable = True
        self._notes: list[str] = []
        self._placed: set[Comment] = set()
        self._scope = _Scope(_Member(taken, set()), [], [], [])
        self._types: list[tuple[int, Imported, _Member | None]] = []  # no member, in documentation

    def statements(self, nodes: Sequence[Part]) -> None:
        lines = self._lines
        lead, is_apart = len(lines), False  # where the comments and attributes of the next statement begin
        for node in nodes:
            kind = node.kind if isinstance(node, Node) else ""
            if is_apart and kind != "remark":
                self._blank(len(lines))
                lead, is_apart = len(lines), False
            if kind in _PROSE and isinstance(node, Node):
                if kind == "doc":
                    lead += self._blank(lead)
                self._prose(node)
                lead = len(lines) if kind in ("blank", "remark") else lead
                continue
            start = len(self._pieces)
            self._parts((node,))
            self._end_line()
            if is_apart := kind == "member" and _stands_apart(node):
                self._blank(lead)
            if start == len(self._pieces) or not self._pieces[start].startswith("[") or kind == "member":
                lead = len(lines)

    def name_variables(self) -> None:
        """C# forbids a name in a scope that an enclosing scope declares anywhere, even further down."""
        names: dict[Variable, str] = {}
        pending = [(self._scope, self._scope.member.free)]
        while pending:
            scope, visible = pending.pop()
            if scope.declared:
                visible, written = set(visible), scope.member.written
                for variable in sorted(scope.declared, key=lambda variable: variable.is_temporary):
                    name, number = variable.name, 1
                    while name != "_" and (
                        name in visible or ((variable.is_temporary or number > 1) and name in written)
                    ):
                        number += 1
                        name = f"{variable.name}{number}"
                    visible.add(name)
                    names[variable] = identifier(name)
            for index, variable in scope.uses:
                self._pieces[index] = names.get(variable) or identifier(variable.name)
            for inner in reversed(scope.inner):
                pending.append((inner, visible if inner.member is scope.member else inner.member.free))

    def name_types(self, surroundings: Surroundings) -> list[str]:
        """Gives the `using` lines."""
        pieces = self._pieces
        places: dict[tuple[str, str, int, bool, bool, bool], list[int]] = {}
        pieces.append("")
        for index, imported, member in self._types:
            name = imported.name
            arity, following = _type_arguments(pieces, index + 1, "<" if member else "{") if name else (0, "")
            is_expression = following == "." or member is None or imported.namespace.startswith("static ")
            is_shadowed = is_expression and member is not None and name in member.written
            key = imported.namespace, name, arity, is_expression, is_shadowed, member is None
            places.setdefault(key, []).append(index)
        texts, usings = spelled([Mention(*key) for key in places], surroundings)
        for mention, text in texts.items():
            for index in places[mention]:
                pieces[index] = text
        for start, end in self._holes:
            if any(piece.startswith("global::") for piece in pieces[start:end]):  # a colon would end the expression
                pieces[start] = f"({pieces[start]}"
                pieces[end - 1] += ")"
        return usings

    def text(self) -> Iterator[str]:
        shifts: list[tuple[int, int]] = []  # each block that hangs from a continuation line, and by how much
        shift = 0
        doc: list[str] = []
        for line, following in zip(self._lines, [*self._lines[1:], None], strict=False):
            kind, depth = line.kind, line.depth + shift
            text = "".join(self._pieces[line.start : line.end]).strip()
            if kind == _BLANK:
                yield ""
            elif kind == _COMMENT:
                if line.spare not in self._placed:
                    yield INDENT * depth + text
            elif kind == _DOC:
                doc.append(text.removeprefix("///"))
                if following is None or following.kind != _DOC:
                    yield from wrapped_doc(doc, depth)
                    doc = []
            else:
                if shifts and line.depth == shifts[-1][0] and text[:1] == "}":
                    shift -= shifts.pop()[1]
                if text[:1] == "}" and _CONTINUATION.match(text):
                    yield INDENT * depth + "}"
                    text = text[1:].lstrip()
                if len(text) + len(INDENT) * depth <= WIDEST and MARK not in text:
                    yield INDENT * depth + text + line.remark
                    continue
                remark = f"{MARK}{TRAILING}{line.remark.strip()}{MARK}" if line.remark else ""
                parts = wrapped(text + remark, depth, may_break=kind == _CODE and "\n" not in text)
                yield from (INDENT * level + part for level, part in parts)
                if text.endswith(("=>", " switch")):
                    shifts.append((line.depth, parts[-1][0] - line.depth - shift))
                    shift += shifts[-1][1]

    def _parts(self, parts: Iterable[Part]) -> None:
        pieces = self._pieces
        for part in parts:
            if type(part) is str:
                pieces.append(part)
            elif type(part) is Node:
                if part.kind == "literal" and type(text := part.parts[0]) is str and len(part.parts) == 1:
                    pieces.append(text)
                elif part.kind == "operand":
                    is_looser = isinstance(inner := part.parts[0], Node) and inner.precedence < part.precedence
                    self._parts(("(", inner, ")") if is_looser else part.parts)
                elif part.kind in _SPECIAL:
                    self._special(part)
                else:
                    self._parts(part.parts)
            elif type(part) is Variable:
                if not part.is_temporary:
                    self._scope.member.written.add(part.name)
                self._scope.uses.append((len(pieces), part))
                pieces.append(part.name)
            elif isinstance(part, Imported):
                if part.helper:
                    self.helpers.add(part.helper)
                self._types.append((len(pieces), part, self._scope.member))
                pieces.append(part.name)
            elif isinstance(part, Remarked):
                self._remarked(part)
            else:
                pieces.append(str(part))

    def _special(self, node: Node) -> None:
        kind, parts = node.kind, node.parts
        if kind in SCOPES or kind == "member":
            outer = self._scope
            self._scope = _Scope(_Member(set(), set()) if kind == "member" else outer.member, [], [], [])
            outer.inner.append(self._scope)
            if kind == "block":
                self._block(parts)
            else:
                self._parts(parts)
            self._scope = outer
        elif kind == "declare":
            self._scope.declared += [part for part in parts[:1] if isinstance(part, Variable)]
            self._parts(parts)
        elif kind == "free":
            self._scope.member.free.add(str(parts[0]))
            self._parts(parts)
        elif kind == "todo":
            self._notes.append(comment_text(str(parts[0])))
            self._parts(parts[1:])
        elif kind == "interpolated":
            self._interpolated(parts)
        elif kind == "lines":
            indent = INDENT * (self._depth + 1)
            self._pieces += [str(parts[0]), *(f"\n{indent}{line}" if line else "\n" for line in parts[1:])]
        else:
            self._end_line()
            self._depth += kind == "section"
            self.statements(parts)
            self._depth -= kind == "section"

    def _interpolated(self, parts: Sequence[Part]) -> None:
        self._interpolations += 1
        for outer in parts:
            for part in outer.parts if isinstance(outer, Node) and outer.kind == "syntax" else (outer,):
                start = len(self._pieces)
                self._parts((part,))
                if isinstance(part, Node) and part.kind in ("field", "operand"):
                    self._holes.append((start, len(self._pieces)))
        self._interpolations -= 1

    def _block(self, statements: Sequence[Part]) -> None:
        self._end_line()
        self._add(_CODE, "{")
        self._depth += 1
        self.statements(statements)
        self._depth -= 1
        if self._lines[-1].kind == _BLANK:
            self._lines.pop()
        self._pieces.append("}")

    def _remarked(self, node: Remarked) -> None:
        plain = Node(node.kind, node.parts, node.precedence)
        if self._interpolations:
            self._parts((plain,))
            return
        before, after = ([each for each in side if each not in self._placed] for side in (node.before, node.after))
        self._placed.update(before, after)
        if node.kind == "block":
            self._apart(before)
            self._parts((plain,))
            self._apart(after)
            return
        self._pieces += [_marks(ROW, [""])] * node.starts_row
        self._pieces += [f"{each.inline} " if each.inline else _marks(ABOVE, each.lines) for each in before]
        self._parts((plain,))
        for each in after:
            place = TRAILING if each.is_trailing else BELOW
            self._pieces.append(f" {each.inline}" if each.inline else _marks(place, each.lines))

    def _apart(self, comments: Sequence[Comment]) -> None:
        """Those before or after a block, whose braces have lines to themselves."""
        for comment in comments:
            self._end_line()
            kind = "remark" if comment.is_trailing and len(comment.lines) == 1 else "comment"
            for text in comment.lines:
                self._prose(Node(kind, (text,)))

    def _prose(self, node: Node) -> None:
        kind, lines = node.kind, self._lines
        if kind == "blank":
            self._blank(len(lines))
        elif kind == "doc":
            for part in node.parts:
                if isinstance(part, Imported):
                    self._types.append((len(self._pieces), part, None))
                self._pieces.append(part.name if isinstance(part, Imported) else str(part))
            self._add(_DOC, "")
        elif kind == "spare":
            for comment in node.before if isinstance(node, Remarked) else ():  # a copy has none
                for text in comment.lines:
                    self._add(_COMMENT, text).spare = comment
        elif kind == "remark" and (line := self._line_for_remark(node)):
            line.remark += f" {node.parts[0]}"
        else:
            self._add(_COMMENT, str(node.parts[0]))

    def _line_for_remark(self, remark: Node) -> _Line | None:
        """Its further parts are the starts of lines that the Java did not have."""
        for line in reversed(self._lines):
            if line.kind != _CODE:
                return None
            if self._pieces[line.start] not in remark.parts[1:]:
                return line
        return None

    def _blank(self, index: int) -> bool:
        """Inserts one before that line, if it would part anything."""
        above = self._lines[index - 1] if index else None
        if above is None or above.kind in (_BLANK, _DOC) or self._pieces[above.start : above.end] == ["{"]:
            return False
        self._lines.insert(index, _Line(_BLANK, 0))
        return True

    def _add(self, kind: int, text: str) -> _Line:
        self._pieces.append(text)
        self._lines.append(_Line(kind, self._depth, self._start, len(self._pieces)))
        self._start = len(self._pieces)
        return self._lines[-1]

    def _end_line(self) -> None:
        pieces, start, end = self._pieces, self._start, len(self._pieces)
        if self._notes:
            if pieces[start : start + 1] == ["}"] and _CONTINUATION.match("".join(pieces[start : start + 3])):
                self._lines.append(_Line(_CODE, self._depth, start, start + 1))
                start += 1
            self._start = end
            for note in dict.fromkeys(self._notes):
                self.todos.append(note)
                self._add(_COMMENT, f"// {TODO}: {note}")
            self._notes = []
        if start < end and (pieces[start].strip() or "".join(pieces[start:end]).strip()):
            is_breakable = self._is_breakable and not self._interpolations
            self._lines.append(_Line(_CODE if is_breakable else _UNBROKEN, self._depth, start, end))
        self._start, self._is_breakable = len(pieces), not self._interpolations


def _stands_apart(member: Part) -> bool:
    """A method or a type, unlike a field, has blank lines around it."""
    parts = member.parts if isinstance(member, Node) else ()
    return any(isinstance(part, Node) and part.kind in ("arguments", "block") for part in parts)


def _marks(place: str, lines: Iterable[str]) -> str:
    return "".join(f"{MARK}{place}{line}{MARK}" for line in lines)


def _type_arguments(pieces: Sequence[str], start: int, opener: str) -> tuple[int, str]:
    """How many begin at that piece, and the first character after them."""
    while not pieces[start] and start < len(pieces) - 1:
        start += 1
    if pieces[start][:1] != opener:
        return 0, pieces[start][:1]
    count, depth = 1, 0
    characters = (character for index in range(start, len(pieces)) for character in pieces[index])
    for character in characters:
        depth += (character in "<({[") - (character in ">)}]")
        count += character == "," and depth == 1
        if not depth:
            break
    return count, next(characters, "")

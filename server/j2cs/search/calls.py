"""How an API is used, as an editor's snippet: `File.ReadAllLines(${1:path})`."""

import re
from collections.abc import Iterator
from itertools import count

from j2cs.catalog import dotnet, java
from j2cs.catalog.declarations import (
    EXTENSION,
    PROTECTED,
    STATIC,
    Member,
    Parameter,
    TypeDeclaration,
    TypeRef,
)
from j2cs.mapping.words import words
from j2cs.syntax.parsing import LanguageName
from j2cs.translate.printer import KEYWORDS

_PLACEHOLDER = re.compile(r"\$\{\d+:((?:\\.|[^\\}])*)\}")
_RECEIVER = re.compile(r"^\$\{1:\w+\}\.")
_ESCAPED = re.compile(r"\\(.)")
_RESERVED = KEYWORDS | {"boolean", "import", "package"}
_INSTEAD = {"string": "text", "class": "type", "delegate": "callback"}


def call_snippet(language: LanguageName, owner: TypeDeclaration, member: Member | None) -> str:
    return _Call(language, owner).of(member)


def plain_call(snippet: str) -> str:
    """With each placeholder's name in its place."""
    return _ESCAPED.sub(r"\1", _PLACEHOLDER.sub(r"\1", snippet))


def in_place(snippet: str, before: str, selected: str) -> str:
    """What is typed before the cursor is not written again, and the selection becomes the first operand."""
    if selected and (first := _PLACEHOLDER.search(snippet)):
        return f"{snippet[: first.start(1)]}{_literal(selected)}{snippet[first.end(1) :]}"
    qualifier = snippet.partition(".")[0]
    if before.endswith(f"{qualifier}."):
        return snippet.removeprefix(f"{qualifier}.")
    return _RECEIVER.sub("", snippet) if before.endswith(".") else snippet


def type_name(owner: TypeDeclaration) -> str:
    """Without its namespace or its arity."""
    return dotnet.short_id(owner.id.removeprefix(f"{owner.namespace}."))


class _Call:
    def __init__(self, language: LanguageName, owner: TypeDeclaration) -> None:
        self._is_java = language == "java"
        self._owner = owner
        self._numbers = count(1)

    def of(self, member: Member | None) -> str:
        if member is None:
            return f"@{self._type()}" if self._owner.kind == "annotation" else self._type()
        parameters = list(member.parameters)
        if member.kind == "constructor":
            is_inferred = self._is_java and self._owner.type_parameters
            created = f"{_literal(type_name(self._owner))}<>" if is_inferred else self._type()
            return f"new {created}({self._arguments(parameters)})"
        if member.kind == "operator":
            return self._operation(member)
        if member.flags & EXTENSION and parameters:
            receiver = self._hole(parameters.pop(0).name)
        elif member.flags & STATIC:
            receiver = _literal(type_name(self._owner)) if self._is_java else self._type()
        else:
            receiver = "this" if member.flags & PROTECTED else self._hole(self._variable())
        if member.kind == "indexer":
            return f"{receiver}[{self._arguments(parameters)}]"
        access = f"{receiver}.{_literal(member.name)}"
        if member.kind == "event":
            return f"{access} += {self._hole('handler')}"
        if member.kind != "method":
            return access
        return f"{access}{self._type_arguments(member)}({self._arguments(parameters)})"

    def _hole(self, name: str) -> str:
        name = _INSTEAD.get(name, "value") if name in _RESERVED else name
        return f"${{{next(self._numbers)}:{_literal(name)}}}"

    def _type(self) -> str:
        owner = self._owner
        if owner.id in dotnet.TYPE_KEYWORDS:
            return dotnet.TYPE_KEYWORDS[owner.id]
        name, _, arguments = (java if self._is_java else dotnet).signature(owner).partition("<")
        for variable in owner.type_parameters:
            arguments = re.sub(rf"(?<![\w.:]){re.escape(variable.name)}\b", self._hole(variable.name), arguments)
        return f"{_literal(name)}<{arguments}" if arguments else _literal(name)

    def _variable(self) -> str:
        first, *others = words(dotnet.TYPE_KEYWORDS.get(self._owner.id) or self._owner.id.rpartition(".")[2]) or [
            "value"
        ]
        return first + "".join(map(str.title, others))

    def _arguments(self, parameters: list[Parameter]) -> str:
        passing = {"out": "out var ", "ref": "ref "}
        return ", ".join(passing.get(p.modifier, "") + self._hole(p.name) for p in parameters if not p.optional)

    def _type_arguments(self, member: Member) -> str:
        """C# infers them only from the arguments."""
        mentioned = {name for p in member.parameters if p.modifier != "out" for name in _names_in(p.type)}
        if self._is_java or all(variable.name in mentioned for variable in member.type_parameters):
            return ""
        return f"<{', '.join(self._hole(variable.name) for variable in member.type_parameters)}>"

    def _operation(self, member: Member) -> str:
        operands = [self._hole(parameter.name) for parameter in member.parameters]
        symbol = dotnet.OPERATOR_SYMBOLS.get(member.name.replace("Checked", ""), f"({dotnet.type_text(member.type)})")
        return f" {symbol} ".join(operands) if len(operands) > 1 else _literal(symbol) + "".join(operands)


def _names_in(type_: TypeRef) -> Iterator[str]:
    yield from re.findall(r"\w+", type_.name)
    for argument in type_.args:
        yield from _names_in(argument)


def _literal(text: str) -> str:
    return re.sub(r"[$}\\]", r"\\\g<0>", text)

"""Translates a selection of Java, with types from the C# around it or from where it was copied."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from j2cs.catalog.java import short_name
from j2cs.java.outline import METHODS, TYPE_KINDS
from j2cs.java.workspace import Workspace
from j2cs.mapping.model import Model
from j2cs.paste.java_types import from_csharp, from_members
from j2cs.paste.surroundings import Surroundings
from j2cs.recipes.book import RecipeBook
from j2cs.syntax.document import Document
from j2cs.syntax.parsing import parse, text_of
from j2cs.syntax.searching import captures
from j2cs.translate.batch import SNIPPET_IMPORTS
from j2cs.translate.context import Translator
from j2cs.translate.fragments import translate_selection
from j2cs.translate.printer import TODO, Printed

_JAVA_SIGN = re.compile(
    rb"\.\s*[a-z]\w*\s*\(|->|::|\b(?:String|boolean|final|instanceof|Integer|ArrayList|HashMap|throws)\b|\.length\b|\bfor\s*\([^;]*:"
)
_VARIABLE_USES = """
(method_invocation object: (identifier) @variable)
(field_access object: (identifier) @variable)
"""
_LONGEST_ORIGIN = 4000  # tokens to search for


class Snippet(NamedTuple):
    text: str
    is_statement: bool  # a bare expression that the C# around it ends with a semicolon

    @property
    def is_expression(self) -> bool:
        return not re.sub(r"//[^\n\"]*$", "", self.text).rstrip().endswith((";", "}", "*/"))


def looks_like_java(selected: bytes) -> bool:
    """Cheap enough to ask whenever the selection changes."""
    return _JAVA_SIGN.search(selected) is not None and parses_as_java(selected)


def parses_as_java(text: bytes) -> bool:
    """As a file, statements, an expression or members."""
    return bool(text) and any(
        not parse("java", b"%s%s\n%s" % (before, text, after)).root_node.has_error
        for before, after in ((b"", b""), (b"x = ", b";"), (b"class A { ", b"}"))
    )


def translate_pasted(
    book: RecipeBook, model: Model, workspace: Workspace, snippet: Snippet, around: Surroundings
) -> Printed:
    members = _members_used(snippet.text)
    words = set(re.findall(r"(?<![.\w])[A-Za-z_]\w*", snippet.text)) - _declared_in(snippet.text)
    known = {
        name: from_csharp(book, csharp, members.get(name, set()))
        for name, csharp in around.variables.items()
        if csharp and name in words
    }
    result = from_csharp(book, around.result, set()) if around.result else "Object"
    printed = _translated(book, model, snippet, known, result, set(around.variables))
    if not printed.todos:
        return printed
    for path, start, end in _origins(workspace, snippet.text):
        file = workspace.compilation(book.java, path).attributed(path, (start, end))
        original = translate_selection(Translator(book, model, file), start, end, set(around.variables))
        if len(original.todos) < len(printed.todos):
            return original
        break
    unknown = [name for name in members if name in words and name not in known and name[0].islower()]
    assumed = {name: guess for name in unknown if (guess := from_members(book, members[name]))}
    printed = _translated(book, model, snippet, known | assumed, result, set(around.variables))
    notes = [f"`{name}` is assumed to be a Java {short_name(guess)}." for name, guess in assumed.items()]
    return printed._replace(
        code="".join(f"// {TODO}: {note}\n" for note in notes) + printed.code, todos=notes + printed.todos
    )


def _translated(
    book: RecipeBook, model: Model, snippet: Snippet, variables: dict[str, str], result: str, taken: set[str]
) -> Printed:
    top = {node.type for node in parse("java", snippet.text.encode()).root_node.children}
    declared = [f"{java_type} {name}" for name, java_type in variables.items()]
    imports = "".join(f"import {package}.*; " for package in SNIPPET_IMPORTS)
    if top & {"import_declaration", "package_declaration"}:
        before, after = "", ""
    elif top & {*METHODS, *TYPE_KINDS} or re.match(r"\s*(?:private|public|protected|static)\b", snippet.text):
        before, after = f"{imports}class Pasted {{ {''.join(f'{d}; ' for d in declared)}\n", "\n}"
    else:
        lead = "Object value = " if snippet.is_expression and not snippet.is_statement else ""
        before = f"{imports}class Pasted {{ {result} pasted({', '.join(declared)}) {{ {lead}\n"
        after = f"\n{';' * snippet.is_expression} }} }}"
    workspace = Workspace()
    workspace.update("pasted", Document("java", before + snippet.text + after))
    start = len(before.encode())
    span = start, start + len(snippet.text.encode())
    file = workspace.compilation(book.java, "pasted").attributed("pasted", span)
    return translate_selection(Translator(book, model, file), *span, taken)


def _members_used(text: str) -> dict[str, set[str]]:
    members: dict[str, set[str]] = {}
    for variable in captures(_VARIABLE_USES, parse("java", f"{text}\n;".encode()).root_node).get("variable", ()):
        use = variable.parent or variable
        if name := use.child_by_field_name("name") or use.child_by_field_name("field"):
            members.setdefault(text_of(variable), set()).add(text_of(name))
    return members


def _declared_in(text: str) -> set[str]:
    pattern = """[(variable_declarator name: (identifier) @name) (formal_parameter name: (identifier) @name)
    (enhanced_for_statement name: (identifier) @name) (lambda_expression parameters: (identifier) @name)
    (inferred_parameters (identifier) @name) (catch_formal_parameter name: (identifier) @name)
    (resource name: (identifier) @name) (instanceof_expression name: (identifier) @name)]"""
    return set(map(text_of, captures(pattern, parse("java", f"{text}\n;".encode()).root_node).get("name", ())))


def _origins(workspace: Workspace, text: str) -> Iterator[tuple[str, int, int]]:
    """The places in the workspace's Java that hold the text, however it is indented."""
    tokens = text.encode().split()
    if 0 < len(tokens) <= _LONGEST_ORIGIN:
        rarest, pattern = max(tokens, key=len), re.compile(rb"(?<![\w.])" + rb"\s+".join(map(re.escape, tokens)))
        for path, source in workspace.sources():
            if rarest in source and (found := pattern.search(source)):
                yield path, found.start(), found.end()

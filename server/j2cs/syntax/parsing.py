"""tree-sitter parsers for both languages."""

import importlib
import threading
from functools import cache
from typing import Literal

from tree_sitter import Language, Node, Parser, Tree

LanguageName = Literal["java", "csharp"]

_GRAMMARS = {"java": "tree_sitter_java", "csharp": "tree_sitter_c_sharp"}
_thread = threading.local()


@cache
def grammar(language: LanguageName) -> Language:
    return Language(importlib.import_module(_GRAMMARS[language]).language())


def parse(language: LanguageName, source: bytes, edited: Tree | None = None) -> Tree:
    """`edited` is the previous tree, after `Tree.edit`."""
    parsers: dict[str, Parser] = _thread.__dict__  # a Parser cannot be shared between threads
    if language not in parsers:
        parsers[language] = Parser(grammar(language))
    return parsers[language].parse(source, edited) if edited else parsers[language].parse(source)


def operands(node: Node) -> list[Node]:
    """The named children of a node, without the comments between them."""
    return [child for child in node.named_children if not child.is_extra]


def text_of(node: Node) -> str:
    return (node.text or b"").decode("utf-8", "replace")  # a keyword argument would cost a fifth more

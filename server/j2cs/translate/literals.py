"""Literals: their values, and how C# spells them."""

import math
import re
import struct
import textwrap

from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import TypeRef
from j2cs.java.constants import integer_literal
from j2cs.java.types import BOOLEAN, CHAR, DOUBLE, FLOAT, INT, LONG, NULL, STRING
from j2cs.syntax.parsing import text_of
from j2cs.translate import tree
from j2cs.translate.context import Translator, expression
from j2cs.translate.operands import Constant, Operand, Target
from j2cs.translate.tree import Node

TEXT_BLOCK = "text block"  # Operand.api

_BITS = {"byte": 8, "short": 16, "int": 32, "long": 64}
_UNICODE_ESCAPE = re.compile(r"\\\\|\\u+([0-9a-fA-F]{4})")
_ESCAPE = re.compile(r"\\([0-3][0-7]{2}|[0-7]{1,2}|.)", re.DOTALL)
_MEANINGS = {"b": "\b", "t": "\t", "n": "\n", "f": "\f", "r": "\r", "s": " ", "\n": ""}
_SPELLINGS = {"\\": r"\\", "\n": r"\n", "\r": r"\r", "\t": r"\t", "\0": r"\0", "\b": r"\b", "\f": r"\f"}


def wrapped(value: int, java_type: TypeRef) -> int:
    if java_type == CHAR:
        return value & 0xFFFF
    half = 1 << _BITS[java_type.name] - 1
    return (value + half) % (2 * half) - half


def escaped(text: str, quote: str = '"') -> str:
    if text.isprintable() and "\\" not in text and quote not in text:
        return text

    def spelling(character: str) -> str:
        if character in _SPELLINGS or character == quote:
            return _SPELLINGS.get(character, f"\\{quote}")
        if character.isprintable():
            return character
        return f"\\u{ord(character):04X}" if ord(character) < 0x10000 else f"\\U{ord(character):08X}"

    return "".join(map(spelling, text))


def constant(value: Constant, java_type: TypeRef) -> Operand:
    if isinstance(value, str):
        is_verbatim = "\\" in value and value.isprintable() and '"' not in value
        code = f'@"{value}"' if is_verbatim else f'"{escaped(value)}"'
    elif java_type == BOOLEAN:
        code = "true" if value else "false"
    elif java_type == CHAR:
        code = "'" + escaped(chr(int(value)), "'") + "'"
    elif java_type in (FLOAT, DOUBLE):
        code = repr(float(value)) + ("f" if java_type == FLOAT else "")
    else:
        code = f"{value}L" if java_type == LONG else str(value)
    is_natural = not isinstance(value, str) and value >= 0
    return Operand(tree.literal(code), java_type, constant=value, natural=is_natural)


@expression("null_literal")
def null(t: Translator, node: JavaNode, target: Target | None) -> Operand:
    return Operand(tree.literal("null"), NULL, nullable=True)


@expression("true", "false")
def boolean(t: Translator, node: JavaNode, target: Target | None) -> Operand:
    return constant(node.type == "true", BOOLEAN)


@expression("decimal_integer_literal", "hex_integer_literal", "octal_integer_literal", "binary_integer_literal")
def integer(t: Translator, node: JavaNode, target: Target | None) -> Operand:
    text = text_of(node)
    java_type = LONG if text.endswith(("l", "L")) else INT
    try:
        written = integer_literal(text)
    except ValueError:
        return t.untranslated(node, "This is not a number.", java_type)
    value = wrapped(written, java_type)
    code = tree.literal(
        str(written) + "L" * (java_type == LONG) if node.type.startswith("octal") else text.replace("l", "L")
    )
    if value != written:
        code = tree.unchecked(tree.cast(tree.literal(java_type.name), code))
    return Operand(code, java_type, constant=value, natural=value >= 0)


@expression("decimal_floating_point_literal", "hex_floating_point_literal")
def floating_point(t: Translator, node: JavaNode, target: Target | None) -> Operand:
    text = text_of(node)
    java_type = FLOAT if text.endswith(("f", "F")) else DOUBLE
    digits = text.replace("_", "").rstrip("fFdD")
    try:
        value = float.fromhex(digits) if node.type.startswith("hex") else float(digits)
        value = as_float(value) if java_type == FLOAT else value
    except (ValueError, OverflowError):
        return t.untranslated(node, "This is not a number.", java_type)
    if node.type.startswith("hex"):
        return constant(value, java_type)
    return Operand(tree.literal(re.sub(r"\.(?!\d)", ".0", text)), java_type, constant=value)


def as_float(value: float) -> float:
    try:
        return float(struct.unpack("f", struct.pack("f", value))[0])
    except OverflowError:
        return math.copysign(math.inf, value)


@expression("character_literal")
def character(t: Translator, node: JavaNode, target: Target | None) -> Operand:
    value = _unescaped(text_of(node)[1:-1].rstrip(" ") or " ")
    return constant(ord(value), CHAR) if len(value) == 1 else t.untranslated(node, "This is not one character.", CHAR)


@expression("string_literal")
def string(t: Translator, node: JavaNode, target: Target | None) -> Operand:
    text = text_of(node)
    if not text.startswith('"""'):
        return constant(_unescaped(text[1:-1]), STRING)
    *lines, last = re.split(r"\r?\n", text[3:-3])[1:] or [""]
    # The closing delimiter's line counts towards the margin even when it is blank (JLS 3.10.6).
    lines = textwrap.dedent("\n".join([*lines, f"{last}|"]))[:-1].split("\n")
    value = _unescaped("\n".join(line.rstrip(" \t\f") for line in lines))
    # A raw string would take its line ends from the file, which a checkout on Windows changes.
    rows = [constant(row, STRING).code for row in re.findall(r".*\n|.+", value)] or [tree.literal('""')]
    code = Node("binary", tuple(tree.listed(rows, " + ")), tree.ADDITIVE) if len(rows) > 1 else rows[0]
    return Operand(code, STRING, constant=value, api=TEXT_BLOCK)


def _unescaped(text: str) -> str:
    if "\\" not in text:
        return text
    text = _UNICODE_ESCAPE.sub(lambda found: chr(int(found[1], 16)) if found[1] else found[0], text)
    text = _ESCAPE.sub(
        lambda found: chr(int(found[1], 8)) if found[1][0] in "01234567" else _MEANINGS.get(found[1], found[1]), text
    )
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")  # joins surrogate pairs

"""A constant format with `{}` placeholders, as a message template of Microsoft.Extensions.Logging."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from j2cs.catalog.declarations import ARRAY, NAMED, VARIABLE, TypeRef
from j2cs.java.relations import YES, is_subtype
from j2cs.java.types import BYTE, MISSING, NULL, OBJECT, STRING, UNKNOWN, unboxed
from j2cs.translate import tree
from j2cs.translate.context import Translator
from j2cs.translate.converters.spreads import spread_of
from j2cs.translate.expansion import CONVERTERS
from j2cs.translate.literals import constant
from j2cs.translate.operands import ACTS, STABLE, Operand
from j2cs.translate.tree import Node, Variable
from j2cs.translate.type_mapping import denotable

_THROWABLE = TypeRef("java.lang.Throwable")
_SAYS_NOTHING = re.compile(r"this|null|true|false|new|To[A-Z]\w*|Value|Get|Text|Java\w*")


def _logged(t: Translator, arguments: Sequence[Operand], always_takes_error: bool) -> Operand | None:
    """The exception, if there is one, the template and its values. It declines what only run time can tell."""
    text, given = arguments[0].constant, arguments[1].elements
    if not isinstance(text, str) or given is None or "\\{" in text:
        return None
    values, errors = list(given), []
    if values and (always_takes_error or len(values) > text.count("{}")):
        last = denotable(t, values[-1].type)
        if last.kind == NAMED and last != UNKNOWN and is_subtype(t.table, last, _THROWABLE) == YES:
            errors = [values.pop()]
        elif len(values) > text.count("{}") and _may_be_error(t, last):
            return None
    if any(error.effect == ACTS for error in errors) and any(value.effect != STABLE for value in values):
        return None  # the exception goes first, and may not be evaluated first
    template = constant(_template(text, values), STRING) if values else arguments[0]
    return spread_of([*errors, template, *(_boxed(value, len(values) == 1) for value in values)])


def _may_be_error(t: Translator, ref: TypeRef) -> bool:
    is_open = ref in (OBJECT, UNKNOWN) or ref.kind in (VARIABLE, MISSING)
    return is_open or (ref.kind == NAMED and bool(is_subtype(t.table, ref, _THROWABLE)))


def _template(text: str, values: list[Operand]) -> str:
    """.NET reads a message as a template only if it has values."""
    pieces = [piece.replace("{", "{{").replace("}", "}}") for piece in text.split("{}", len(values))]
    seen: Counter[str] = Counter()
    template = pieces[0]
    for value, piece in zip(values, pieces[1:], strict=False):
        seen[name := _name(value.code)] += 1
        template += f"{{{name}{seen[name] if seen[name] > 1 else ''}}}{piece}"
    return template


def _name(code: Node) -> str:
    """`Name` for `user.GetName()`."""
    words = [
        word for word in _words(code) if re.fullmatch(r"_?[A-Za-z]\w*", word) and not _SAYS_NOTHING.fullmatch(word)
    ]
    name = re.sub(r"^_|^Get(?=[A-Z])", "", words[-1]) if words else "Value"
    return name[0].upper() + name[1:]


def _words(code: Node) -> Iterator[str]:
    for part in code.parts:
        if isinstance(part, Node) and part.kind not in ("arguments", "lambda"):
            yield from _words(part)
        elif isinstance(part, Variable | str):
            yield part.name if isinstance(part, Variable) else part


def _boxed(value: Operand, is_alone: bool) -> Operand:
    """A lone null or array would be taken for the whole of the `params`."""
    if is_alone and (value.type == NULL or value.type.kind == ARRAY):
        return replace(value, code=tree.cast(tree.literal("object"), value.code))
    if unboxed(value.type) == BYTE and value.constant is None:
        return replace(value, code=tree.cast(tree.literal("sbyte?" if value.nullable else "sbyte"), value.code))
    return value


def _log_values(_: Translator, arguments: Sequence[Operand]) -> Operand:
    """Varargs as the array that a helper takes."""
    given = arguments[0].elements
    if given is None:
        return arguments[0]
    return replace(arguments[0], code=Node("collection", ("[", *tree.listed([each.code for each in given]), "]")))


def _raw_class(_: Translator, arguments: Sequence[Operand]) -> Operand:
    """For a use that ignores type arguments, as a logger's name does: a generic class's literal needs no TODO."""
    is_literal = tree.bare(arguments[0].code).kind == "typeof"
    return replace(arguments[0], code=tree.bare(arguments[0].code)) if is_literal else arguments[0]


CONVERTERS.update(
    slf4jMessage=partial(_logged, always_takes_error=True),
    log4jMessage=partial(_logged, always_takes_error=False),
    logValues=_log_values,
    rawClass=_raw_class,
)

"""Converters that give .NET's plain file and reader calls where the Java shows that they are enough."""

import re
from collections.abc import Sequence

from j2cs.java.types import STRING
from j2cs.syntax.parsing import text_of
from j2cs.translate.context import Translator
from j2cs.translate.converters.collection_elements import ITERABLE, arguments_as
from j2cs.translate.expansion import CONVERTERS
from j2cs.translate.operands import Operand, unquoted


def _ending_in_name(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """The varargs, if joining them cannot leave a separator at the end."""
    parts = arguments[0].elements
    last = parts[-1].constant if parts else None
    return arguments[0] if isinstance(last, str) and re.search(r"[^/\\]\Z", last) else None


def _with_stray_separator(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """The varargs, if a constant among them could leave a doubled separator."""
    texts = (part.constant for part in arguments[0].elements or ())
    return arguments[0] if any(isinstance(text, str) and re.search("^/|//", text) for text in texts) else None


def _with_options(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """`$withOptions($options, "CREATE WRITE?", code)` is the code, if the varargs are those constants."""
    options, listed, code = arguments
    if options.elements is None:
        return None
    names = unquoted(listed).split()
    given = {option.api.rpartition("#")[2] for option in options.elements}
    required = {name for name in names if not name.endswith("?")}
    return code if required <= given <= {name.removesuffix("?") for name in names} else None


def _plain_lines(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """The lines, if they are strings and no other kind of CharSequence."""
    return arguments[0] if arguments_as(t, arguments[0], ITERABLE) == [STRING] else None


def _if_marking(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """Its argument, in a file that takes a reader, or a stream if it is one, back to a mark."""
    made = t.current_call.child_by_field_name("type") if t.current_call else None
    kind = "InputStream" if made and text_of(made).endswith("InputStream") else "Reader"
    members = (selection.member for selection in t.facts.selections.values())
    is_marking = any(m.name in ("mark", "reset") and re.fullmatch(rf"java\.io\.\w*{kind}", m.owner) for m in members)
    return arguments[0] if is_marking else None


def _over_console(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """The code, for a writer over that console stream outside a program, where a test may have redirected it."""
    given = t.current_call.child_by_field_name("arguments") if t.current_call else None
    is_console = given is not None and [*map(text_of, given.named_children[:1])] == [unquoted(arguments[0])]
    return arguments[1] if is_console and not t.is_program else None


CONVERTERS.update(
    overConsole=_over_console,
    endingInName=_ending_in_name,
    withStraySeparator=_with_stray_separator,
    withOptions=_with_options,
    plainLines=_plain_lines,
    ifMarking=_if_marking,
)

"""Converters that keep .NET's plain form unless the Java around a call would notice how it differs."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace
from tree_sitter import Node as JavaNode

from j2cs.java.outline import name_of
from j2cs.syntax.parsing import operands, text_of
from j2cs.translate.context import Translator
from j2cs.translate.conversions import required
from j2cs.translate.expansion import CONVERTERS, typed
from j2cs.translate.operands import CAUGHT, Operand, unquoted

_THROWN = """
(throw_statement (object_creation_expression type: (_) @type arguments: (_) @arguments (#not-match? @type "Error$")))
"""
_CALLS = "(method_invocation object: (_)) @call"
_STORED = """
(variable_declarator value: (method_invocation) @call) (assignment_expression right: (method_invocation) @call)
"""
# A block, a count, a call that changes its receiver, or a call of the enclosing class's own method.
_MAY_ACT = re.compile(
    r"[{]|[+][+]|--|[-+]=|AndGet|getAnd|[.:](?:add|put|next|poll|pop|remove|append)|(?<![.\w])[a-z]\w*[(]|this::"
)


def _when_caught(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """The code, if an enclosing `try` names an exception that has the given word in its name."""
    return arguments[1] if t.is_caught(unquoted(arguments[0])) else None


def _when_message_read(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """The code, if an enclosing `try` reads the message of what it catches."""
    return arguments[0] if any("getMessage" in text_of(clause) for clause in t.clauses_around()) else None


def _queued(t: Translator, arguments: Sequence[Operand]) -> Operand:
    """An item for a deque. Every deque but LinkedList refuses a null, and a bare one fits two overloads in .NET."""
    item = arguments[0] if t.mentions(b"LinkedList") else required(t, arguments[0])
    return replace(item, code=typed(t, item))


def _when_message_may_lack(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """The code, if the message is tested for null, may be the library's, or the file throws one that has none."""
    parent = t.current_call.parent if t.current_call else None
    is_tested = parent is not None and _tests_for_null(parent)
    thrown = t.found_in_file(_THROWN, "arguments")
    return arguments[0] if is_tested or _may_be_about_numbers(t) or any(map(_lacks_message, thrown)) else None


def _tests_for_null(around: JavaNode) -> bool:
    if around.type == "argument_list" and around.parent and (name := around.parent.child_by_field_name("name")):
        return "Null" in text_of(name) or "null" in map(text_of, operands(around))
    return around.type == "binary_expression" and "null" in map(text_of, operands(around))


def _may_be_about_numbers(t: Translator) -> bool:
    """Whether a broad `catch` reads the message, in code that parses or divides."""
    receiver = t.current_call.child_by_field_name("object") if t.current_call else None
    caught = t.locals.get(text_of(receiver)) if receiver else None
    is_broad = caught is not None and caught.value.api == CAUGHT and caught.value.type.name.startswith("java.lang.")
    return is_broad and t.has_text(r"[\w)\]] ?[/%] ?[\w(]|\.parse[A-Z]|Exact\(")


def _lacks_message(arguments: JavaNode) -> bool:
    return all(text_of(first).endswith("null") for first in operands(arguments)[:1])


def _when_reseeded(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """The code, if the file calls `setSeed` on the variable that the new generator goes to."""
    holder = t.current_call.parent if t.current_call else None
    variable = holder and (holder.child_by_field_name("name") or holder.child_by_field_name("left"))
    if not variable or not t.mentions(b"setSeed"):
        return None
    calls = t.found_in_file(_CALLS, "call")
    seeded = {_last_word(call.children[0]) for call in calls if name_of(call) == "setSeed"}
    return arguments[0] if _last_word(variable) in seeded else None


def _when_mapping_acts(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """The code, if an earlier `map` in this chain of calls may have a side effect."""
    own = f"{t.owner.this.name.rpartition('.')[2]}::" if t.owner else "this::"
    functions = (text_of(call.children[-1]) for call in _earlier_calls(t) if name_of(call).startswith("map"))
    return arguments[0] if any(_MAY_ACT.search(function) or own in function for function in functions) else None


def _earlier_calls(t: Translator) -> Iterator[JavaNode]:
    """The calls that make the current one's receiver, through whatever the file stores in a variable of that name."""
    receivers = [t.current_call.child_by_field_name("object") if t.current_call else None]
    followed = set()
    while receivers:
        receiver = receivers.pop()
        if receiver and receiver.type == "method_invocation":
            yield receiver
            receivers.append(receiver.child_by_field_name("object"))
        elif receiver and (name := _last_word(receiver)) not in followed:
            followed.add(name)
            stored = t.found_in_file(_STORED, "call")
            receivers += [call for call in stored if call.parent and _last_word(call.parent.children[0]) == name]


def _when_written(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """The code, if the Java around the call matches the given regular expression."""
    return arguments[1] if t.has_text(unquoted(arguments[0])) else None


def _when_read_coarsely(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """The code, if its duration is at once read in milliseconds or a larger unit."""
    reader = t.current_call.parent if t.current_call else None
    name = reader.child_by_field_name("name") if reader and reader.type == "method_invocation" else None
    return (
        arguments[0] if name and re.fullmatch(r"(to|get)(Millis|Seconds|Minutes|Hours|Days)", text_of(name)) else None
    )


def _when_compared_with_box(t: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """The code, if the file names a box's class, which is `typeof(int)` though a member has the type `int?`."""
    return arguments[0] if t.has_text(r"\b(Boolean|Byte|Character|Short|Integer|Long|Float|Double)\.class") else None


def _snapshot(t: Translator, arguments: Sequence[Operand]) -> Operand:
    """A builder's text. It is flagged where a constructor may keep the builder, and the member appends to it later."""
    call, text = t.current_call, arguments[0]
    given = call.child_by_field_name("arguments") if call and call.type == "object_creation_expression" else None
    if call is None or given is None or t.member is None:
        return text
    later = (t.member.text or b"")[call.end_byte - t.member.start_byte :].decode(errors="replace")
    made = t.written_type(call.child_by_field_name("type"))
    if made.name in t.book.java or not any(f"{text_of(each)}.append(" in later for each in operands(given)):
        return text
    reason = "A CharSequence is a string, so this is a copy that lacks what is appended later."
    return replace(text, code=t.flagged(text.code, reason, call))


def _last_word(node: JavaNode) -> str:
    return text_of(node).rpartition(".")[2]


CONVERTERS.update(
    snapshot=_snapshot,
    whenComparedWithBox=_when_compared_with_box,
    whenReadCoarsely=_when_read_coarsely,
    whenCaught=_when_caught,
    whenMessageMayLack=_when_message_may_lack,
    queued=_queued,
    whenMappingActs=_when_mapping_acts,
    whenMessageRead=_when_message_read,
    whenWritten=_when_written,
    whenReseeded=_when_reseeded,
)

"""Inlay hints: the .NET name after each Java API whose equivalent j2cs stands behind."""

import re

from lsprotocol import types

from j2cs.lsp.state import State, key_of, span_of
from j2cs.recipes.answers import RecipeAnswer
from j2cs.translate.advice import Advice

_ONE_MEMBER = re.compile(r"(?:\$this|\w+)\.(\w+)(?:\([^()]*\))?( [=!]= \w+)?")


def inlay_hints(state: State, params: types.InlayHintParams) -> list[types.InlayHint]:
    key = key_of(params.text_document.uri)
    if not state.settings.inlay_hints or (document := state.workspace.document(key)) is None:
        return []
    start, end = span_of(document, params.range)
    file, book, hints = state.attributed(key, (start, end)), state.book(key), []
    for use in file.uses:
        if not (start <= use.end <= end and use.exact):
            continue
        answer = state.settings.answer(Advice(book, state.model, file, use), state.model)
        if answer.verdict != "equivalent" or not answer.suggestions:
            continue
        best = answer.suggestions[0]
        name = _own_name(best.api)
        if not isinstance(answer, RecipeAnswer):
            label, note = f"{name}?", f"Learned: {best.evidence}. Behaviour not checked."
        elif answer.differs and use.kind != "type":
            label, note = f"{name} ≠", f"Differs: {answer.differs}"
        else:
            label, note = _as_written(name, answer.csharp) if use.kind != "type" else name, answer.check
        if label and label.encode() != document.source[use.start : use.end]:
            at = types.Position(*document.lines.position(use.end))
            hints.append(types.InlayHint(at, f"→{label}", tooltip=f"{best.signature}\n{note}"))
    return hints


def _as_written(name: str, template: str) -> str:
    """The recipe has the last word: `isEmpty` is `Length == 0`, and `stream` is nothing at all."""
    if simple := _ONE_MEMBER.fullmatch(template):
        return simple[1] + (simple[2] or "")
    return "" if template == "$this" else name


def _own_name(api: str) -> str:
    """As C# spells it: a constructor by its type, an indexer as brackets."""
    return re.sub(r"^(Item|Chars)$", "[]", api.removesuffix(".#ctor").rpartition(".")[2])

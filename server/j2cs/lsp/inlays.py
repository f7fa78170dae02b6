"""Inlay hints: the .NET name after each Java API whose equivalent j2cs stands behind."""

import re

from lsprotocol import types

from j2cs.lsp.state import State, key_of, span_of
from j2cs.recipes.answers import RecipeAnswer
from j2cs.translate.advice import Advice

_FIRST_NAME = re.compile(r"(?:new |\$this\.|\w+\.)?(\w+)")


def inlay_hints(state: State, params: types.InlayHintParams) -> list[types.InlayHint]:
    key = key_of(params.text_document.uri)
    if not state.settings.inlay_hints or (document := state.workspace.document(key)) is None:
        return []
    start, end = span_of(document, params.range)
    file, book, hints = state.attributed(key, (start, end)), state.book(key), []
    for use in file.uses:
        is_qualifier = use.kind == "type" and document.source.startswith(b".", use.end)
        if is_qualifier or not (start <= use.end <= end and use.exact):
            continue
        advice = Advice(book, state.model, file, use)
        answer = state.settings.answer(advice, state.model)
        if answer.verdict != "equivalent" or not answer.suggestions:
            continue
        best = answer.suggestions[0]
        name = _own_name(best.api)
        if not isinstance(answer, RecipeAnswer):
            label, note = f"{name}?", f"Learned: {best.evidence}. Behaviour not checked."
        elif answer.differs and use.kind != "type":
            label, note = f"{name} ≠", f"Differs: {answer.differs}"
        else:
            label, note = _as_written(advice, name, answer.csharp), answer.check
        java = document.source[use.start : use.end].decode(errors="replace")
        if label not in ("", java, java.lower()):
            at = types.Position(*document.lines.position(use.end))
            hints.append(types.InlayHint(at, f"→{label}", tooltip=f"{best.signature}\n{note}"))
    return hints


def _as_written(advice: Advice, name: str, template: str) -> str:
    """The translation has the last word: `isEmpty` is `Length == 0`, and `stream` is nothing at all."""
    printed = advice.translation(abridged=True)
    code, first = printed.code if printed else template, _FIRST_NAME.match(template)
    if name == "[]":
        return name if code.endswith("]") else ""
    for candidate in [name, *(first.groups() if first else ())]:
        if found := re.search(rf"\b{re.escape(candidate)}\b( [=!]= \w+(?=;?$))?", code):
            return found[0]
    return ""


def _own_name(api: str) -> str:
    """As C# spells it: a constructor by its type, an indexer as brackets."""
    return re.sub(r"^(Item|Chars)$", "[]", api.removesuffix(".#ctor").rpartition(".")[2])

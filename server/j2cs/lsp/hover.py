"""The text of a hover."""

from j2cs.catalog import java
from j2cs.catalog.uses import Use
from j2cs.lsp.markup import PlainText
from j2cs.mapping.answers import Suggestion
from j2cs.mapping.model import Model

_SHOWN = 3


def hover_text(model: Model, use: Use, write: PlainText) -> str:
    answer = model.answer(use.api, _SHOWN)
    subject = write.code(java.describe(model.bundle.java, use.api))
    if use.kind == "override":
        subject = f"the overridden {subject}"
    if not use.exact:
        subject += ", whichever overload is meant"
    if not answer.suggestions:
        return f"{write.strong('Unsure')} · j2cs has no .NET guess for {subject}"
    heading = f"{write.strong('Unsure')} · closest .NET guesses for {subject}"
    guesses = [_guess(suggestion, write) for suggestion in answer.suggestions]
    return write.line_break.join([heading, *guesses, write.text(f"Evidence: {answer.suggestions[0].evidence}")])


def _guess(suggestion: Suggestion, write: PlainText) -> str:
    parts = [write.code(suggestion.signature), write.text(suggestion.namespace), write.link("docs", suggestion.url)]
    return " · ".join(parts)

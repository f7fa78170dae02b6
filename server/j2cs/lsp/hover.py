"""The text of a hover."""

from j2cs.catalog import dotnet_docs, java
from j2cs.lsp.markup import PlainText
from j2cs.mapping.answers import Answer, Suggestion
from j2cs.recipes.answers import RecipeAnswer
from j2cs.translate.advice import Advice
from j2cs.translate.printer import TODO, Printed

_MOST_LINES = 8


def hover_text(advice: Advice, answer: Answer, write: PlainText) -> str | None:
    use = advice.use
    if use.kind == "foreign" and (answer.verdict not in ("equivalent", "unsure") or not answer.suggestions):
        return None
    subject = write.code(java.describe(advice.book.java, use.api))
    lines = (
        _recipe_lines(advice, answer, write)
        if isinstance(answer, RecipeAnswer)
        else _learned_lines(advice, answer, subject, write)
    )
    if use.kind == "override":
        lines.insert(0, f"Overrides {subject}")
    elif not use.exact:
        lines.insert(0, f"{subject}, whichever overload is meant")
    printed = advice.translation(abridged=True) if answer.recipe or advice.has_code else None
    return (write.csharp(_code(printed)) if printed else "") + write.line_break.join(lines)


def _recipe_lines(advice: Advice, answer: RecipeAnswer, write: PlainText) -> list[str]:
    own = list(answer.suggestions)
    lines = _api_lines(advice, own[0], write) if own else []
    if answer.verdict == "none":
        lines.append(write.text(".NET has no direct counterpart."))
    if answer.differs:
        lines.append(f"{write.strong('Differs:')} {write.text(answer.differs)}")
    return [*lines, write.text(answer.check) + _also(own[1:], write)]


def _learned_lines(advice: Advice, answer: Answer, subject: str, write: PlainText) -> list[str]:
    if answer.verdict == "language":
        return [f"C# does {subject} with an operator, a keyword or nothing at all."]
    if answer.verdict == "none":
        return [f"The .NET base library has no counterpart of {subject}."]
    if not answer.suggestions:
        return [f"{write.strong('Unsure')} · j2cs has no likely .NET equivalent of {subject}"]
    best, *others = answer.suggestions
    if answer.verdict == "equivalent":
        trust = write.text(f"Learned, {_percent(best)} sure: {best.evidence}. Behaviour not checked")
        return [*_api_lines(advice, best, write), trust + _also(others, write)]
    return [
        f"{write.strong('Unsure')} · the closest guesses:",
        *(f"{_api_line(guess, write)} · {_percent(guess)}" for guess in answer.suggestions),
        write.text(f"Why the first: {best.evidence}"),
    ]


def _api_lines(advice: Advice, suggestion: Suggestion, write: PlainText) -> list[str]:
    summary = dotnet_docs.summary_of(advice.book.dotnet, suggestion.id)
    return [_api_line(suggestion, write), *([write.text(summary)] if summary else [])]


def _api_line(suggestion: Suggestion, write: PlainText) -> str:
    package = [f"NuGet {write.code(suggestion.package)}"] if suggestion.package else []
    docs = [write.link("docs", suggestion.url)] if suggestion.url else []
    return " · ".join([write.code(suggestion.signature), write.text(suggestion.namespace), *package, *docs])


def _also(others: list[Suggestion], write: PlainText) -> str:
    names = [write.code(other.signature.partition("(")[0]) for other in others]
    return f" · Also: {', '.join(names)}" if names else ""


def _percent(suggestion: Suggestion) -> str:
    return f"{min(suggestion.confidence, 0.99):.0%}"


def _code(printed: Printed) -> str:
    """TODOs stay, without the Java that the user is looking at."""
    lines = [line.partition(" Java: ")[0] if TODO in line else line for line in printed.code.split("\n")]
    usings = [using for using in printed.usings if using != "using System;"]
    if printed.helpers:
        usings = [using + " // j2cs's helpers, which come with a translation" * ("J2cs" in using) for using in usings]
    return "\n".join([*usings, *lines[:_MOST_LINES], *["…"] * (len(lines) > _MOST_LINES)])

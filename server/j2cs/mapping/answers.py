"""What the model says about a Java API. `lookup --json` prints these as they are."""

from typing import Literal

from msgspec import Struct

Verdict = Literal["equivalent", "language", "none", "unsure"]


class Suggestion(Struct, frozen=True):
    api: str  # the short form: System.String.Substring
    id: str  # the documentation id of the overload to show
    signature: str
    namespace: str
    url: str
    confidence: float  # from 0 to 1
    evidence: str  # a few words


class Answer(Struct, frozen=True):
    java: str
    verdict: Verdict
    recipe: bool  # whether a recipe answered
    suggestions: tuple[Suggestion, ...]  # best first

"""What the model says about a Java API. `lookup --json` prints these as they are."""

from typing import Literal

from msgspec import Struct

from j2cs.catalog import dotnet
from j2cs.catalog.declarations import Member, TypeDeclaration
from j2cs.catalog.store import Catalog

Verdict = Literal["equivalent", "language", "none", "unsure"]


class Suggestion(Struct, frozen=True):
    api: str  # the short form: System.String.Substring
    id: str  # the documentation id of the overload to show
    signature: str
    namespace: str
    url: str  # empty for a library that has no documentation online
    confidence: float  # from 0 to 1
    evidence: str  # a few words
    package: str = ""  # on NuGet, if one is needed


class Answer(Struct, frozen=True):
    java: str
    verdict: Verdict
    recipe: bool  # whether a recipe answered
    suggestions: tuple[Suggestion, ...]  # best first


def suggestion(catalog: Catalog, shown: TypeDeclaration | Member, confidence: float, evidence: str) -> Suggestion:
    owner = catalog[shown.owner] if isinstance(shown, Member) else shown
    library = catalog.library_of(owner.id)
    return Suggestion(
        api=dotnet.short_id(shown.id),
        id=shown.id,
        signature=dotnet.signature(shown),
        namespace=owner.namespace,
        url=dotnet.docs_url(shown.id, library.docs if library else dotnet.MICROSOFT_LEARN),
        confidence=confidence,
        evidence=evidence,
        package=library.package if library else "",
    )

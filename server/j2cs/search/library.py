"""Answers from a model's catalogs: .NET, the JDK, and the libraries that it was trained on."""

from j2cs.catalog import dotnet, dotnet_docs, java
from j2cs.catalog.declarations import Member
from j2cs.mapping.answers import suggestion
from j2cs.mapping.model import Model
from j2cs.recipes.book import RecipeBook
from j2cs.search.apis import ApiSearch
from j2cs.search.hits import Hit
from j2cs.search.results import Result, javadoc_url, result_of
from j2cs.syntax.parsing import LanguageName

_SUMMARISED = 5  # each summary is searched for in a file of megabytes


class Library:
    def __init__(self, model: Model, book: RecipeBook, language: LanguageName) -> None:
        self._is_java = language == "java"
        self._catalog = model.bundle.java if self._is_java else model.bundle.dotnet
        self._apis = ApiSearch(model, book, "java" if self._is_java else "dotnet")

    def warm(self) -> None:
        self._apis.warm()

    def search(self, question: str, top: int) -> list[Result]:
        return [self._result(hit, rank) for rank, hit in enumerate(self._apis.search(question, top))]

    def _result(self, hit: Hit, rank: int) -> Result:
        declared = (java if self._is_java else dotnet).find(self._catalog, hit.id)
        member = declared if isinstance(declared, Member) else None
        owner, confidence = self._catalog[member.owner if member else hit.id], round(hit.confidence, 3)
        if self._is_java:
            url = javadoc_url(owner, member)
            return result_of("java", owner, member, confidence=confidence, url=url, csharp=hit.counterpart)
        shown = suggestion(self._catalog, member or owner, confidence, "")
        summary = dotnet_docs.summary_of(self._catalog, hit.id) if rank < _SUMMARISED else None
        details = {"summary": summary or "", "url": shown.url, "package": shown.package}
        return result_of("csharp", owner, member, confidence=confidence, java=hit.counterpart, **details)

"""Searches .NET's base library or the JDK."""

from collections.abc import Iterator
from functools import cached_property
from typing import Final

from j2cs.catalog import dotnet, java
from j2cs.catalog.declarations import EXTENSION, Member
from j2cs.mapping.bundle import Bundle
from j2cs.mapping.descriptions import Descriptions
from j2cs.mapping.model import Model
from j2cs.recipes.answers import recipe_answer
from j2cs.recipes.book import RecipeBook
from j2cs.recipes.principal import dotnet_type
from j2cs.search.hits import CONFIDENT, Hit, Language
from j2cs.search.java_names import JavaNames, Named
from j2cs.search.platforms import PLATFORMS, RERANKER, Platform, PlatformVectors, api_of
from j2cs.search.ranking.evidence import Evidence, Lexical
from j2cs.search.ranking.meanings import WORDS, Meanings, WordVectors
from j2cs.search.ranking.reranker import Reranker, with_exact_names
from j2cs.search.ranking.stored import read_record
from j2cs.search.ranking.translation import Decoder

_MOST_MAPPED: Final = 3
_LEAST_MAPPED: Final = 0.1
_SETTLED: Final = 0.8  # a mapped answer this sure makes guesses of the others


class ApiSearch:
    def __init__(self, model: Model, recipes: RecipeBook, language: Language = "dotnet") -> None:
        self._model, self._recipes, self._language = model, recipes, language
        self._java_names = JavaNames(model.bundle)

    def warm(self) -> None:
        """Loads now what the first answers would."""
        self._java_names.warm()
        self._model.warm()
        self.search("read a file")

    def search(self, question: str, top: int = 10) -> list[Hit]:
        """Best first. There are none if nothing fits."""
        named = self._java_names.find(question)
        mapped = list(self._mapped(named)) if named else []
        is_about_member = bool(mapped and named and "#" in named.id and named.chance >= CONFIDENT)
        # Then what is merely spelled or worded like the Java member need not be its equivalent.
        learned = self._learned.search(question, top, by_name=not is_about_member)
        if is_about_member and mapped[0].confidence >= _SETTLED:
            learned = [hit._replace(confidence=round(hit.confidence * CONFIDENT, 3)) for hit in learned]
        hits: dict[str, Hit] = {}
        for hit in sorted(mapped + learned, key=lambda hit: -hit.confidence):
            hits.setdefault(hit.api, hit)
        return list(hits.values())[:top]

    def _mapped(self, named: Named) -> Iterator[Hit]:
        """The Java API itself, or else its .NET equivalents."""
        api = java.without_overload(named.id)
        if self._language == "java":
            if not self._model.bundle.java.library_of(api.partition("#")[0]):
                yield Hit(api, named.id, named.chance, self._learned.counterpart(api))
            return
        recipe = self._recipes.for_id(named.id)
        answer = recipe_answer(self._recipes, recipe, named.id) if recipe else self._model.answer(named.id)
        for place, suggestion in enumerate(answer.suggestions[:_MOST_MAPPED]):
            # A recipe's further APIs only help its first.
            confidence = named.chance * suggestion.confidence * (0.4 if recipe and place else 1)
            if confidence >= _LEAST_MAPPED:
                shown = self._without_extension(suggestion.id, api.partition("#")[0])
                is_stated = answer.verdict == "equivalent" and not place
                yield Hit(api_of(shown, "dotnet"), shown, round(confidence, 3), api if is_stated else "")

    def _without_extension(self, doc_id: str, java_type: str) -> str:
        """A recipe for `Map` needs an extension method where the `Dictionary` for a `HashMap` has its own."""
        catalog = self._model.bundle.dotnet
        declared, owner = dotnet.find(catalog, doc_id), dotnet_type(self._recipes, java_type)
        if not (isinstance(declared, Member) and declared.flags & EXTENSION and owner):
            return doc_id
        alike = declared.name, len(declared.parameters) - 1
        return next((own.id for own in catalog[owner].members if (own.name, len(own.parameters)) == alike), doc_id)

    @cached_property
    def _learned(self) -> "_Learned":
        return _Learned(self._model.bundle, self._language)


class _Learned:
    def __init__(self, bundle: Bundle, language: Language) -> None:
        platform = read_record(bundle, PLATFORMS[language], Platform)
        self._language = language
        self._families, self._endings, self._counterparts = platform.columns
        self._reranker = read_record(bundle, RERANKER, Reranker)
        descriptions, collection = Descriptions(bundle), platform.collection
        self._vectors = PlatformVectors(descriptions, language, self._families, self._endings)
        meanings = Meanings(descriptions.encode, read_record(bundle, WORDS, WordVectors), self._vectors)
        decoder = Decoder(platform.table, collection.signatures)
        self._evidence = Evidence(Lexical(collection), decoder, meanings, platform.lessons, platform.traits.T)

    def search(self, question: str, top: int, *, by_name: bool) -> list[Hit]:
        evidence, hits = self._evidence, []
        ranked = self._reranker.rank(evidence.gather(question))
        if by_name:
            ranked = with_exact_names(ranked, question, evidence.collection, evidence.prior)
        for row, confidence in ranked[:top]:
            shown = self._families[row] + self._endings[row]
            hits.append(Hit(api_of(shown, self._language), shown, confidence, self._counterparts[row]))
        return hits

    def counterpart(self, family: str) -> str:
        return self._counterparts[row] if (row := self._vectors.rows.get(family)) is not None else ""

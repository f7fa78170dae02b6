"""Searches any set of documented declarations, such as those of a source tree."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

import numpy as np

from j2cs.mapping.bundle import Bundle
from j2cs.mapping.descriptions import Descriptions
from j2cs.mapping.encoder import name_text
from j2cs.mapping.quantisation import Floats, dequantised, quantised
from j2cs.mapping.ranking.arrays import Array, highest
from j2cs.search.ranking.collection import Collection, Document, collect, documentation_table
from j2cs.search.ranking.evidence import Evidence, Lexical
from j2cs.search.ranking.meanings import WORDS, Meanings, WordVectors
from j2cs.search.ranking.reranker import Reranker, with_exact_names
from j2cs.search.ranking.stored import decode_record, encode_record, read_record
from j2cs.search.ranking.terms import is_minor, question_stems
from j2cs.search.ranking.translation import Decoder, Table

DOCUMENT_RERANKER: Final = "search.document-reranker"
INDEX_FORMAT: Final = 2  # of the bytes that `index_documents` gives


@dataclass(eq=False)
class Indexed:
    collection: Collection
    table: Table
    codes: Array
    traits: Array

    def evidence(self, descriptions: Descriptions, words: WordVectors) -> Evidence:
        meanings = Meanings(descriptions.encode, words, _Vectors(dequantised(self.codes)))
        decoder = Decoder(self.table, self.collection.signatures)
        return Evidence(Lexical(self.collection), decoder, meanings, traits=self.traits)


def index_documents(bundle: Bundle, documents: Sequence[Document]) -> bytes:
    """There must be at least one."""
    return encode_record(indexed(Descriptions(bundle), documents))


def indexed(descriptions: Descriptions, documents: Sequence[Document]) -> Indexed:
    collection = collect(documents)
    texts = [f"{name_text(document.owner, document.name)} {document.description}" for document in documents]
    return Indexed(
        collection,
        documentation_table(collection),
        quantised(np.stack(list(map(descriptions.encode, texts)))),
        255 * np.array(list(map(_traits, documents)), np.uint8),
    )


def _traits(document: Document) -> tuple[bool, ...]:
    """Nothing is known of the first, how likely it is to be asked for."""
    return (
        False,
        not document.name,
        document.name == "new",
        document.name.isupper(),
        bool(document.description),
        document.owner.endswith(("Exception", "Error", "Attribute")),
    )


class DocumentSearch:
    def __init__(self, bundle: Bundle, index: bytes) -> None:
        """Raises ValueError if the index is damaged."""
        words = read_record(bundle, WORDS, WordVectors)
        self._evidence = decode_record(index, Indexed).evidence(Descriptions(bundle), words)
        self._reranker = read_record(bundle, DOCUMENT_RERANKER, Reranker)

    def search(self, question: str, top: int = 10) -> list[tuple[int, float]]:
        """Positions among the documents with their confidences, best first. There are none if nothing fits."""
        ranked = self._reranker.rank(self._evidence.gather(question), may_decline=not self._has_words_of(question))
        return with_exact_names(ranked, question, self._evidence.collection, self._evidence.prior)[:top]

    def _has_words_of(self, question: str) -> bool:
        """At least half of them. The judge knows only the platforms, where a shop's `voucher` would be nonsense."""
        collection = self._evidence.collection
        found = [
            term in collection.numbers or (len(term) > 4 and term in collection.names.text)
            for term in question_stems(question)
            if not is_minor(term)
        ]
        return 2 * sum(found) >= max(len(found), 1)


class _Vectors:
    def __init__(self, vectors: Floats) -> None:
        self._vectors = vectors

    def nearest(self, vector: Floats, count: int) -> Array:
        return highest(self._vectors @ vector, count)

    def at(self, rows: Array) -> Floats:
        return self._vectors[rows]

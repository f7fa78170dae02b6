"""Written questions, as further descriptions of the APIs that answer them."""

from dataclasses import dataclass

import numpy as np

from j2cs.mapping.quantisation import Floats, unit
from j2cs.mapping.ranking.arrays import Array, Features, highest
from j2cs.search.ranking.bags import Bags
from j2cs.search.ranking.translation import Table


@dataclass(eq=False)
class Lessons:
    questions: Bags  # of words and phrases
    answers: Bags  # for each question the rows of the documents, best first
    table: Table  # learned from each question and the signature of its best answer


class Recall:
    """Finds the written questions that are like a new one."""

    def __init__(self, lessons: Lessons, document_count: int, word_vectors: Floats, vector_rows: Array) -> None:
        """`vector_rows` has each term's row in the weighted `word_vectors`."""
        self.questions, answers = lessons.questions, lessons.answers
        self._postings = self.questions.inverted(len(vector_rows))
        self.uses = self._postings.sizes
        count = len(self.questions)
        self._is_word = vector_rows > 0
        rarity = np.log((count + 1) / (self.uses + 0.5)) / np.log(2 * count + 2)
        self._rarity = rarity.astype(np.float32)
        self._totals = [self.questions.sums((self._rarity * kind)[self.questions.items]) for kind in self._kinds()]
        self._vectors = np.zeros((count, word_vectors.shape[1]), np.float32)
        is_word = self._is_word[self.questions.items]
        rows, words = self.questions.rows[is_word], vector_rows[self.questions.items[is_word]]
        places = np.arange(len(rows)) - np.searchsorted(rows, rows)
        for place in range(places.max(initial=-1) + 1):  # several times quicker than reduceat
            self._vectors[rows[places == place]] += word_vectors[words[places == place]]
        self._vectors = unit(self._vectors)
        self._answers = answers
        self._links = Bags.grouping(answers.items, np.arange(len(answers.items)), document_count)
        self._is_best = np.zeros(len(answers.items), np.float32)
        self._is_best[answers.starts[:-1]] = 1

    def likeness(self, terms: Array, vector: Floats) -> Array:
        """To each written question: the cosine, and the overlaps of words and of phrases."""
        likeness = [self._vectors @ vector]
        for is_word, totals in zip((True, False), self._totals, strict=True):
            own = terms[self._is_word[terms] == is_word]
            shared = self._postings.tally(own, self._rarity[own], len(totals))
            likeness.append(2 * shared / (totals + self._rarity[own].sum() + 0.3))
        return np.stack(likeness)

    def suggested(self, likeness: Array, count: int) -> Array:
        """The answers to the likest questions."""
        blend = self._blend(likeness)
        likest = highest(blend, 3 * count)
        order = likest[np.argsort(-blend[likest])]
        return np.array(list(dict.fromkeys(self._answers.take(order).items.tolist()))[:count], np.intp)

    def asked(self, rows: Array) -> Bags:
        """For each document, the terms of all its questions."""
        links = self._links.take(rows)
        questions = self.questions.take(self._answers.rows[links.items])
        return Bags(links.sums(questions.sizes.astype(np.float32)).astype(np.intp), questions.items)

    def features(self, likeness: Array, rows: Array) -> Features:
        links = self._links.take(rows)
        questions, is_best = self._answers.rows[links.items], self._is_best[links.items]
        blend = self._blend(likeness)
        own = np.vstack([likeness[:, questions], blend[questions]])
        votes = np.exp(12 * (blend - blend.max()))
        votes = votes[questions] / votes.sum()
        centres = links.sums(self._vectors[questions].T)
        counts = np.maximum(links.sizes, 1)
        features: Features = {
            "questions": np.log1p(links.sizes),
            "questions best answered": np.log1p(links.sums(is_best)),
            "questions' centre": links.sums(own[0]) / (np.linalg.norm(centres, axis=0) + 1e-6),
            "questions' mean cosine": links.sums(own[0]) / counts,
            "questions' votes": np.sqrt(links.sums(votes)),
            "questions' votes as best": np.sqrt(links.sums(votes * is_best)),
            "likest question": float(blend.max()),
            "likest question's lead": np.where(links.sizes > 0, blend.max() - links.maxima(own[3]), 1),
        }
        for name, likest, as_best in zip(
            ("cosine", "words", "phrases", "blend"), links.maxima(own), links.maxima(own * is_best), strict=True
        ):
            features |= {f"question's {name}": likest, f"question's {name} as best": as_best}
        return features

    def _kinds(self) -> tuple[Array, Array]:
        return self._is_word, ~self._is_word

    @staticmethod
    def _blend(likeness: Array) -> Array:
        blend: Array = np.array([0.7, 0.2, 0.1], np.float32) @ likeness
        return blend

"""Finds the candidates for a question, and their features. Training and serving both call this."""

from collections.abc import Sequence
from functools import cached_property
from typing import Final, NamedTuple

import numpy as np

from j2cs.mapping.quantisation import Floats, unit
from j2cs.mapping.ranking.arrays import Array, Features, highest
from j2cs.search.ranking.bags import Bags, distinct
from j2cs.search.ranking.collection import DESCRIPTION, FIELDS, MARKS, NAME, OWNER, Collection
from j2cs.search.ranking.lessons import Lessons, Recall
from j2cs.search.ranking.letters import Speller, Trigrams, trigrams_of
from j2cs.search.ranking.matches import match_features
from j2cs.search.ranking.meanings import Meanings
from j2cs.search.ranking.questions import Question, read_question
from j2cs.search.ranking.terms import is_minor
from j2cs.search.ranking.translation import Decoder

_FIELD_WEIGHTS: Final = np.array([1, 0.7, 0.2, 0.1, 0.15, 0, 0.55, 0.1, 0.2], np.float32)
_MATCHED: Final = np.array([field for field in range(len(FIELDS)) if field != MARKS])
# How many candidates come from each source
_BY_ALL, _BY_TRANSLATION, _BY_VECTOR, _BY_LESSONS = 30, 10, 40, 20
_NEIGHBOURS: Final = 60
_MOST_POPULAR: Final = 3500  # documents whose vectors are always compared, lest obscure neighbours crowd them out


class Candidates(NamedTuple):
    rows: Array
    features: Array  # of each
    of_question: Array
    names: Array  # equal for namesakes
    owners: Array


class Lexical:
    """What is worked out once for a collection, whatever else is known of it."""

    def __init__(self, collection: Collection) -> None:
        self.collection = collection
        self.names, self.owners = Trigrams(collection.names), Trigrams(collection.owners)
        self.weights = collection.weights.astype(np.float32)
        self._postings = collection.fields.inverted(len(self.weights))
        sizes = collection.fields.sizes.reshape(-1, len(FIELDS))
        self._worth = (_FIELD_WEIGHTS / (0.7 + 0.3 * sizes / (sizes.mean(axis=0) + 1)).astype(np.float32)).ravel()

    def scores(self, question: Question) -> Array:
        """BM25 over weighted fields, as a share of the most that the question could score."""
        scores = np.zeros(len(self.collection), np.float32)
        for term, share in zip(question.terms.tolist(), question.weights / question.weights.sum(), strict=True):
            fields = self._postings.at(term)
            rows = fields // len(FIELDS)
            worth = np.zeros(len(scores), np.float32)
            np.add.at(worth, rows, self._worth.take(fields))
            found = worth.take(rows)
            scores[rows] += share * found / (found + 0.5)  # once for each row, however often it is there
        return scores


class Evidence:
    def __init__(
        self,
        lexical: Lexical,
        decoder: Decoder,
        meanings: Meanings | None = None,
        lessons: Lessons | None = None,
        traits: Array | None = None,
    ) -> None:
        """`traits` has numbers from 0 to 255 for each document. The first says how likely it is to be asked for."""
        self.collection = lexical.collection
        self._lexical, self._meanings, self._traits = lexical, meanings, traits
        self.decoders = [decoder]
        self.prior = np.zeros(len(self.collection), np.float32) if traits is None else traits[:, 0] / np.float32(255)
        self._recall = None
        if lessons and meanings:
            self.decoders.append(Decoder(lessons.table, decoder.signatures, decoder.postings))
            weighted = meanings.words.directions * meanings.words.weights[:, None]
            self._recall = Recall(lessons, len(self.collection), weighted, self._vector_rows)

    def gather(self, text: str) -> Candidates | None:
        """None if no word of the question means anything."""
        question = read_question(text, self.collection, self._is_known, self._completion)
        if not any(self._is_telling(term) for term in question.stems) and not self._is_in_a_name(question):
            return None
        translated = [decoder.words(question.terms) for decoder in self.decoders]
        scores = self._scores(question, translated)
        rough = scores["rough"]
        chosen = [highest(rough, _BY_ALL), highest(scores["translation"] + 1.5 * self.prior, _BY_TRANSLATION)]
        if meanings := self._meanings:
            directions, weights = meanings.words.of(question.words, question.stems, meanings.encode)
            vector = unit(weights @ directions)
            chosen.append(self._by_vector(meanings, vector, rough))
        if self._recall:
            likeness = self._recall.likeness(np.concatenate([question.terms, question.phrases]), vector)
            chosen.append(self._recall.suggested(likeness, _BY_LESSONS))
        rows = distinct(np.concatenate(chosen))

        features = _question_features(question) | self._standings(scores, rows)
        features |= self._translations(question, translated, rows) | self._spellings(question, rows)
        features |= self._matches(question, directions if meanings else None, rows)
        if meanings:
            features |= self._cosines(meanings, vector, meanings.encode(" ".join(question.spelled)), rows)
        if self._recall:
            features |= self._recall.features(likeness, rows)
        if self._traits is not None:
            features |= {f"trait {n}": trait for n, trait in enumerate(self._traits[rows].T / np.float32(255))}
        features |= self._kinship(features, rows)
        columns = [values for values in features.values() if isinstance(values, np.ndarray)]
        of_question = [value for value in features.values() if not isinstance(value, np.ndarray)]
        return Candidates(
            rows,
            np.array(columns, np.float32).T,
            np.array(of_question, np.float32),
            self.collection.names.numbers[rows],
            self.collection.owners.numbers[rows],
        )

    def _by_vector(self, meanings: Meanings, vector: Floats, rough: Array) -> Array:
        popular, vectors = self._popular
        near = meanings.documents.nearest(vector, _NEIGHBOURS)
        near = near[~np.isin(near, popular, kind="table")]
        rows = np.concatenate([popular, near])
        cosines = np.concatenate([vectors @ vector, meanings.documents.at(near) @ vector])
        return rows[highest(cosines + 0.1 * rough[rows] + 0.3 * self.prior[rows], _BY_VECTOR)]

    @cached_property
    def _popular(self) -> tuple[Array, Floats]:
        assert self._meanings
        rows = highest(self.prior, min(_MOST_POPULAR, int(np.count_nonzero(self.prior))))
        return rows, self._meanings.documents.at(rows)

    def _scores(self, question: Question, translated: Sequence[Array]) -> dict[str, Array]:
        """For all the documents."""
        trigrams = trigrams_of(question.spelled)
        name_weight, name_share = self._lexical.names.shared(trigrams)
        owner_weight, owner_share = self._lexical.owners.shared(trigrams)
        even = np.full(len(question.terms), 1 / len(question.terms), np.float32)
        translation = sum(even @ words for words in translated) / np.float32(len(translated))
        lexical = self._lexical.scores(question)
        letters = name_share * np.minimum(name_weight, 1.4) / 1.4 + 0.3 * owner_share
        return {
            "rough": lexical / (lexical.max() + 0.05)
            + 0.8 * translation / (translation.max() + 0.2)
            + 0.35 * letters
            + 0.7 * self.prior,
            "translation": translation,
            "lexical": lexical,
            "name's letters": name_share,
            "name's rare letters": name_weight,
            "owner's letters": owner_share,
            "owner's rare letters": owner_weight,
        }

    def _standings(self, scores: dict[str, Array], rows: Array) -> Features:
        features: Features = {"type's score": scores["lexical"][self.collection.types[rows]]}
        for name, score in scores.items():
            features |= _standing(name, score[rows])
        return features

    def _kinship(self, known: Features, rows: Array) -> Features:
        """How the candidate fares against the other members of its class, and against its namesakes."""
        features: Features = {}
        for kin, names in (("siblings", self.collection.owners), ("namesakes", self.collection.names)):
            is_kin = (names.numbers[rows, None] == names.numbers[rows]) & ~np.eye(len(rows), dtype=np.bool_)
            features[kin] = np.log1p(is_kin.sum(axis=1))
            for name in ("rough", "cosine", "question's blend"):
                if name in known:
                    features[f"{name}, lead over {kin}"] = np.minimum(known[name] - (is_kin * known[name]).max(1), 0.5)
        return features

    def _translations(self, question: Question, translated: Sequence[Array], rows: Array) -> Features:
        features: Features = {}
        shares = question.weights / question.weights.sum()
        sizes = self.collection.fields.sizes.reshape(-1, len(FIELDS))[rows, : MARKS + 1]
        for number, (decoder, words) in enumerate(zip(self.decoders, translated, strict=True)):
            own = words[:, rows]
            features |= _standing(f"words {number}", own.mean(axis=0))
            features[f"rare words {number}"] = shares @ own
            features[f"words left over {number}"] = shares @ np.exp(-own)
            features[f"words' lag {number}"] = (words.max(axis=1)[:, None] - own).max(axis=0)
            fields = Bags(sizes.ravel(), decoder.signatures.take(rows).items)
            for kind, terms in (("words", question.terms), ("phrases", question.phrases)):
                gains, expected = decoder.symbols(terms, fields.items)
                totals = fields.sums(np.stack([gains, np.exp(-gains), np.minimum(expected, 1)])).reshape(
                    3, *sizes.shape
                )
                means = totals / np.maximum(sizes, 1)
                features |= _standing(f"symbols from {kind} {number}", totals[0].sum(axis=1) / (sizes.sum(axis=1) + 1))
                for field, name in enumerate(FIELDS[: MARKS + 1]):
                    features[f"{name} from {kind} {number}"] = means[0, :, field]
                    if field in (NAME, OWNER):
                        features[f"{name} not from {kind} {number}"] = totals[1, :, field]
                        features[f"{name} expected from {kind} {number}"] = means[2, :, field]
        return features

    def _spellings(self, question: Question, rows: Array) -> Features:
        spell = Speller(question.spelled)
        of_names = np.array(list(map(spell, self.collection.names.at(rows))), np.float32).T
        of_owners = np.array(list(map(spell, self.collection.owners.at(rows))), np.float32).T[:8]
        return {f"spelling {n}": values for n, values in enumerate([*of_names, *of_owners])}

    def _matches(self, question: Question, directions: Floats | None, rows: Array) -> Features:
        collection = self.collection
        names = [FIELDS[field] for field in _MATCHED] + ["type's description"]
        numbers = np.column_stack(
            [rows[:, None] * len(FIELDS) + _MATCHED, collection.types[rows].astype(np.intp) * len(FIELDS) + DESCRIPTION]
        )
        fields = collection.fields.take(numbers.ravel())
        if self._recall:
            fields, names = _with_field(fields, self._distinct_words(self._recall.asked(rows))), [*names, "questions"]
        if not len(fields.items):
            fields = Bags(np.eye(1, len(fields), len(fields) - 1, np.intp)[0], np.zeros(1, np.intp))
        alike = {"same": ((question.terms[:, None] == fields.items) & (fields.items > 0)).astype(np.float32)}
        if self._meanings and directions is not None:
            words, places = np.unique(self._vector_rows[fields.items], return_inverse=True)
            cosines = np.maximum(directions @ self._meanings.words.directions[words].T, 0)
            alike["like"] = np.maximum(alike["same"], (cosines * np.sqrt(cosines)).take(places, axis=1))
        weights = self._lexical.weights[fields.items]
        return match_features(question, fields, names, np.where(weights > 0, weights, 0.7), alike)

    def _distinct_words(self, bags: Bags) -> Bags:
        is_word, count = self._vector_rows[bags.items] > 0, len(self._vector_rows)
        rows, items = np.divmod(distinct(bags.rows[is_word].astype(np.int64) * count + bags.items[is_word]), count)
        return Bags(np.bincount(rows, minlength=len(bags)), items)

    def _cosines(self, meanings: Meanings, tuned: Floats, plain: Floats, rows: Array) -> Features:
        own, of_types = meanings.documents.at(rows), meanings.documents.at(self.collection.types[rows])
        return {
            **_standing("cosine", own @ tuned),
            **_standing("plain cosine", own @ plain),
            "type's cosine": of_types @ tuned,
            "cosine apart from type": unit(own - 0.6 * of_types) @ tuned,
        }

    @cached_property
    def _vector_rows(self) -> Array:
        return self._meanings.words.rows(self.collection.terms) if self._meanings else np.zeros(0, np.intp)

    def _is_known(self, term: str) -> bool:
        number = self.collection.numbers.get(term, 0)
        if not self._meanings:
            return number > 0
        is_asked = self._recall.uses[number] > 0 if self._recall else term in self._meanings.words.numbers
        return bool(term) and bool(self._lexical.weights[number] > 0 or is_asked)

    def _is_telling(self, term: str) -> bool:
        return not is_minor(term) and self._is_known(term)

    def _is_in_a_name(self, question: Question) -> bool:
        return any(len(word) > 3 and word in self.collection.names.text for word in question.words)

    def _completion(self, start: str) -> str:
        return self._meanings.words.completion(start) if self._meanings else ""


def _question_features(question: Question) -> Features:
    return {
        "length": float(np.log(len(question.terms))),
        "weight": float(np.log1p(question.weights.sum())),
        "unknown words": float(np.count_nonzero(~question.known)),
        "unknown share": float(question.weights[~question.known].sum() / question.weights.sum()),
    }


def _standing(name: str, scores: Array) -> Features:
    ordered = np.sort(scores)
    ranks = len(scores) - ordered.searchsorted(scores, side="right")
    return {name: scores, f"{name}, lag": ordered[-1] - scores, f"{name}, rank": 1 / (1 + 0.5 * ranks)}


def _with_field(fields: Bags, further: Bags) -> Bags:
    """With one more field for each candidate."""
    count = len(fields) // len(further)
    rows = np.concatenate([fields.rows + fields.rows // count, further.rows * (count + 1) + count])
    return Bags.grouping(rows, np.concatenate([fields.items, further.items]), len(fields) + len(further))

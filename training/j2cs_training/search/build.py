"""From the documentation and the written questions to the search parts of a model bundle.

Whatever learns from the written questions is cross-fitted: the reranker sees each question as a new one, searched
with word vectors, lessons and a table that were made without it.
"""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Final, NamedTuple

import numpy as np

from j2cs.mapping.bundle import Bundle
from j2cs.mapping.descriptions import Descriptions
from j2cs.mapping.usage import DOTNET_USAGE, JAVA_USAGE, read_usage
from j2cs.search.documents import DOCUMENT_RERANKER, indexed
from j2cs.search.hits import Language
from j2cs.search.platforms import PLATFORMS, RERANKER, Platform, PlatformVectors
from j2cs.search.ranking.bags import Bags
from j2cs.search.ranking.collection import Document, collect, documentation_table, with_phrases
from j2cs.search.ranking.evidence import Evidence, Lexical
from j2cs.search.ranking.lessons import Lessons
from j2cs.search.ranking.meanings import WORDS, Meanings, WordVectors
from j2cs.search.ranking.stored import encode_record
from j2cs.search.ranking.terms import question_stems
from j2cs.search.ranking.translation import Decoder, learn_table
from j2cs_training.catalogs.dotnet import reference_folder
from j2cs_training.ranking.build import training_labels
from j2cs_training.ranking.examples import FOLDS
from j2cs_training.search.entries import Entry, counterparts, platform_entries
from j2cs_training.search.figures import figures
from j2cs_training.search.learning import Case, learn_reranker
from j2cs_training.search.notes import dotnet_notes, java_notes
from j2cs_training.search.topics import ApiNames, Topic, read_topics, shipped_question_files
from j2cs_training.search.tuning import Asked, starting_words, tuned_words

PARTS: Final = (*PLATFORMS.values(), WORDS, RERANKER, DOCUMENT_RERANKER)

_UNTAUGHT: Final = 0.25  # the share of first answers that are held out with all their questions
_REPEATED: Final = 0.02  # the share of the seen questions that are asked again, nearly word for word
_JAVA_SHARE: Final = 0.35  # of the Java questions, that the reranker learns from
_LEAST_CHANCE: Final = 0.02
# Made-up source trees: how many questions and further types each has, and what share of the types' members
_PROJECTS: Final = ((220, 60, 1.0), (60, 10, 1.0), *[(10, 3, 0.3)] * 5, *[(3, 1, 0.05)] * 15, *[(1, 0, 0.02)] * 10)
_UNCOMMENTED: Final = 0.35


class Written(NamedTuple):
    text: str
    topic: Topic
    number: int  # of the topic
    fold: int  # in which it is held out
    kind: str  # "taught" if other questions with its first answer are still seen then


def build_search_parts(
    bundle: Bundle, java_home: Path | None, dotnet_root: Path | None, *, seed: int, progress: Callable[[str], None]
) -> tuple[dict[str, Any], dict[str, bytes]]:
    """Their description, and the parts. Without a JDK or an SDK, they are those of the default model."""
    if java_home is None or dotnet_root is None:
        progress("Keeping the default model's search: a new one needs a JDK and a .NET SDK")
        default = Bundle()
        return default.description.get("search", {}), {part: default.read(part) for part in PARTS}
    progress("Reading the documentation for the search")
    entries = read_entries(bundle, java_home, dotnet_root)
    topics, unknown = read_topics(shipped_question_files(), api_names(bundle))
    if unknown:
        progress(f"Leaving out {len(unknown):,} answers that the catalogs lack, such as {unknown[0]}")
    return learn_search_parts(Descriptions(bundle), entries, topics, seed=seed, progress=progress)


def api_names(bundle: Bundle) -> dict[Language, ApiNames]:
    return {
        "dotnet": ApiNames(bundle.dotnet.platform, read_usage(bundle, DOTNET_USAGE), "dotnet"),
        "java": ApiNames(bundle.java.platform, read_usage(bundle, JAVA_USAGE), "java"),
    }


def read_entries(bundle: Bundle, java_home: Path, dotnet_root: Path) -> dict[Language, list[Entry]]:
    java, dotnet, java_usage = bundle.java.platform, bundle.dotnet.platform, read_usage(bundle, JAVA_USAGE)
    others = counterparts(training_labels(bundle, None), java_usage, java)
    of_dotnet = dotnet_notes(sorted(reference_folder(dotnet_root).glob("*.xml")))
    return {
        "dotnet": platform_entries(dotnet, "dotnet", of_dotnet, read_usage(bundle, DOTNET_USAGE), others["dotnet"]),
        "java": platform_entries(java, "java", java_notes(java_home, java), java_usage, others["java"]),
    }


def learn_search_parts(
    descriptions: Descriptions,
    entries: Mapping[Language, list[Entry]],
    topics: Sequence[Topic],
    *,
    seed: int,
    progress: Callable[[str], None],
) -> tuple[dict[str, Any], dict[str, bytes]]:
    chance = random.Random(seed)
    written = list(_with_folds(topics, chance))
    shelves = [_Shelf(descriptions, language, own, written) for language, own in entries.items()]
    tuner = _Tuner(descriptions, shelves, written, seed)
    cases: list[tuple[str, Case]] = []
    in_projects: list[tuple[str, Case]] = []
    for fold in range(FOLDS):
        progress(f"Searching for {len(written):,} written questions: fold {fold + 1} of {FOLDS}")
        seen, held = [each for each in written if each.fold != fold], [each for each in written if each.fold == fold]
        words, repeated = tuner.words(seen), [_repeated(each, chance) for each in seen if chance.random() < _REPEATED]
        for shelf in shelves:
            asked = [each for each in held + repeated if shelf.language == "dotnet" or chance.random() < _JAVA_SHARE]
            cases += shelf.cases(shelf.evidence(words, seen), asked, shelf.rows)
            in_projects += _project_cases(descriptions, shelf, words, held, chance)
    progress("Training the rerankers of the search")
    parts, description = {WORDS: encode_record(tuner.words(written))}, {}
    for part, own in ((RERANKER, cases), (DOCUMENT_RERANKER, in_projects)):
        reranker, outcomes = learn_reranker([case for _, case in own], seed=seed)
        parts[part], description[part] = encode_record(reranker), figures(own, outcomes)
    parts |= {PLATFORMS[shelf.language]: encode_record(shelf.platform(written)) for shelf in shelves}
    return {"seed": seed, "questions": len(written), "cross-validated": description}, parts


def _with_folds(topics: Sequence[Topic], chance: random.Random) -> Iterator[Written]:
    """Users also ask for what no written question does, so some answers are held out with all their questions."""
    whole: dict[str, int | None] = {}
    for number, topic in enumerate(topics):
        first = next((answers[0] for answers in topic.answers.values() if answers), "")
        fold = whole.setdefault(first, chance.randrange(FOLDS) if first and chance.random() < _UNTAUGHT else None)
        kind = "senseless" if not first else "taught" if fold is None else "untaught"
        start = chance.randrange(FOLDS)
        for place, text in enumerate(topic.questions, start):
            if question_stems(text):
                yield Written(text, topic, number, place % FOLDS if fold is None else fold, kind)


def _repeated(question: Written, chance: random.Random) -> Written:
    """Written questions avoid each other's wording, and users do not."""
    words = question.text.split()
    if len(words) > 4 and chance.random() < 0.6:
        del words[chance.randrange(len(words))]
    return question._replace(text=" ".join(words), kind=question.kind if question.topic.is_senseless else "repeated")


class _Shelf:
    """One platform in the making."""

    def __init__(self, descriptions: Descriptions, language: Language, entries: list[Entry], written: list[Written]):
        self.language, self.entries, self._descriptions = language, entries, descriptions
        self.rows = {entry.api: row for row, entry in enumerate(entries)}
        self.vectors = PlatformVectors(descriptions, language, [e.family for e in entries], [e.ending for e in entries])
        terms = (term for each in self._answered(written) for term in with_phrases(question_stems(each.text)))
        self.collection = collect([entry.document for entry in entries], terms)
        self.traits = (255 * np.array([entry.traits for entry in entries])).round().astype(np.uint8)
        self._lexical = Lexical(self.collection)
        self._decoder = Decoder(documentation_table(self.collection), self.collection.signatures)

    def answers(self, question: Written, rows: Mapping[str, int] | None = None) -> list[int]:
        rows = self.rows if rows is None else rows
        return [rows[api] for api in question.topic.answers[self.language] if api in rows]

    def evidence(self, words: WordVectors, seen: list[Written]) -> Evidence:
        meanings = Meanings(self._descriptions.encode, words, self.vectors)
        return Evidence(self._lexical, self._decoder, meanings, self._lessons(seen), self.traits)

    def cases(self, evidence: Evidence, asked: list[Written], rows: Mapping[str, int]) -> Iterator[tuple[str, Case]]:
        """Each with the name of the set that it is counted in."""
        for each in asked:
            answers = self.answers(each, rows)
            if (answers or each.topic.is_senseless) and (found := evidence.gather(each.text)):
                yield f"{self.language}, {each.kind}", Case(found, answers, each.number % FOLDS)

    def platform(self, written: list[Written]) -> Platform:
        lines = "\n".join(line for entry in self.entries for line in (entry.family, entry.ending, entry.counterpart))
        return Platform(lines, self.collection, self.traits.T, self._decoder.table, self._lessons(written))

    def _answered(self, written: list[Written]) -> list[Written]:
        return [each for each in written if self.answers(each)]

    def _lessons(self, seen: list[Written]) -> Lessons:
        taught = self._answered(seen)
        questions = self.collection.bags(with_phrases(question_stems(each.text)) for each in taught)
        answers = Bags.of(map(self.answers, taught))
        signatures = self.collection.signatures.take(answers.items[answers.starts[:-1]])
        return Lessons(
            questions, answers, learn_table(questions, signatures, len(self.collection.terms), _LEAST_CHANCE)
        )


class _Tuner:
    """Both platforms share the word vectors."""

    def __init__(self, descriptions: Descriptions, shelves: list[_Shelf], written: list[Written], seed: int) -> None:
        self._shelves, self._seed = shelves, seed
        documents = (entry.document for shelf in shelves for entry in shelf.entries)
        texts = (f"{each.owner} {each.name} {each.description}" for each in documents)
        asked = (each.text for each in written if not each.topic.is_senseless)
        self._vocabulary, self._start = starting_words(texts, asked, descriptions.encode)
        self._targets = np.concatenate([shelf.vectors.at(np.arange(len(shelf.entries))) for shelf in shelves])
        self._prior = np.concatenate([shelf.traits[:, 0] / np.float32(255) for shelf in shelves])

    def words(self, seen: list[Written]) -> WordVectors:
        asked, first = [], 0
        for shelf in self._shelves:
            for each in seen:
                if answers := shelf.answers(each):
                    asked.append(Asked(question_stems(each.text), [first + row for row in answers], each.number))
            first += len(shelf.entries)
        return tuned_words(self._vocabulary, self._start, asked, self._targets, self._prior, seed=self._seed)


def _project_cases(
    descriptions: Descriptions, shelf: _Shelf, words: WordVectors, held: list[Written], chance: random.Random
) -> Iterator[tuple[str, Case]]:
    """Questions about made-up source trees, each of some of the platform's types, many without their comments."""
    types = shelf.collection.types.tolist()
    members = Bags.grouping(shelf.collection.types, np.arange(len(types)), len(types))
    answered = [each for each in held if shelf.answers(each)]
    senseless = [each for each in held if each.topic.is_senseless]
    for question_count, stranger_count, share in _PROJECTS:
        asked = chance.sample(answered, min(len(answered), question_count))
        wanted = {shelf.answers(each)[0] for each in asked}
        kept = sorted({*(types[row] for row in wanted), *chance.choices(types, k=stranger_count)})
        rows: dict[str, int] = {}
        documents: list[Document] = []
        for owner in kept:
            hidden: dict[str, Any] = {"description": "", "details": ""} if chance.random() < _UNCOMMENTED else {}
            for row in members.at(owner).tolist():
                if row in wanted or row == owner or chance.random() < share:
                    rows[shelf.entries[row].api] = len(documents)
                    documents.append(shelf.entries[row].document._replace(see_also=(), **hidden))
        if not documents:
            continue
        asked += chance.sample(senseless, min(len(senseless), 1 + question_count // 4))
        for _, case in shelf.cases(indexed(descriptions, documents).evidence(descriptions, words), asked, rows):
            # A member can be called, and in a tree of one's own its type is seldom news.
            callable_ = [row for row in case.answers if documents[row].name]
            kind = "answerable" if case.answers else "senseless"
            yield f"{'large' if share == 1 else 'small'}, {kind}", case._replace(answers=callable_ or case.answers)

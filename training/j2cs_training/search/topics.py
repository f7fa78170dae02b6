"""Reads written questions. A line is a topic: its .NET answers, its Java answers, and its questions.

    String.Split | String.split | split a string by a delimiter; cut a sentence into words

Answers come best first. A name is any ending of an id, and stands for the most used API that ends so. A member may be
inherited, `new` is the constructor, and `.Trim` belongs to the same type as the name before it. A line with no answers
at all has questions that nothing fits.
"""

import io
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Final, NamedTuple

from j2cs.catalog import dotnet, java
from j2cs.catalog.store import Catalog
from j2cs.errors import UserError
from j2cs.locations import shipped
from j2cs.mapping.usage import Usage
from j2cs.recipes.dotnet_names import lineage
from j2cs.search.hits import Language
from j2cs.search.platforms import api_of
from j2cs.syntax.text import read_text

_COLUMNS: Final[tuple[Language, ...]] = ("dotnet", "java")


class Topic(NamedTuple):
    answers: dict[Language, list[str]]
    questions: list[str]

    @property
    def is_senseless(self) -> bool:
        return not any(self.answers.values())


class ApiNames:
    def __init__(self, catalog: Catalog, usage: Usage, language: Language) -> None:
        self._catalog, self._language = catalog, language
        self._types: dict[str, list[str]] = defaultdict(list)
        for type_id in sorted(catalog.type_ids, key=lambda type_id: -usage.get(type_id, 0)):
            names = api_of(type_id, language).split(".")
            for start in range(len(names)):
                self._types[".".join(names[start:])].append(type_id)

    def api(self, name: str) -> str | None:
        if name in self._types:
            return api_of(self._types[name][0], self._language)
        owner, _, member = name.rpartition(".")
        for type_id in self._types.get(owner, ()):
            if member == "new":
                owners, names = [self._catalog[type_id]], [java.CONSTRUCTOR, dotnet.CONSTRUCTOR]
            else:
                owners, names = list(lineage(self._catalog, type_id)), [member]
            for declared in (each for declaration in owners for each in declaration.members if each.name in names):
                return api_of(declared.id, self._language)
        return None


def shipped_question_files() -> list[Path]:
    return sorted(shipped("questions").glob("*.questions"))


def read_topics(paths: Iterable[Path], names: Mapping[Language, ApiNames]) -> tuple[list[Topic], list[str]]:
    """With a note for each name that its catalog lacks."""
    topics = []
    unknown = []
    for path in paths:
        for number, line in enumerate(io.StringIO(read_text(path), newline=None), 1):
            if not line.strip() or line.lstrip().startswith("#"):
                continue
            *columns, text = line.split("|", 2)
            questions = [" ".join(question.split()) for question in text.split(";") if question.strip()]
            if len(columns) != len(_COLUMNS) or not questions:
                raise UserError(
                    f"{path}, line {number}: it must be `.NET answers | Java answers | question; question`."
                )
            answers: dict[Language, list[str]] = {}
            for language, column in zip(_COLUMNS, columns, strict=True):
                found = {name: names[language].api(name) for name in _written_out(column.split())}
                unknown += [f"{path.name}, line {number}: {name}" for name, api in found.items() if not api]
                answers[language] = list(dict.fromkeys(filter(None, found.values())))
            if any(answers.values()) or not "".join(columns).strip():
                topics.append(Topic(answers, questions))
    return topics, unknown


def _written_out(names: list[str]) -> Iterator[str]:
    owner = ""
    for name in names:
        if name.startswith("."):
            yield owner + name
        else:
            owner = name.rpartition(".")[0] or name
            yield name

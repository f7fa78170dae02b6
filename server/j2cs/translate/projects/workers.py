"""Translates the files of a source tree, each on its own, so that one failure costs one file."""

import os
import re
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from j2cs.errors import UserError, reason_for
from j2cs.java.compilation import Attributed
from j2cs.mapping.bundle import Bundle
from j2cs.mapping.model import Model
from j2cs.recipes.book import RecipeBook
from j2cs.recipes.loading import open_recipes
from j2cs.recipes.packages import Package, packages_needed
from j2cs.translate.batch import SourceSet
from j2cs.translate.files import source_text
from j2cs.translate.options import Options
from j2cs.translate.projects.config import config_for
from j2cs.translate.projects.plan import namespace_in

_TYPE_OR_MAIN = re.compile(
    r"^(?:\w[\w ]*?\b(?:class|struct|record(?! class| struct)|interface) @?(\w+)"
    r"| {4}\w[\w ]*?\bstatic (?:void|int) Main\((?:(?:params )?string\??\[\]\?? @?\w+)?\))",
    re.MULTILINE,
)


class Tools(NamedTuple):
    """Where a process finds the model and the recipes."""

    model: Path | None
    source: Path

    @property
    def folder(self) -> Path:
        return self.source if self.source.is_dir() else self.source.parent


class FileResult(NamedTuple):
    code: str = ""
    namespace: str = ""
    helpers: frozenset[str] = frozenset()
    packages: frozenset[Package] = frozenset()
    classes_used: frozenset[str] = frozenset()  # the ids of those that are not in the catalog
    entry_point: str = ""  # the C# class that has a Main
    problem: str = ""  # why there is no code
    traceback: str = ""


DIED = FileResult(problem="its process ended, perhaps for lack of memory")


@cache
def book_of(tools: Tools) -> RecipeBook:
    return open_recipes(Bundle(tools.model), tools.source, config_for(tools.source).recipes)


def model_of(tools: Tools) -> Model:
    return _model_in(os.getpid(), tools.model)


@cache
def _model_in(process: int, path: Path | None) -> Model:
    """A model reads its file bit by bit, and forked processes would share one position in it."""
    return Model(Bundle(path))


def prepare(tools: Tools, files: Mapping[str, bytes], options: Options) -> Callable[[str], FileResult]:
    sources = SourceSet(book_of(tools), files, options, tools.folder)
    return lambda name: guarded(lambda: result_of(sources, tools, sources.attributed(name)))


def guarded(work: Callable[[], FileResult]) -> FileResult:
    try:
        return work()
    except UserError as error:
        return FileResult(problem=str(error))
    except Exception as error:
        return _crashed(error)


def result_of(sources: SourceSet, tools: Tools, file: Attributed) -> FileResult:
    printed = sources.printed(model_of(tools), file)
    code = source_text(printed)
    namespace = namespace_in(code)
    own = {Package(name, "*") for name in book_of(tools).dotnet.packages_in(code)}  # of libraries that the user trained
    needs = frozenset(printed.helpers), frozenset(packages_needed(code) | own)
    return FileResult(code, namespace, *needs, classes_used(file), _entry_point(code, namespace))


def classes_used(file: Attributed) -> frozenset[str]:
    names = {ref.name for ref in file.facts.types.values()}
    names.update(selection.member.owner for selection in file.facts.selections.values())
    return frozenset(name for name in names if name not in file.scope.table.catalog)


def _crashed(error: Exception) -> FileResult:
    import traceback

    return FileResult(problem=reason_for(error), traceback="".join(traceback.format_exception(error, limit=-30)))


def _entry_point(code: str, namespace: str) -> str:
    owner = ""
    for found in _TYPE_OR_MAIN.finditer(code) if " Main(" in code else ():
        if not found[1]:
            return f"{namespace}.{owner}".lstrip(".").replace("@", "")
        owner = found[1]
    return ""

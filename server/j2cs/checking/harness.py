"""Checks the recipes of some types: reads them, runs them in batches, and sees that nothing went untested."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path

from j2cs.catalog.declarations import ABSTRACT, PUBLIC, STATIC, Member
from j2cs.checking.checks import Check, example_checks, member_checks
from j2cs.checking.inputs import Inputs
from j2cs.checking.libraries import References, lacking, references_for, shipped_library
from j2cs.checking.running import Outcome, run_batch
from j2cs.errors import UserError
from j2cs.java.symbols import ClassSymbol
from j2cs.java.types import OBJECT
from j2cs.mapping.bundle import Bundle
from j2cs.mapping.model import Model
from j2cs.processes import WorkerPool
from j2cs.recipes.book import Match, RecipeBook
from j2cs.recipes.entries import Entry, Place, Section
from j2cs.recipes.validation import check_level, mistakes

_MEMBERS_PER_BATCH = 700
_OVERLOADS_IN_PLACE = 2  # of one recipe. JUnit and the loggers have dozens that differ only in their types

Selection = Callable[[Section], bool]


def check_recipes(
    model_path: Path | None, own_files: Sequence[Path], selects: Selection, given: References, jobs: int = 1
) -> Outcome:
    own = tuple(own_files)
    book = _loaded(model_path, own)[1]
    outcome = Outcome()
    sections = []
    for section in filter(selects, book.sections()):
        for error in mistakes(book, section):
            outcome.fail(section.place, str(error))
        if not section.is_readable or not (section.entries[0].kind == "macro" or section.name in book.java):
            continue
        if need := lacking(book, section, given):
            outcome.skipped[need] += len(section.entries) - 1
        else:
            sections.append(section)
    with_jars = [section for section in sections if shipped_library(book, section)]
    batches = [*_batches(book, [each for each in sections if each not in with_jars]), *_batches(book, with_jars)]
    run = partial(_run, model_path, own, given)
    if jobs > 1 and len(batches) > 1:
        with WorkerPool(jobs, "spawn") as pool:
            results = list(pool.map(run, batches))
    else:
        results = list(map(run, batches))
    for result in results:
        outcome.add(result)
    for entry in (entry for section in sections for entry in section.entries[1:]):
        if entry.place not in outcome.failures and entry.template != "none":
            _require_tested(book, entry, outcome)
    return outcome


@cache
def _loaded(model_path: Path | None, own_files: tuple[Path, ...]) -> tuple[Model, RecipeBook]:
    bundle = Bundle(model_path)
    return Model(bundle), RecipeBook(bundle.java, bundle.dotnet, own_files)


def _batches(book: RecipeBook, sections: list[Section]) -> Iterator[list[Place]]:
    batch: list[Place] = []
    size = 0
    for section in sections:
        batch.append(section.place)
        size += len(list(_served(book, section)))
        if size >= _MEMBERS_PER_BATCH:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _served(book: RecipeBook, section: Section) -> Iterator[tuple[Member, Match]]:
    """The members that the section's own recipes serve and, if it gives the C# type, those that the type inherits."""
    heading = section.entries[0]
    if heading.kind != "type":
        return
    symbol = book.table[heading.name]
    for member, match in book.members_served(heading.name):
        if not member.flags & PUBLIC or (member.kind == "constructor" and symbol.flags & ABSTRACT):
            continue
        is_virtual = member.kind == "method" and not member.flags & STATIC
        is_inherited = is_virtual and match.recipe.owner not in (heading.name, OBJECT.name) and bool(heading.template)
        has_receivers = (
            not is_virtual or "sample" in heading.properties or not symbol.is_interface or not _bounds_itself(symbol)
        )
        is_own = match.recipe in section.entries or match.recipe.owner in heading.words("like")
        if (is_own and has_receivers) or (is_inherited and "sample" in heading.properties):
            yield member, match


def _bounds_itself(symbol: ClassSymbol) -> bool:
    """Such a type, as BaseStream, is tried only through its subtypes."""
    return any(bound.name == symbol.id for parameter in symbol.type_parameters for bound in parameter.args)


def _run(model_path: Path | None, own_files: tuple[Path, ...], given: References, places: list[Place]) -> Outcome:
    model, book = _loaded(model_path, own_files)
    inputs, unwritten = Inputs(book), Outcome()
    checks: list[Check] = []
    sections = [section for section in book.sections() if section.place in places]
    for section in sections:
        checks += [check for entry in section.entries for check in example_checks(inputs, entry)]
        overloads: Counter[Entry] = Counter()
        for member, match in _served(book, section):
            overloads[match.recipe] += 1
            in_place = overloads[match.recipe] <= _OVERLOADS_IN_PLACE or not shipped_library(book, section)
            try:
                checks += member_checks(inputs, section.entries[0].name, member, match, in_place)
            except UserError as error:
                unwritten.fail(match.recipe.place, str(error))
    outcome = run_batch(model, inputs, checks, references_for(book, sections, given)) if checks else Outcome()
    outcome.add(unwritten)
    return outcome


def _require_tested(book: RecipeBook, entry: Entry, outcome: Outcome) -> None:
    unreached = [
        variant
        for variant in entry.variants
        if variant.place not in outcome.variants_used and variant.template != "none"
    ]
    # A variant that only flags the call claims nothing.
    for variant in (variant for variant in unreached if not variant.template.startswith("$todo(")):
        outcome.fail(
            variant.place, "no check reaches this template: give the recipe a `with` or an `example` that does"
        )
    is_flagged = entry.template.startswith("$todo(")
    if (
        not unreached
        and not is_flagged
        and check_level(book, entry) != "compiled"
        and not outcome.compared[entry.place]
    ):
        outcome.fail(
            entry.place, "no input was compared: a sample or a `show` that it needs may be failing, or all are left out"
        )

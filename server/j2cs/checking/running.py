"""Runs a batch of checks in both languages and compares the results."""

import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from j2cs.checking.building import SET_ASIDE, Build
from j2cs.checking.checks import Check, Row
from j2cs.checking.inputs import NULL_MARK, Inputs
from j2cs.checking.libraries import References
from j2cs.checking.toolchains import Dotnet, Jdk, run
from j2cs.mapping.model import Model
from j2cs.recipes.book import RecipeBook
from j2cs.recipes.entries import Place
from j2cs.translate.catches import caught_types

_PATIENCE = "10"  # seconds for one row
_LEFT_OUT = "?"
_STOPPED = "!it hangs or crashes"


@dataclass
class Outcome:
    failures: dict[Place, list[str]] = field(default_factory=dict)
    variants_used: set[Place] = field(default_factory=set)
    compared: Counter[Place] = field(default_factory=Counter)  # rows, by recipe
    skipped: Counter[str] = field(default_factory=Counter)  # member recipes, by what they need

    def fail(self, place: Place, message: str) -> None:
        self.failures.setdefault(place, []).append(message)

    def add(self, other: "Outcome") -> None:
        for place, messages in other.failures.items():
            self.failures.setdefault(place, []).extend(messages)
        self.variants_used |= other.variants_used
        self.compared += other.compared


def run_batch(model: Model, inputs: Inputs, checks: Sequence[Check], references: References) -> Outcome:
    book, jdk, dotnet = inputs.book, Jdk(references.jars), Dotnet(references.csharp)
    build, outcome = Build(inputs.methods, "LogDriver" if references.records_logs else "Driver"), Outcome()
    with tempfile.TemporaryDirectory(prefix="j2cs-") as scratch:
        java_folder, csharp_folder = Path(scratch, "java"), Path(scratch, "csharp")
        java_folder.mkdir()
        csharp_folder.mkdir()
        build.build_java(jdk, java_folder)
        build.translate(book, model)
        build.build_csharp(book, dotnet, csharp_folder)
        live = [
            c
            for c in checks
            if c.method in build.csharp and not {c.method, c.exclusion} & {*build.problems, *build.excused}
        ]
        plan = [(check, row) for check in live for row in check.rows]
        pairs = [
            pair
            for pair in zip(plan, _results(jdk.command(build.driver), java_folder, plan), strict=True)
            if pair[1] not in (_LEFT_OUT, _STOPPED)
        ]
        ours = _results(dotnet.command(), csharp_folder, [planned for planned, _ in pairs])
    titles = {check.method: check.title for check in checks}
    for name, problem in build.problems.items():
        method = build.methods[name]
        # A generic type's sample need not suit every type argument: the rows that remain must still be compared.
        if not (method.is_sample and name in build.not_java and "<" in method.result):
            outcome.fail(method.place, f"{titles.get(name, method.body.strip()[:80])}: {problem}")
    differing: dict[str, list[str]] = {}
    for ((check, row), expected), found in zip(pairs, ours, strict=True):
        if found != _LEFT_OUT and SET_ASIDE not in found:
            outcome.compared[check.recipe.place] += 1
            if complaint := _complaint(book, check, row, expected, found):
                differing.setdefault(check.method, []).append(complaint)
    for check in checks:
        if complaints := differing.pop(check.method, None):
            outcome.fail(
                check.recipe.place,
                f"{check.title}: {len(complaints)} of {len(check.rows)} differ"
                + "".join(complaints[:: len(complaints) // 2 + 1]),
            )
    outcome.variants_used = build.variants_used
    return outcome


def _results(command: list[str | Path], folder: Path, plan: Sequence[tuple[Check, Row]]) -> list[str]:
    """One for each row. After a hang or a crash the driver starts again, at the next check."""
    results: list[str] = []
    while len(results) < len(plan):
        rest = plan[len(results) :]
        lines = [" ".join([check.method, check.exclusion, *map(str, row.indexes)]) for check, row in rest]
        (folder / "plan.txt").write_text("\n".join(lines) + "\n")
        (folder / "results.txt").write_text("")
        run([*command, _PATIENCE], folder)
        written = (folder / "results.txt").read_text("ascii").split("\n")[:-1]
        results += written
        if len(written) < len(rest):
            stuck = rest[len(written)][0]
            results += [_STOPPED, *(_LEFT_OUT for check, _ in rest[len(written) + 1 :] if check is stuck)]
    return results


def _complaint(book: RecipeBook, check: Check, row: Row, expected: str, found: str) -> str:
    if check.promises_value and expected.startswith(f"={NULL_MARK}"):
        return f"\n    {row.inputs}\n      Java gives null, so the recipe must say `nullable`"
    wrong = [result for result in found.split("\t") if not _agrees(book, check, row, expected, result)]
    if not wrong:
        return ""
    note = " (under some cultures)" if "\t" in found and len(wrong) < len(found.split("\t")) else ""
    lines = [row.inputs[:240], f"  Java: {_brief(expected, wrong[0])}", f"  C#{note}: {_brief(wrong[0], expected)}"]
    return "".join(f"\n    {line}" for line in lines)


def _agrees(book: RecipeBook, check: Check, row: Row, expected: str, found: str) -> bool:
    if expected.startswith("="):
        return expected == found
    thrown = expected[1:].split()
    if thrown[0] == "java.lang.NullPointerException" and row.has_null and "strict" not in check.recipe.properties:
        return found != _STOPPED
    mapped = next((name for name in thrown if book.type_recipe(name)), "java.lang.Throwable")
    ours = found.partition(":")[0][1:].replace("J2cs.", "").split()
    return found.startswith("!") and any(name in ours for name in caught_types(book, mapped))


def _brief(result: str, other: str) -> str:
    if result.startswith("!"):
        names, _, message = result[1:].partition(": ")
        return result[1:] if result == _STOPPED else f"throws {names.split()[0].rpartition('.')[2]} {message[:120]}"
    same = next((index for index, pair in enumerate(zip(result, other, strict=False)) if pair[0] != pair[1]), 1)
    return ("…" if same > 100 else "") + result[max(1, same - 99) :][:220]

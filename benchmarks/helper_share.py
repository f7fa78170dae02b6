"""How much of the JDK's use, weighted by jdk-usage.tsv, has a recipe, and how much of that needs no helper.

Whether a use needs one depends on its arguments, so each member's share is measured by translating its uses in the
given folders. A member that they do not use is judged by its default template, which is the most cautious one.
"""

import argparse
import csv
import re
from collections import Counter, defaultdict
from pathlib import Path

from j2cs.java.project import Project
from j2cs.java.source_files import java_files
from j2cs.mapping.bundle import Bundle
from j2cs.mapping.model import Model
from j2cs.recipes.book import RecipeBook
from j2cs.syntax.text import read_source
from j2cs.translate.advice import Advice

GUI = ("java.awt", "javax.swing", "java.beans", "javax.imageio", "javax.sound", "javax.print")
USES_PER_MEMBER_AND_FOLDER = 8


def mentions_helper(book: RecipeBook, template: str, depth: int = 0) -> bool:
    macros = [book.macro(name) for name in re.findall(r"\$(\w+)[<(]", template)] if depth < 5 else []
    code = re.sub(r"\$\w+", "x", template)
    return bool(book.helpers.mentioned_in(code)) or any(
        mentions_helper(book, m.template, depth + 1) for m in macros if m
    )


def observe(book: RecipeBook, model: Model, folder: Path, needs: dict[str, list[bool]]) -> None:
    """A use needs a helper if its translation has one that the uses inside it do not account for."""
    project = Project(book.java, {str(path): read_source(path) for path in java_files(folder)})
    seen: Counter[str] = Counter()
    for path in project.files:
        file = project.compilation(path).attributed(path)
        found = [Advice(book, model, file, use) for use in file.uses if use.kind != "type"]
        for advice in found:
            if seen[advice.use.api] < USES_PER_MEMBER_AND_FOLDER and book.for_id(advice.use.api):
                start, end = advice.node.byte_range
                inner = [
                    other.translation()
                    for other in found
                    if start <= other.use.start < end and other.node != advice.node
                ]
                if printed := advice.translation():
                    seen[advice.use.api] += 1
                    needs[advice.use.api].append(bool(printed.helpers.difference(*(p.helpers for p in inner if p))))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="*")
    bundle = Bundle()
    book, model = RecipeBook(bundle.java, bundle.dotnet), Model(bundle)
    needs: dict[str, list[bool]] = defaultdict(list)
    for folder in parser.parse_args().folders:
        observe(book, model, folder, needs)
    total = covered = 0
    costly: dict[str, float] = {}
    with Path(__file__).with_name("jdk-usage.tsv").open() as table:
        for row in csv.DictReader(table, delimiter="\t"):
            api, uses = row["java"], int(row["uses_per_million"]) * (not row["java"].startswith(GUI))
            total += uses
            if recipe := book.for_id(api):
                covered += uses
                owner = book.type_recipe(api.partition("#")[0])
                outcomes = needs[api] or [mentions_helper(book, recipe.template)]
                is_helper_type = "#<init>" not in api and owner is not None and mentions_helper(book, owner.template)
                costly[api] = uses * (1 if is_helper_type else sum(outcomes) / len(outcomes))
    for api in sorted(costly, key=costly.__getitem__, reverse=True)[:40]:
        print(f"{100 * costly[api] / covered:5.2f}  {api}")
    without_helper = 1 - sum(costly.values()) / covered
    print(f"{covered / total:.1%} of uses have a recipe, and {without_helper:.1%} of those need no helper.")


if __name__ == "__main__":
    main()

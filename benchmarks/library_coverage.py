"""The share of a project's calls of JUnit, loggers and other libraries that get a recipe. An unresolved one is a miss.

A call is counted if it resolves to one of those libraries, or if it does not resolve and the file's text says that it
is theirs: by a static import, by its receiver's declared type, or by a name such as `assertEquals` or `log.debug`.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from j2cs.java.compilation import Attributed
from j2cs.java.project import Project
from j2cs.java.source_files import java_files
from j2cs.mapping.bundle import Bundle
from j2cs.mapping.model import Model
from j2cs.recipes.book import RecipeBook
from j2cs.syntax.parsing import text_of
from j2cs.syntax.text import read_source
from j2cs.translate import handlers  # noqa: F401 (registers them)
from j2cs.translate.advice import Advice
from j2cs.translate.nulls import captures

PACKAGES = {
    "JUnit": ("org.junit.", "junit.framework."),
    "logging": ("org.slf4j.", "org.apache.log4j.", "org.apache.logging.log4j."),
    "Hamcrest": ("org.hamcrest.",),
    "Guava": tuple(f"com.google.common.{part}." for part in ("base", "cache", "collect", "io", "primitives", "util")),
    "Commons": ("org.apache.commons.lang3.", "org.apache.commons.io."),
    "JSON": ("com.fasterxml.jackson.", "com.google.gson."),
}
TYPICAL = {
    "JUnit": re.compile(r"\.(assert(Not|Array)?(Equals|Null|Same)|assert(True|False|Throws)|assume(True|False)|fail)"),
    "logging": re.compile(r"(?i:_?log(ger)?)\.(trace|debug|info|warn|error|fatal|is\w+Enabled)"),
}


def apparent_library(source: str, receiver: str, name: str) -> str | None:
    declared = re.search(rf"\b([A-Z]\w*) {receiver}\b", source) if receiver.isidentifier() else None
    named = declared[1] if declared else receiver or name
    imported = re.search(rf"^import (?:static )?([\w.]+\.){named};", source, re.M) if named.isidentifier() else None
    if imported:
        return next((library for library, packages in PACKAGES.items() if imported[1].startswith(packages)), None)
    return next((library for library, shape in TYPICAL.items() if shape.fullmatch(f"{receiver}.{name}")), None)


def calls(book: RecipeBook, model: Model, file: Attributed, source: str) -> Iterator[tuple[str, str]]:
    """Each call's library, and what it lacks, if anything."""
    uses = {use.start: use for use in file.uses}
    for name in captures("(method_invocation name: (_) @name)", file.parsed.tree.root_node).get("name", ()):
        use, receiver = uses.get(name.start_byte), name.parent.child_by_field_name("object") if name.parent else None
        if use and (library := next((key for key, packages in PACKAGES.items() if use.api.startswith(packages)), None)):
            has_recipe = Advice(book, model, file, use).answer.recipe
            yield library, "" if has_recipe else use.api + " (overload in doubt)" * (not use.exact)
        elif name.id not in file.facts.selections:
            before = text_of(receiver).removeprefix("this.") if receiver else ""
            if library := apparent_library(source, before, text_of(name)):
                yield library, f"{before}.{text_of(name)} (unresolved)"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--every", type=int, default=1, help="look at only every Nth file")
    parser.add_argument("--misses", type=int, default=0, help="how many of the commonest misses to name")
    arguments = parser.parse_args()
    bundle = Bundle()
    book, model = RecipeBook(bundle.java, bundle.dotnet), Model(bundle)
    for folder in arguments.folders:
        files = {path.relative_to(folder).as_posix(): read_source(path) for path in java_files(folder)}
        project, found = Project(bundle.java, files), Counter[tuple[str, str]]()
        for name in sorted(files)[:: arguments.every]:
            found.update(calls(book, model, project.compilation(name).attributed(name), files[name].decode()))
        for library in PACKAGES:
            if total := sum(count for (own, _), count in found.items() if own == library):
                hits = found[library, ""]
                print(f"{folder.name}\t{library}\t{hits:,} of {total:,}\t{hits / total:.1%}")
        for (_, miss), count in [pair for pair in found.most_common() if pair[0][1]][: arguments.misses]:
            print(f"    {count}\t{miss}")


if __name__ == "__main__":
    main()

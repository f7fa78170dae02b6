"""What checks need besides the JDK and the .NET base library."""

import os
from pathlib import Path
from typing import NamedTuple

from j2cs.checking.toolchains import Dotnet
from j2cs.recipes.book import RecipeBook
from j2cs.recipes.entries import Section

JARS_VARIABLE = "J2CS_JARS"

# By library, under Debian's names. The loggers also need something to write through.
_JARS = {
    "junit": "junit4 junit-jupiter-api junit-jupiter-params junit-platform-commons opentest4j apiguardian-api hamcrest",
    "logging": "slf4j-api slf4j-log4j12 log4j-1.2 log4j-api log4j-core commons-logging",
    "guava": "guava",
    "commons-lang": "commons-lang3",
    "commons-io": "commons-io",
    "jackson": "jackson-core jackson-annotations jackson-databind",
    "gson": "gson",
}


class References(NamedTuple):
    jars: tuple[Path, ...] = ()
    csharp: tuple[Path, ...] = ()  # assemblies and source files
    records_logs: bool = False


def shipped_library(book: RecipeBook, section: Section) -> str:
    """The one that the section's type belongs to, if any."""
    library = book.java.library_of(section.name)
    return library.name if library and library.is_shipped else ""


def lacking(book: RecipeBook, section: Section, given: References) -> str:
    """Why the section cannot be checked on this machine, if it cannot."""
    library = shipped_library(book, section)
    if missing := [jar for jar in jars_of(library) if not jar.is_file()]:
        return f"{library} needs {missing[0]}. Install it, or set {JARS_VARIABLE} to the folder that has it"
    if library == "junit" and not given.csharp:
        return f"{library} needs xUnit or a stand-in for it. Give its source or its assembly with --csharp"
    return ""


def references_for(book: RecipeBook, sections: list[Section], given: References) -> References:
    libraries = dict.fromkeys(filter(None, (shipped_library(book, section) for section in sections)))
    if not libraries and all(section.is_shipped for section in sections):
        return References()
    logs = "logging" in libraries
    jars = [jar for library in libraries for jar in jars_of(library)]
    return References((*given.jars, *jars), (*given.csharp, *(Dotnet().logging_assemblies() if logs else ())), logs)


def jars_of(library: str) -> list[Path]:
    folder = Path(os.environ.get(JARS_VARIABLE, "/usr/share/java")).absolute()
    return [folder / f"{name}.jar" for name in _JARS.get(library, "").split()]

"""Which library or framework an API belongs to."""

from collections.abc import Container
from functools import cache
from pathlib import Path
from typing import NamedTuple

from j2cs.catalog.java import short_name
from j2cs.translate.projects.links import top_level_of

_HOSTS = ("org.apache.commons.", "com.github.", "io.github.", "com.google.cloud.")  # a library's name comes after
_ORGANISATIONS = ("org.apache.", "org.eclipse.", "com.google.", "com.sun.", "net.sf.", "org.codehaus.")


class Library(NamedTuple):
    kind: str  # gui, framework, library, handled, or missing
    name: str
    instead: str = ""  # what .NET code uses

    @property
    def needs_rewriting(self) -> bool:
        return self.kind in ("gui", "framework")


def named_library(api: str) -> Library | None:
    return _known().get(top_level_of(api.partition("#")[0], _known()))


def unnamed_library(api: str, own_stems: Container[str]) -> Library:
    """For a class that no catalog has. `own_stems` are those of the project's own packages."""
    owner = api.partition("#")[0]
    stem = stem_of(owner.removesuffix(short_name(owner)).rstrip(".") or owner)
    if stem in own_stems:
        return Library("missing", stem, "Probably this project's own: generated code, or a module outside the folder.")
    return Library("library", stem)


def stem_of(package: str) -> str:
    """The part of a package's name that tells whose it is."""
    start = next((prefix for prefix in (*_HOSTS, *_ORGANISATIONS) if package.startswith(prefix)), ".")
    return ".".join(package.split(".")[: start.count(".") + 1])


@cache
def _known() -> dict[str, Library]:
    lines = Path(__file__).with_name("libraries.tsv").read_text("utf-8").splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return {prefix: Library(kind, name, instead) for kind, name, instead, each in rows for prefix in each.split()}

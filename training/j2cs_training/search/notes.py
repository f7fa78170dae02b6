"""What the documentation of the JDK and of .NET says of each API."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Final, NamedTuple

from j2cs.catalog.dotnet import short_id
from j2cs.catalog.dotnet_docs import plain_summary
from j2cs.catalog.store import Catalog
from j2cs.syntax.javadoc import doc_comment, whole_text
from j2cs_training.catalogs.java import exported_classes
from j2cs_training.text.javadoc import java_sentences, visible_members
from j2cs_training.text.xmldoc import documented_members

_TAG: Final = re.compile(r"@(?:param\s+\w+|return)\s(.*?)(?=\n\s*\*?\s*@|\*/|\Z)", re.DOTALL)
_SEE: Final = re.compile(r"@see\s+(?:[a-z]\w*\.)*([A-Z#][\w.#]*)")


class Note(NamedTuple):
    summary: str
    details: str = ""  # of the parameters and the result
    see_also: tuple[str, ...] = ()


def java_notes(java_home: Path, catalog: Catalog) -> dict[str, Note]:
    classes = [symbol for _, symbol in exported_classes(java_home)]
    comments = {member.id: doc_comment(node) for symbol in classes for member, node in visible_members(symbol)}
    notes = {}
    for api, sentence in java_sentences(classes, catalog).items():
        comment = comments.get(api, "")
        details = whole_text(f"/** {' '.join(_TAG.findall(comment))} */")
        notes[api] = Note(sentence, details, tuple(name.rpartition("#")[2] for name in _SEE.findall(comment)))
    return notes


def dotnet_notes(files: Iterable[Path]) -> dict[str, Note]:
    notes = {}
    for member in documented_members(files):
        details = [" ".join(part.itertext()) for part in member if part.tag in ("param", "returns")]
        links = [link.get("cref", "") for link in (*member.iterfind("summary/see"), *member.iterfind("seealso"))]
        members = tuple(short_id(link).rpartition(".")[2] for link in links if link[:2] in ("M:", "P:"))
        notes[member.get("name", "")[2:]] = Note(plain_summary(member), " ".join(details), members)
    return notes

"""A model's answers as a table."""

import csv
import io
from collections.abc import Iterable, Iterator
from typing import Final

import msgspec
from msgspec import Struct

from j2cs.catalog import java
from j2cs.catalog.store import Catalog
from j2cs.mapping.answers import Answer

_STARTS_A_FORMULA: Final = ("=", "+", "-", "@", "\t", "\r", "\n", "\uff1d", "\uff0b", "\uff0d", "\uff20")


class Row(Struct):
    library: str
    java: str
    java_signature: str
    verdict: str
    recipe: bool
    api: str = ""
    dotnet: str = ""
    dotnet_signature: str = ""
    package: str = ""
    confidence: float = 0
    evidence: str = ""
    alternatives: tuple[str, ...] = ()


def apis_of(catalog: Catalog, type_ids: Iterable[str]) -> Iterator[str]:
    for type_id in type_ids:
        yield from (type_id, *(member.id for member in catalog[type_id].members))


def row(catalog: Catalog, library: str, answer: Answer) -> Row:
    asked = (library, answer.java, java.describe(catalog, answer.java), answer.verdict, answer.recipe)
    if not answer.suggestions:
        return Row(*asked)
    best, *others = answer.suggestions
    alternatives = tuple(other.api for other in others)
    return Row(*asked, best.api, best.id, best.signature, best.package, best.confidence, best.evidence, alternatives)


def as_json(rows: Iterable[Row]) -> bytes:
    return msgspec.json.format(msgspec.json.encode(list(rows)), indent=1) + b"\n"


def as_csv(rows: Iterable[Row]) -> str:
    text = io.StringIO()
    # Quoted, or a spreadsheet that splits at semicolons would start a new cell inside one.
    table = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    table.writerow(Row.__struct_fields__)
    table.writerows(map(_cell, msgspec.structs.astuple(each)) for each in rows)
    return text.getvalue()


def _cell(value: object) -> object:
    """A spreadsheet shows what follows an apostrophe as text."""
    value = " ".join(value) if isinstance(value, tuple) else value
    return f"'{value}" if isinstance(value, str) and value.lstrip(" ").startswith(_STARTS_A_FORMULA) else value

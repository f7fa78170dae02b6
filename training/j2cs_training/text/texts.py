"""What is encoded for each API: the words of its name, and one sentence of its documentation."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from j2cs.catalog.declarations import OBSOLETE, Member
from j2cs.catalog.store import Catalog
from j2cs.mapping.encoder import name_text, spaced
from j2cs.mapping.families import family

INSTRUCTION_SETS = "System.Runtime.Intrinsics."  # their summaries are C prototypes and assembly code

_MOST_OVERLOADS = 3  # of a .NET family, whose vector is their mean
_SENTENCE_END = re.compile(r"(?<=[a-z)]{2}\.) (?=[A-Z])")


class Description(NamedTuple):
    name: str
    sentence: str

    @property
    def text(self) -> str:
        return f"{self.name}: {self.sentence}" if self.sentence else self.name


def java_descriptions(catalog: Catalog, sentences: Mapping[str, str]) -> dict[str, Description]:
    """For each type and each overload."""
    descriptions = {}
    for declaration in catalog:
        type_name = declaration.id.removeprefix(f"{declaration.namespace}.")
        names = {member.id: name_text(type_name, member.name) for member in declaration.members}
        for api, name in {declaration.id: name_text(type_name), **names}.items():
            descriptions[api] = Description(name, spaced(sentences.get(api, "")))
    return descriptions


def dotnet_descriptions(catalog: Catalog, summaries: Mapping[str, str]) -> dict[str, list[Description]]:
    """For each type and then each family, those of its plainest overloads."""
    types: dict[str, list[Description]] = {}
    members: dict[str, list[Description]] = {}
    for declaration in catalog:
        type_name = declaration.id.removeprefix(f"{declaration.namespace}.")
        types[declaration.id] = [Description(name_text(type_name), _first(summaries.get(declaration.id, "")))]
        said = {} if declaration.namespace.startswith(INSTRUCTION_SETS) else summaries
        for member in sorted(declaration.members, key=lambda member: (member.id not in said, _complexity(member))):
            kept = members.setdefault(family(member.id), [])
            description = Description(name_text(type_name, member.name), _first(said.get(member.id, "")))
            if not kept or (description.sentence and description not in kept and len(kept) < _MOST_OVERLOADS):
                kept.append(description)
    return types | {name: members[name] for name in sorted(members) if name not in types}


def _complexity(member: Member) -> tuple[bool, bool, int, int]:
    return bool(member.flags & OBSOLETE), "Span{" in member.id, len(member.parameters), len(member.id)


def _first(summary: str) -> str:
    return spaced(_SENTENCE_END.split(summary, maxsplit=1)[0])

"""What is searched in a source tree: each type, and each member together with its overloads."""

import re
from collections.abc import Iterable

from j2cs.catalog.declarations import OBSOLETE, PRIVATE, PROTECTED, PUBLIC
from j2cs.mapping.words import CONSTRUCTOR_WORD
from j2cs.search.calls import type_name
from j2cs.search.ranking.collection import Document
from j2cs.search.ranking.terms import stems
from j2cs.search.sources.entries import Entry

Family = list[Entry]  # the plainest overload first

_TEST_PATH = re.compile(r"(?:^|[/._-])(?i:tests?|specs?|benchmarks?)/|[a-z]Tests?(?:/|\.\w+$)")


def families(entries: Iterable[Entry], file: str) -> list[Family]:
    grouped: dict[tuple[str, str], Family] = {}
    for entry in entries:
        if _is_worth_finding(entry, file):
            grouped.setdefault((entry.owner.id, entry.member.name if entry.member else ""), []).append(entry)
    return [
        sorted(family, key=lambda entry: (-standing(entry, file), not entry.summary, len(_parameters(entry))))
        for family in grouped.values()
    ]


def document_of(family: Family) -> Document:
    first, member = family[0], family[0].member
    return Document(
        name="" if member is None else CONSTRUCTOR_WORD if member.kind == "constructor" else member.name,
        owner=type_name(first.owner).rpartition(".")[2],
        description=first.summary,
        parameters=" ".join(dict.fromkeys(parameter for entry in family for parameter in _parameters(entry))),
        result=member.type.name if member else "",
        details=" ".join(dict.fromkeys(entry.details for entry in family)),
        see_also=tuple(dict.fromkeys(target for entry in family for target in entry.see_also)),
        namespace=first.owner.namespace,
    )


def best_overload(family: Family, question: str) -> Entry:
    """The plainest of those that mention the most of the question."""
    asked = set(stems(question))

    def fit(entry: Entry) -> tuple[float, int]:
        return standing(entry, ""), len(asked.intersection(stems(" ".join([entry.summary, *_parameters(entry)]))))

    return max(family, key=fit) if len(family) > 1 else family[0]


def standing(entry: Entry, file: str) -> float:
    """People look for what they can call. The rest is still found where nothing else fits as well."""
    own, outer = (entry.member or entry.owner).flags, entry.owner.flags
    reach = 1 if own & PUBLIC and outer & (PUBLIC | PROTECTED) else 0.3 if (own | outer) & PRIVATE else 0.5
    return reach * (0.2 if _TEST_PATH.search(file) else 1) * (0.4 if (own | outer) & OBSOLETE else 1)


def _is_worth_finding(entry: Entry, file: str) -> bool:
    """Private state and test cases would crowd out the rest."""
    if (member := entry.member) is None or entry.summary:
        return True
    if member.kind != "method":
        return not member.flags & PRIVATE
    return bool(member.parameters or member.type.name not in ("void", "Task") or not _TEST_PATH.search(file))


def _parameters(entry: Entry) -> list[str]:
    return [f"{parameter.type.name} {parameter.name}" for parameter in entry.member.parameters] if entry.member else []

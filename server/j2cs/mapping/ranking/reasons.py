"""A candidate's evidence, in a few words."""

from typing import Final, cast

from j2cs.mapping.ranking.arrays import Array
from j2cs.mapping.ranking.evidence import Candidates
from j2cs.mapping.ranking.queries import Query

_MOST_REASONS: Final = 2


def reasons(query: Query, candidates: Candidates, position: int) -> str:
    def value(kind: str, feature: str) -> float:
        return float(cast(Array, candidates.evidence[kind][feature])[position])

    found = []
    if ports := candidates.ports(int(candidates.targets[position])):
        found.append(f"seen in {ports} port{'s' * (ports > 1)}")
    elif value("ports", "relatives share") > 0.5:
        found.append("ports use it for related types")
    if query.member and query.member.kind == "constructor":
        pass  # all constructors have the same name
    elif value("names", "same name"):
        takes_the_same = value("signatures", "same count") and value("signatures", "arguments in order") > 0.8
        found.append("same name and parameters" if takes_the_same else "same name")
    elif min(value("names", "synonyms found"), value("names", "synonyms explained")) > 0.45:
        found.append("similar name")
    if query.declared and value("descriptions", "description") > 0.55:
        found.append("described alike")
    if value("usage", "used alike") > 0.5:
        found.append("used in similar code")
    if value("labelled types", "labelled share") > 0.4 or value("ports", "ported to") > 0.4:
        found.append("on a corresponding type" if query.member else "related APIs lead to it")
    if not query.declared:
        return ", ".join([*found[:1], "judged from the name and arguments alone"])
    return ", ".join(found[:_MOST_REASONS]) or "weak evidence"

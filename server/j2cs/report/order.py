"""An order to port in: each thing after all that it needs."""

from collections import Counter
from collections.abc import Iterator, Mapping, Set
from typing import NamedTuple


class Turn(NamedTuple):
    step: int  # from 1; things in one step do not need each other, unless they share a cycle
    cycle: int  # how many things need each other, this one among them; 0 outside a cycle


def porting_order(needs: Mapping[str, set[str]], later: Set[str] = frozenset()) -> dict[str, Turn]:
    """In that order. A step starts with what most others need, and ends with the `later` ones."""
    turns: dict[str, Turn] = {}
    keys = {}
    users = Counter(other for needed in needs.values() for other in needed)
    for group in _components(needs):
        step = 1 + max((turns[other].step for name in group for other in needs[name] - group), default=0)
        place = step, not later.isdisjoint(group), -max(users[name] for name in group), min(group)
        for name in group:
            turns[name] = Turn(step, len(group) if len(group) > 1 else 0)
            keys[name] = place, len(needs[name] & group), name
    return {name: turns[name] for name in sorted(turns, key=keys.__getitem__)}


def _components(needs: Mapping[str, set[str]]) -> Iterator[set[str]]:
    """The strongly connected ones, each after those that it needs (Kosaraju's algorithm)."""
    users: dict[str, list[str]] = {name: [] for name in needs}
    for name, needed in needs.items():
        for other in needed:
            users[other].append(name)
    finished, seen = [], set[str]()
    path: list[tuple[str, Iterator[str]]] = [("", iter(needs))]
    while path:
        unseen = next((name for name in path[-1][1] if name not in seen), None)
        if unseen is None:
            finished.append(path.pop()[0])
        else:
            seen.add(unseen)
            path.append((unseen, iter(users[unseen])))
    for start in reversed(finished[:-1]):
        group, pending = set[str](), [start]
        while pending:
            if (name := pending.pop()) in seen:
                seen.remove(name)
                group.add(name)
                pending += needs[name]
        if group:
            yield group

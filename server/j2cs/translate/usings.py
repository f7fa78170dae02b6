"""Chooses a file's `using` lines, and how to write each type so that C# finds the one that is meant."""

from collections.abc import Collection
from typing import NamedTuple

_STATIC = "static "


class Mention(NamedTuple):
    namespace: str
    name: str
    arity: int = 0
    is_expression: bool = False  # before a dot, where members and locals are looked up too
    is_shadowed: bool = False  # by a local
    is_in_doc: bool = False  # which is no reason for a `using`


class Surroundings:
    """What is declared around the code. For a fragment, nothing is known."""

    namespace = ""

    def has_type(self, namespace: str, name: str, arity: int) -> bool:
        return False

    def has_namespace(self, namespace: str) -> bool:
        return False

    def hides(self, mention: Mention) -> bool:
        """Whether a member, a nested type or a type parameter has its name."""
        return False


def spelled(mentions: Collection[Mention], surroundings: Surroundings) -> tuple[dict[Mention, str], list[str]]:
    """The text of each mention, and the `using` lines."""
    lookup = _Lookup(mentions, surroundings)
    texts = {mention: mention.name for mention in mentions}
    needing = []
    for mention in mentions:
        nearest = lookup.nearest(mention.name, mention.arity) if mention.name else None
        if mention.name and (
            mention.is_shadowed or surroundings.hides(mention) or nearest not in (None, (mention.namespace, True))
        ):
            texts[mention] = lookup.qualified(mention)
        elif mention.namespace not in lookup.enclosing:
            needing.append(mention)
    wanted = {mention.namespace for mention in needing if not mention.is_in_doc}
    ambiguous = {mention for mention in needing if mention.name and lookup.has_rival(mention, wanted)}
    used = {mention.namespace for mention in needing if not mention.is_in_doc and mention not in ambiguous}
    aliases: dict[str, str] = {}
    for mention in sorted(needing, key=lambda mention: (mention.is_in_doc, mention)):
        if not mention.name or (mention.namespace in used and not lookup.has_rival(mention, used)):
            continue
        full = f"{mention.namespace}.{mention.name}"
        is_alone = all(other.namespace == mention.namespace for other in needing if other.name == mention.name)
        if is_alone and not (mention.arity or mention.is_in_doc or mention.namespace.startswith(_STATIC)):
            aliases[mention.name] = full
        elif mention.arity or aliases.get(mention.name) != full:
            texts[mention] = lookup.qualified(mention)
    lines = [*sorted(used, key=_order), *(f"{name} = {full}" for name, full in sorted(aliases.items()))]
    return texts, [f"using {line};" for line in lines]


def _order(namespace: str) -> tuple[bool, bool, str]:
    is_system = namespace.removeprefix(_STATIC).partition(".")[0] == "System"
    return namespace.startswith(_STATIC), not is_system, namespace.casefold()


def _joined(namespace: str, name: str) -> str:
    return f"{namespace}.{name}" if namespace else name


def lineage(namespace: str) -> list[str]:
    """It and the namespaces around it, from the inside out."""
    segments = namespace.split(".") if namespace else []
    return [".".join(segments[:count]) for count in range(len(segments), -1, -1)]


class _Lookup:
    def __init__(self, mentions: Collection[Mention], surroundings: Surroundings) -> None:
        self.enclosing = lineage(surroundings.namespace)
        self._surroundings = surroundings
        self._types = {mention[:3] for mention in mentions}
        spaces = {mention.namespace for mention in mentions if not mention.namespace.startswith(_STATIC)}
        self._namespaces = {outer for namespace in (*spaces, surroundings.namespace) for outer in lineage(namespace)}

    def nearest(self, name: str, arity: int) -> tuple[str, bool] | None:
        """Which enclosing namespace has that name, and whether as a type. C# reads `using` lines only after these."""
        for namespace in self.enclosing:
            if self._has_type(namespace, name, arity):
                return namespace, True
            inner = _joined(namespace, name)
            if not arity and (inner in self._namespaces or self._surroundings.has_namespace(inner)):
                return namespace, False
        return None

    def has_rival(self, mention: Mention, used: Collection[str]) -> bool:
        return any(other != mention.namespace and self._has_type(other, mention.name, mention.arity) for other in used)

    def qualified(self, mention: Mention) -> str:
        """As briefly as will do."""
        path = _joined(mention.namespace.removeprefix(_STATIC), mention.name).split(".")
        for start in range(len(path) - mention.name.count(".") - 2, -1, -1):
            outer, first = ".".join(path[:start]), path[start]
            is_hidden = self._surroundings.hides(Mention("?", first, 0, mention.is_expression))
            if not is_hidden and (self.nearest(first, 0) or ("", False)) == (outer, False):
                return ".".join(path[start:])
        return f"global::{'.'.join(path)}"

    def _has_type(self, namespace: str, name: str, arity: int) -> bool:
        return (namespace, name, arity) in self._types or self._surroundings.has_type(namespace, name, arity)

"""The choices that a project makes about its translation."""

from collections.abc import Mapping
from typing import NamedTuple


class Options(NamedTuple):
    namespaces: Mapping[str, str] = {}  # by package, for its subpackages too
    properties: bool = True  # whether simple getters and setters become properties

    def split_package(self, package: str) -> tuple[list[str], list[str]]:
        """The namespace's chosen first parts, and the package's parts that are left to name."""
        parts = package.split(".") if package else []
        for length in range(len(parts), 0, -1):
            if (chosen := self.namespaces.get(".".join(parts[:length]))) is not None:
                return chosen.split(".") if chosen else [], parts[length:]
        return [], parts


DEFAULTS = Options()

"""A model in the making, which reads as a saved one does."""

from collections.abc import Mapping
from pathlib import Path

from j2cs.mapping.bundle import LIBRARY, Bundle


class Draft(Bundle):
    def __init__(self, parts: Mapping[str, bytes]) -> None:
        self.path, self.contents = Path("in training"), dict(parts)

    def part_names(self) -> list[str]:
        return list(self.contents)

    def read(self, part: str) -> bytes:
        if part not in self.contents:
            raise self._damaged(part)
        return self.contents[part]


def without_libraries(parts: Mapping[str, bytes]) -> Draft:
    """The ranker and the search learn from the platforms alone, so no library can change their answers."""
    return Draft({name: content for name, content in parts.items() if not name.startswith(LIBRARY)})

"""A fixed set of Java files that are resolved together."""

from collections.abc import Mapping

from tree_sitter import Tree

from j2cs.catalog.store import Catalog
from j2cs.catalog.uses import Use
from j2cs.java.compilation import Compilation
from j2cs.java.declared_names import possible_classes
from j2cs.java.parsed import ParsedFile
from j2cs.syntax.parsing import parse


class Project:
    def __init__(self, catalog: Catalog, files: Mapping[str, bytes], most_bytes_held: int = 6 * 2**20) -> None:
        """`files` has the result of `decode_source` for each path. A tree is some twenty times its source's size."""
        self.files = files
        self._paths: dict[str, list[str]] = {}
        for path, source in files.items():
            for class_id in possible_classes(source):
                self._paths.setdefault(class_id, []).append(path)
        self._catalog = catalog.without(self._paths)
        self._parsed: dict[str, ParsedFile] = {}
        self._bytes_held, self._most_bytes_held = 0, most_bytes_held
        self._compilation: Compilation | None = None

    def tree(self, path: str) -> Tree:
        """A tree whose offsets are the source's."""
        parsed = self.parsed(path)
        return parse("java", self.files[path]) if parsed.is_shifted else parsed.tree

    def uses(self, path: str) -> list[Use]:
        return self.compilation(path).uses(path)

    def compilation(self, path: str) -> Compilation:
        """One in which names mean what they do in that file."""
        if self._bytes_held > self._most_bytes_held:
            self._parsed, self._bytes_held, self._compilation = {}, 0, None
        current = self._compilation
        if current is None or not current.move_to(path):
            current = self._compilation = Compilation(self._catalog, self, path)
        return current

    def paths_declaring(self, class_id: str) -> list[str]:
        return self._paths.get(class_id, [])

    def parsed(self, path: str) -> ParsedFile:
        if path not in self._parsed:
            self._parsed[path] = ParsedFile(self.files[path])
            self._bytes_held += len(self.files[path])
        return self._parsed[path]

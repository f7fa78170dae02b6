"""Finds the .NET APIs that a set of C# files uses."""

from collections.abc import Container, Mapping
from contextlib import suppress
from functools import lru_cache

from tree_sitter import Tree

from j2cs.catalog.store import Catalog
from j2cs.catalog.uses import Use
from j2cs.csharp import definitions, queries  # noqa: F401 (with what they import, they register the rules)
from j2cs.csharp.binder import Binder
from j2cs.csharp.conversions import Conversions
from j2cs.csharp.index import FileIndex, global_scope
from j2cs.csharp.members import Members
from j2cs.csharp.overloads import Overloads
from j2cs.csharp.preprocessor import active_code
from j2cs.csharp.symbols import Symbols
from j2cs.syntax.parsing import parse

_TREES_HELD = 4


class Project:
    def __init__(self, catalog: Catalog, files: Mapping[str, bytes], held: Container[str] = ()) -> None:
        """`files` maps each relative path to its source, as `decode_source` gives it.

        The trees of the `held` paths are kept, which spares a second parse. They take 40 times the source's size.
        """
        self._files = files
        self._held: dict[str, Tree] = {}
        self._parsed = lru_cache(maxsize=_TREES_HELD)(lambda path: parse("csharp", active_code(files[path])))
        symbols = Symbols(catalog)
        self._conversions = Conversions(Members(symbols))
        self._overloads = Overloads(self._conversions)
        scope = global_scope(symbols)
        self._indexes = {path: FileIndex(path, scope) for path in sorted(files)}
        for path, index in self._indexes.items():
            if path in held:
                self._held[path] = self.tree(path)
            with suppress(RecursionError):  # what is nested hundreds deep stays unknown
                index.add(self.tree(path).root_node, index.root)

    def tree(self, path: str) -> Tree:
        """Directives and inactive `#if` regions are blank in it. Its offsets are those of the source."""
        return self._held.get(path) or self._parsed(path)

    def uses(self, path: str) -> list[Use]:
        """The catalog's types and members in a file, in source order."""
        binder = Binder(self._indexes[path], self._conversions, self._overloads, len(self._files[path]))
        binder.walk_each([self.tree(path).root_node])
        # In `new List<int>()` the constructor takes the place of its type, which was noted first.
        by_start = {use.start: use for use in binder.uses}
        return [by_start[start] for start in sorted(by_start)]

"""Questions in English: the commands behind a picker, and workspace symbols behind a prefix."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
from lsprotocol import types

from j2cs.errors import UserError
from j2cs.lsp.api_pages import write_page
from j2cs.lsp.commands import Range
from j2cs.lsp.folders import workspace_folders
from j2cs.lsp.protocol import ability
from j2cs.lsp.state import State, key_of, text_edit
from j2cs.mapping.model import Model
from j2cs.search.calls import in_place, plain_call
from j2cs.search.hits import CONFIDENT
from j2cs.search.imports import with_import, with_using
from j2cs.search.results import NOTHING_FITS, Result
from j2cs.syntax.parsing import LanguageName
from j2cs.syntax.positions import LineTable, Position
from j2cs.syntax.text import read_source

if TYPE_CHECKING:
    from j2cs.search.library import Library
    from j2cs.search.sources.index import SourceIndex

ASK_COMMAND = "j2cs.ask"
CALL_COMMAND = "j2cs.call"

_SYMBOL_KINDS = {kind.name.lower(): kind for kind in types.SymbolKind} | {"indexer": types.SymbolKind.Property}
_FRESH_FOR = 2.0  # seconds; a keystroke need not look at every file again


class _Question(msgspec.Struct):
    question: str
    language: LanguageName = "csharp"
    workspace: bool = False  # search its sources, in both languages, instead of the libraries
    top: Annotated[int, msgspec.Meta(ge=1, le=100)] = 10


class _Call(msgspec.Struct):
    uri: str
    range: Range
    suggestion: Result


class Asking:
    def __init__(self, state: State) -> None:
        self._state = state
        self._thread = ThreadPoolExecutor(1, "search")  # a first index takes seconds, and hovers must not wait
        self._model: Model | None = None
        self._libraries: dict[LanguageName, Library] = {}
        self._sources: dict[Path, SourceIndex] = {}
        self._refreshed: dict[Path, float] = {}

    async def ask(self, arguments: object) -> dict[str, object]:
        results = await self._answer(msgspec.convert(arguments, _Question))
        return {
            "suggestions": [
                {**msgspec.to_builtins(each), "counterpart": each.counterpart, "call": plain_call(each.snippet)}
                for each in results
            ],
            "sure": bool(results) and results[0].confidence >= CONFIDENT,
            "message": "" if results else NOTHING_FITS,
        }

    def call(self, arguments: object) -> dict[str, object]:
        """The snippet to put in the range, and the edits for its using or import."""
        asked = msgspec.convert(arguments, _Call)
        result, key = asked.suggestion, key_of(asked.uri)
        is_java = result.language == "java"
        document = self._state.workspace.document(key) if is_java else self._state.csharp.get(key)
        if document is None:
            raise UserError(f"Open a {'Java' if is_java else 'C#'} file first.")
        start, end = asked.range.offsets(document)
        before, selected = (document.source[slice(*span)].decode(errors="replace") for span in ((start,), (start, end)))
        snippet = in_place(result.snippet, before, selected)
        snippet, edit = (
            with_import(document, snippet, result.imported)
            if is_java
            else with_using(document, start, snippet, result.imported)
        )
        if edit and edit.end >= start and edit.start <= end:
            return {"snippet": edit.text + snippet, "edits": []}  # edits that touch would be applied in any order
        return {"snippet": snippet, "edits": [text_edit(document, edit)] if edit else []}

    async def symbols(self, params: types.WorkspaceSymbolParams) -> list[types.SymbolInformation]:
        """Only for a query that starts with a question mark: the others are for the editor's own servers."""
        query = params.query.strip()
        if not query.startswith("?"):
            return []
        words = query.lstrip("? ")
        language: LanguageName = "java" if words.startswith("java:") else "csharp"
        results = await self._answer(_Question(words.removeprefix("java:"), language, query.startswith("??")))
        note = "" if results and results[0].confidence >= CONFIDENT else " (a guess)"
        return [
            types.SymbolInformation(
                name=result.signature + note,
                kind=self._kind(result),
                location=self._location(result),
                container_name=result.namespace,
                tags=[types.SymbolTag.Deprecated] if result.obsolete else None,
            )
            for result in results
        ]

    def stop(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    async def _answer(self, asked: _Question) -> list[Result]:
        from j2cs.search.library import Library  # faiss and numpy are slow to import

        state = self._state
        if self._model is not state.model:
            self._model, self._libraries, self._sources = state.model, {}, {}
        if asked.workspace:
            return await asyncio.wrap_future(self._thread.submit(self._in_sources, self._indexes(), asked))
        if asked.language not in self._libraries:
            library = Library(state.model, state.book(""), asked.language)
            library.warm()  # a picker asks an empty question as it opens
            self._libraries[asked.language] = library
        return self._libraries[asked.language].search(asked.question, asked.top)

    def _indexes(self) -> "list[SourceIndex]":
        from j2cs.search.sources.index import SourceIndex

        if not (roots := workspace_folders(self._state)):
            raise UserError("Open a folder to search its sources.")
        known, bundle = self._sources, self._state.model.bundle
        self._sources = {root: known.get(root) or SourceIndex(bundle, root) for root in roots}
        return list(self._sources.values())

    def _in_sources(self, indexes: "list[SourceIndex]", asked: _Question) -> list[Result]:
        results = []
        for index in indexes:
            if index.is_empty or time.monotonic() > self._refreshed.get(index.root, 0) + _FRESH_FOR:
                index.refresh(self._goes_on)
                self._refreshed[index.root] = time.monotonic()
            found = index.search(asked.question, asked.top)
            results += [msgspec.structs.replace(result, file=str(index.root / result.file)) for result in found]
        return sorted(results, key=lambda result: -result.confidence)[: asked.top]

    def _goes_on(self) -> bool:
        index = self._state.workspace.index
        with index.paused():
            return not index.stopped.is_set()

    def _kind(self, result: Result) -> types.SymbolKind:
        """An editor that lists no kinds knows only those up to Array."""
        kind = _SYMBOL_KINDS.get(result.kind, types.SymbolKind.Class)
        if kind <= types.SymbolKind.Array or ability(self._state.server, "workspace.symbol.symbol_kind.value_set"):
            return kind
        return types.SymbolKind.Class if kind == types.SymbolKind.Struct else types.SymbolKind.Method

    def _location(self, result: Result) -> types.Location:
        path, at = (Path(result.file), self._position(result)) if result.file else write_page(result)
        return types.Location(path.as_uri(), types.Range(types.Position(*at), types.Position(*at)))

    def _position(self, result: Result) -> Position:
        """In the units that the editor counts."""
        at = Position(result.line or 0, result.character or 0)
        try:
            source = read_source(Path(result.file))
        except UserError:
            return at
        return LineTable(source, self._state.position_encoding).position(LineTable(source).offset(at))

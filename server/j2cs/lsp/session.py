"""What the server does when documents, folders and settings change, and on a hover."""

from lsprotocol import types

from j2cs.lsp.folders import workspace_folders
from j2cs.lsp.hints import Hints
from j2cs.lsp.hover import hover_text
from j2cs.lsp.indexing import Indexer
from j2cs.lsp.markup import Markdown, PlainText
from j2cs.lsp.protocol import ability
from j2cs.lsp.state import State, file_of, key_of, position_of, range_of
from j2cs.syntax.document import Document
from j2cs.translate.advice import advice_at


class Session:
    def __init__(self, state: State) -> None:
        self._state = state
        self._server = state.server
        self._hints = Hints(state)
        self.indexer = Indexer(state.server, state.workspace.index)

    def initialize(self, params: types.InitializeParams) -> None:
        self._state.configure(params.initialization_options)

    def initialized(self, params: types.InitializedParams) -> None:
        self._index_folders()
        if ability(self._server, "workspace.did_change_watched_files.dynamic_registration"):
            self._watch_files()

    def change_settings(self, params: types.DidChangeConfigurationParams) -> None:
        encoding = self._state.settings.encoding
        if params.settings:
            self._state.configure(params.settings)
        if self._state.settings.encoding != encoding:
            self._index_folders()
        for uri in self._state.versions:
            self._hints.refresh(uri)
        if ability(self._server, "workspace.inlay_hint.refresh_support"):
            self._server.workspace_inlay_hint_refresh(None)

    def change_folders(self, params: types.DidChangeWorkspaceFoldersParams) -> None:
        for folder in params.event.removed:
            if root := file_of(folder.uri):
                self.indexer.remove_root(root)
        for folder in params.event.added:
            if root := file_of(folder.uri):
                self.indexer.add_root(root)

    def change_files(self, params: types.DidChangeWatchedFilesParams) -> None:
        for change in params.changes:
            if path := file_of(change.uri):
                self.indexer.refresh(path)

    def open(self, params: types.DidOpenTextDocumentParams) -> None:
        opened, state = params.text_document, self._state
        state.versions[opened.uri] = opened.version
        if opened.language_id == "java" or opened.uri.endswith(".java"):
            state.workspace.update(key_of(opened.uri), Document("java", opened.text, state.position_encoding))
            self._hints.refresh(opened.uri)
        elif opened.language_id in ("csharp", "cs") or opened.uri.endswith(".cs"):
            state.csharp[key_of(opened.uri)] = Document("csharp", opened.text, state.position_encoding)

    def change(self, params: types.DidChangeTextDocumentParams) -> None:
        uri, state = params.text_document.uri, self._state
        state.versions[uri] = params.text_document.version
        if document := state.document(key := key_of(uri)):
            for change in params.content_changes:
                span = getattr(change, "range", None)
                document.replace(change.text, (position_of(span.start), position_of(span.end)) if span else None)
            if key not in state.csharp:
                state.workspace.update(key, document)
                self._hints.refresh(uri)

    def close(self, params: types.DidCloseTextDocumentParams) -> None:
        uri, state = params.text_document.uri, self._state
        state.versions.pop(uri, None)
        if state.csharp.pop(key_of(uri), None) is None:
            state.workspace.close(key_of(uri))
            self._hints.refresh(uri)
            if path := file_of(uri):
                self.indexer.refresh(path)  # for editors that do not watch files

    def hover(self, params: types.HoverParams) -> types.Hover | None:
        key, state = key_of(params.text_document.uri), self._state
        if not state.settings.hover or (document := state.workspace.document(key)) is None:
            return None
        offset, write = document.lines.offset(position_of(params.position)), self._markup()
        advice = advice_at(state.book(key), state.model, state.attributed(key, (offset, offset)), offset)
        if advice is None or (text := hover_text(advice, state.settings.answer(advice, state.model), write)) is None:
            return None
        return types.Hover(
            types.MarkupContent(types.MarkupKind(write.kind), text),
            range_of(document, advice.use.start, advice.use.end),
        )

    def _index_folders(self) -> None:
        for root in workspace_folders(self._state):
            self.indexer.add_root(root)

    def _markup(self) -> PlainText:
        formats = ability(self._server, "text_document.hover.content_format")  # best first
        return Markdown() if formats and formats[0] == types.MarkupKind.Markdown else PlainText()

    def _watch_files(self) -> None:
        watchers = [
            types.FileSystemWatcher("**/*.java"),
            types.FileSystemWatcher("**/.gitignore"),
            # A folder that is moved or deleted comes as one event, and none for the files in it.
            types.FileSystemWatcher("**/*", types.WatchKind.Create | types.WatchKind.Delete),
        ]
        options = types.DidChangeWatchedFilesRegistrationOptions(watchers)
        registration = types.Registration("java-files", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
        self._server.client_register_capability(types.RegistrationParams([registration]))

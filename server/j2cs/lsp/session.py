"""What the server does for each message. Handlers are short and never interleave."""

import logging
import os
from concurrent.futures import Future
from pathlib import Path

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from j2cs.errors import UserError
from j2cs.java.workspace import Workspace
from j2cs.lsp.hover import hover_text
from j2cs.lsp.indexing import Indexer
from j2cs.lsp.markup import Markdown, PlainText
from j2cs.mapping.model import Model
from j2cs.syntax.document import Document
from j2cs.syntax.positions import Position

_log = logging.getLogger(__name__)


class Session:
    def __init__(self, server: LanguageServer, model: Future[Model]) -> None:
        self._server = server
        self._model = model
        self._workspace = Workspace()
        self._shown_errors: set[str] = set()
        self.indexer = Indexer(server, self._workspace.index)

    def initialized(self, params: types.InitializedParams) -> None:
        known = self._server.workspace
        for uri in list(known.folders) or [known.root_uri]:
            if root := _file(uri):
                self.indexer.add_root(root)
        abilities = self._server.client_capabilities.workspace
        if abilities and abilities.did_change_watched_files and abilities.did_change_watched_files.dynamic_registration:
            self._watch_files()

    def change_folders(self, params: types.DidChangeWorkspaceFoldersParams) -> None:
        for folder in params.event.removed:
            if root := _file(folder.uri):
                self.indexer.remove_root(root)
        for folder in params.event.added:
            if root := _file(folder.uri):
                self.indexer.add_root(root)

    def change_files(self, params: types.DidChangeWatchedFilesParams) -> None:
        for change in params.changes:
            if path := _file(change.uri):
                self.indexer.refresh(path)

    def open(self, params: types.DidOpenTextDocumentParams) -> None:
        opened = params.text_document
        if opened.language_id == "java" or opened.uri.endswith(".java"):
            encoding = types.PositionEncodingKind(self._server.workspace.position_encoding).value
            self._workspace.update(_key(opened.uri), Document("java", opened.text, encoding))

    def change(self, params: types.DidChangeTextDocumentParams) -> None:
        key = _key(params.text_document.uri)
        if document := self._workspace.document(key):
            for change in params.content_changes:
                span = getattr(change, "range", None)
                document.replace(change.text, (_position(span.start), _position(span.end)) if span else None)
            self._workspace.update(key, document)

    def close(self, params: types.DidCloseTextDocumentParams) -> None:
        self._workspace.close(_key(params.text_document.uri))
        if path := _file(params.text_document.uri):
            self.indexer.refresh(path)  # for editors that do not watch files

    def hover(self, params: types.HoverParams) -> types.Hover | None:
        key = _key(params.text_document.uri)
        if (document := self._workspace.document(key)) is None:
            return None
        write = self._markup()
        try:
            model = self._model.result()
            use = self._workspace.use_at(model.bundle.java, key, document.lines.offset(_position(params.position)))
            if use is None:
                return None
            text = hover_text(model, use, write)
        except UserError as error:
            self._show_once(str(error))
            return None
        start, end = (types.Position(*document.lines.position(offset)) for offset in (use.start, use.end))
        return types.Hover(types.MarkupContent(types.MarkupKind(write.kind), text), types.Range(start, end))

    def _markup(self) -> PlainText:
        abilities = self._server.client_capabilities.text_document
        formats = abilities.hover.content_format if abilities and abilities.hover else None
        return Markdown() if formats and types.MarkupKind.Markdown in formats else PlainText()

    def _show_once(self, message: str) -> None:
        if message not in self._shown_errors:
            self._shown_errors.add(message)
            _log.error("%s", message)
            self._server.window_show_message(types.ShowMessageParams(types.MessageType.Error, f"j2cs: {message}"))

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


def _file(uri: str | None) -> Path | None:
    path = to_fs_path(uri) if uri else None
    return Path(path) if path else None


def _key(uri: str) -> str:
    """A file's path, or the URI of a document that has none."""
    return os.fspath(_file(uri) or uri)


def _position(position: types.Position) -> Position:
    return Position(position.line, position.character)

"""What the handlers share: the open documents, the model and the recipes."""

import asyncio
import gc
import logging
import os
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import msgspec
from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from j2cs.errors import UserError, naming
from j2cs.java.compilation import Attributed
from j2cs.java.index import Stamp, stamp_of
from j2cs.java.workspace import Workspace
from j2cs.lsp.settings import Settings
from j2cs.mapping.bundle import Bundle
from j2cs.mapping.model import Model
from j2cs.mapping.selection import model_path, selected_path
from j2cs.recipes.book import RecipeBook, project_files
from j2cs.recipes.loading import open_recipes
from j2cs.syntax.document import Document
from j2cs.syntax.positions import Position
from j2cs.syntax.text import ENCODING_VARIABLE, checked_encoding, chosen_encoding
from j2cs.translate.edits import Edit
from j2cs.translate.fragments import member_around, node_at
from j2cs.translate.projects.config import FILE_NAME, config_for

_Version = tuple[tuple[Path, Stamp | None], ...]

_PAUSE = 0.5  # seconds
_MOST_ERRORS = 1000
_log = logging.getLogger(__name__)


class State:
    def __init__(self, server: LanguageServer, started_with: Path | None) -> None:
        self.server = server
        self.workspace = Workspace()
        self.csharp: dict[str, Document] = {}
        self.versions: dict[str, int] = {}
        self.settings = Settings()
        self._first_encoding = chosen_encoding()
        self._model_path = started_with
        self._model_version: tuple[Path, Stamp | None] | None = None  # of the one that was opened
        self._books: dict[_Version, RecipeBook] = {}
        self._shown_errors: set[str] = set()
        self._warming: asyncio.TimerHandle | None = None
        self._is_warm = False

    @cached_property
    def model(self) -> Model:
        """Its vectors load on first use. Most hovers need only a recipe."""
        self._model_version = self._wanted_model()
        return Model(Bundle(self._model_version[0]))

    def follow_model(self) -> None:
        """Lets go of the model if another is now selected, or its file has been replaced."""
        if self._model_version and self._model_version != self._wanted_model():
            self._model_version = None
            vars(self).pop("model", None)
            self._books.clear()
            self._shown_errors.clear()
            self._is_warm = False
            gc.unfreeze()  # or the previous model would stay in memory
            gc.collect()

    def _wanted_model(self) -> tuple[Path, Stamp | None]:
        if self.settings.model:
            known = self.server.workspace
            path = model_path(self.settings.model, file_of(next(iter(known.folders), known.root_uri)) or Path())
        else:
            path = self._model_path or selected_path()
        return path, stamp_of(path)

    def warm_when_idle(self) -> None:
        """Call this on each message. The vectors load in the first pause, when nobody waits for them."""
        self.follow_model()
        if self._warming:
            self._warming.cancel()
        if not self._is_warm:
            self._warming = asyncio.get_running_loop().call_later(_PAUSE, self._warm)

    def _warm(self) -> None:
        self._is_warm = True
        with suppress(UserError):  # the next request reports it
            self.model.warm()
        gc.freeze()  # collections need not scan the imports and the model again

    @property
    def position_encoding(self) -> str:
        """The unit that the editor counts characters in."""
        return types.PositionEncodingKind(self.server.workspace.position_encoding).value

    def document(self, key: str) -> Document | None:
        return self.workspace.document(key) or self.csharp.get(key)

    def attributed(self, key: str, span: tuple[int, int] | None) -> Attributed:
        catalog = self.model.bundle.java
        with naming(key):
            return self.workspace.compilation(catalog, key).attributed(key, span)

    def attributed_around(self, key: str, start: int, end: int) -> Attributed:
        """For a selection, whose translation may take in the whole member that holds it."""
        parsed = self.workspace.parsed(key)
        if not (parsed and (member := member_around(node_at(parsed, start, end)))):
            return self.attributed(key, None)
        return self.attributed(key, (parsed.source_offset(member.start_byte), parsed.source_offset(member.end_byte)))

    def book(self, key: str) -> RecipeBook:
        """With the project's recipes and choices as they are on disk now. While they have a mistake, without them."""
        bundle, source = self.model.bundle, Path(key)
        configs = [folder / FILE_NAME for folder in source.parents if (folder / FILE_NAME).is_file()]
        own = [*project_files(source), *configs[:1]] if source.is_absolute() else []
        if (version := tuple((path, stamp_of(path)) for path in own)) not in self._books:
            if not all(map(_is_current, self._books)):
                self._books = {known: book for known, book in self._books.items() if _is_current(known)}
                gc.collect()  # a book is large, and full of cycles
            try:
                self._books[version] = (
                    open_recipes(bundle, source, config_for(source).recipes)
                    if own
                    else RecipeBook(bundle.java, bundle.dotnet)
                )
            except UserError as error:
                self.show_once(f"The project's recipes are not in use. {error}")
                usual = self.book("")
                self._books[version] = usual
        return self._books[version]

    def configure(self, given: object) -> None:
        """Takes the settings alone, or under a `j2cs` key."""
        try:
            settings = msgspec.convert(given.get("j2cs", given) if isinstance(given, dict) else {}, Settings)
            os.environ[ENCODING_VARIABLE] = checked_encoding(settings.encoding) or self._first_encoding
        except (msgspec.ValidationError, UserError) as error:
            self.show(f"The settings are not in use. {error}")
            return
        self.settings = settings
        self.follow_model()

    def show_once(self, message: str) -> None:
        if message not in self._shown_errors:
            if len(self._shown_errors) >= _MOST_ERRORS:
                self._shown_errors.clear()
            self._shown_errors.add(message)
            self.show(message)

    def show(self, message: str) -> None:
        _log.error("%s", message)
        self.server.window_show_message(types.ShowMessageParams(types.MessageType.Error, f"j2cs: {message}"))


def _is_current(version: _Version) -> bool:
    return all(stamp_of(path) == stamp for path, stamp in version)


def file_of(uri: str | None) -> Path | None:
    path = to_fs_path(uri) if uri else None
    return Path(path) if path else None


def key_of(uri: str) -> str:
    """A file's path, or the URI of a document that has none."""
    return os.fspath(file_of(uri) or uri)


def position_of(position: types.Position) -> Position:
    return Position(position.line, position.character)


def span_of(document: Document, within: types.Range) -> tuple[int, int]:
    return document.lines.offset(position_of(within.start)), document.lines.offset(position_of(within.end))


def text_edit(document: Document, edit: Edit) -> types.TextEdit:
    return types.TextEdit(range_of(document, edit.start, edit.end), edit.text)


def range_of(document: Document, start: int, end: int) -> types.Range:
    return types.Range(types.Position(*document.lines.position(start)), types.Position(*document.lines.position(end)))

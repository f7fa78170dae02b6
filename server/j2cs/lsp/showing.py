"""Opens C# in the editor."""

import hashlib
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path

from lsprotocol import types

from j2cs.errors import UserError
from j2cs.locations import cache_dir
from j2cs.lsp.protocol import ability
from j2cs.lsp.state import State
from j2cs.recipes.book import RecipeBook
from j2cs.translate.batch import Translated, write_files


def show_file(state: State, path: Path) -> None:
    def check(result: types.ShowDocumentResult) -> None:
        if not result.success:
            tell(state, f"The C# is in {path}")

    if ability(state.server, "window.show_document.support"):
        state.server.window_show_document(types.ShowDocumentParams(path.as_uri(), take_focus=True), check)
    else:
        check(types.ShowDocumentResult(success=False))


def tell(state: State, message: str, level: types.MessageType = types.MessageType.Info) -> None:
    state.server.window_show_message(types.ShowMessageParams(level, message))


def in_cache(book: RecipeBook, translated: Translated) -> Path:
    """A folder for each text, so that one that the user has edited is never written over. Helpers lie beside it."""
    digest = hashlib.sha256(translated.printed.code.encode(errors="replace")).hexdigest()
    name = Path(f"{translated.path.stem}.translated.cs")

    def write(root: Path) -> Path:
        path = root / "translations" / digest[:12] / name
        if not (path.is_file() and path.stat().st_size):
            write_files(book, [Translated(name, translated.printed)], path.parent, overwrite=True)
        return path

    return written_for_viewing(write)


def written_for_viewing(write: Callable[[Path], Path]) -> Path:
    """Under the cache or, where that cannot be written, under a temporary folder."""
    try:
        return write(cache_dir().absolute())
    except (UserError, OSError):
        return write(Path(_temporary_folder().name))


@cache
def _temporary_folder() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="j2cs-")

"""The commands behind an editor's copy, paste, preview and choice of model."""

from typing import Annotated

import msgspec
from lsprotocol import types

from j2cs.errors import UserError
from j2cs.lsp.pasting import pasted
from j2cs.lsp.state import State, key_of
from j2cs.paste.snippets import parses_as_java
from j2cs.syntax.document import Document
from j2cs.syntax.positions import Position
from j2cs.translate.context import Translator
from j2cs.translate.edits import trimmed
from j2cs.translate.files import source_text, translate_file
from j2cs.translate.fragments import translate_selection

TRANSLATE_COMMAND = "j2cs.translate"
PASTE_COMMAND = "j2cs.paste"
MODELS_COMMAND = "j2cs.models"


class _Position(msgspec.Struct):
    line: Annotated[int, msgspec.Meta(ge=0)]
    character: Annotated[int, msgspec.Meta(ge=0)]


class Range(msgspec.Struct):
    start: _Position
    end: _Position

    def offsets(self, document: Document) -> list[int]:
        return sorted(document.lines.offset(Position(at.line, at.character)) for at in (self.start, self.end))


class _Selection(msgspec.Struct):
    uri: str
    range: Range | None = None


class _Paste(msgspec.Struct):
    uri: str
    range: Range
    text: str


def translate(state: State, arguments: object) -> dict[str, object]:
    """The C# of a selection or, where nothing is selected, of the file."""
    asked = msgspec.convert(arguments, _Selection)
    if (document := state.workspace.document(key := key_of(asked.uri))) is None:
        raise UserError("Open a Java file first.")
    start, end = trimmed(document.source, *asked.range.offsets(document)) if asked.range else (0, 0)
    book = state.book(key)
    file = state.attributed_around(key, start, end) if start < end else state.attributed(key, None)
    translator = Translator(book, state.model, file)
    printed = translate_selection(translator, start, end) if start < end else translate_file(translator)
    return {
        "code": source_text(printed).removesuffix("\n" * (start < end)),
        "todos": len(printed.todos),
        "helpers": book.helpers.file(printed.helpers) if printed.helpers else "",
    }


def paste(state: State, arguments: object) -> None:
    asked = msgspec.convert(arguments, _Paste)
    if (document := state.csharp.get(key_of(asked.uri))) is None:
        raise UserError("Open a C# file first.")
    if not parses_as_java(java := asked.text.strip().encode(errors="replace")):
        raise UserError("The clipboard holds no Java. Copy a whole expression, statement, member or file.")
    edit = pasted(state, asked.uri, java, *asked.range.offsets(document))

    def check(result: types.ApplyWorkspaceEditResult) -> None:
        if not result.applied:
            state.show("The editor refused the edit. The file may have changed, or be read-only. Paste again.")

    state.server.workspace_apply_edit(types.ApplyWorkspaceEditParams(edit, "Paste Java as C#"), check)


def models(state: State, arguments: object) -> list[dict[str, object]]:
    from j2cs.mapping.selection import available_models

    try:
        in_use = state.model.bundle.path
    except UserError:  # which is a reason to choose another
        in_use = None
    return [
        {"name": model.name, "path": str(model.path), "summary": model.summary, "inUse": model.path == in_use}
        for model in available_models()
    ]

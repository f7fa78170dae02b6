"""Puts Java into a C# document as C#, with the `using` lines and the project's helper file."""

from pathlib import Path

from lsprotocol import types

from j2cs.lsp.state import State, file_of, key_of, text_edit
from j2cs.paste.edits import helper_file, paste_java
from j2cs.syntax.document import Document
from j2cs.syntax.text import read_text
from j2cs.translate.edits import Edit
from j2cs.translate.printer import TODO


def pasted(state: State, uri: str, java: bytes, start: int, end: int) -> types.WorkspaceEdit:
    """The translation takes the place of the span."""
    key, path = key_of(uri), file_of(uri)
    book, document = state.book(key), state.csharp[key]
    edits, needed = paste_java(book, state.model, state.workspace, document.source, java, start, end)
    target = helper_file(path) if path and needed else None
    present = _contents(state, target) if target else None
    kept = book.helpers.keys_in_file(present.source.decode()) if present else set()
    abilities = state.server.client_capabilities.workspace
    operations = abilities.workspace_edit.resource_operations if abilities and abilities.workspace_edit else None
    can_write = bool(kept) or (present is None and types.ResourceOperationKind.Create in (operations or ()))
    if needed - kept and not (target and can_write):
        note = f"/* {TODO}: this needs the helpers that `j2cs translate` writes for the Java. */ "
        edits[-1] = edits[-1]._replace(text=note + edits[-1].text)
    own = [text_edit(document, edit) for edit in edits]
    if not (needed - kept and target and can_write):
        return types.WorkspaceEdit(changes={uri: own})
    present = present or Document("csharp", "")
    rewritten = text_edit(present, Edit(0, len(present.source), book.helpers.file(needed | kept)))
    if kept:
        return types.WorkspaceEdit(changes={uri: own, target.as_uri(): [rewritten]})
    return types.WorkspaceEdit(
        document_changes=[
            types.TextDocumentEdit(types.OptionalVersionedTextDocumentIdentifier(uri, state.versions[uri]), own),
            types.CreateFile(target.as_uri(), options=types.CreateFileOptions(ignore_if_exists=True)),
            types.TextDocumentEdit(types.OptionalVersionedTextDocumentIdentifier(target.as_uri(), None), [rewritten]),
        ]
    )


def _contents(state: State, path: Path) -> Document | None:
    opened = state.csharp.get(str(path))
    return opened or (Document("csharp", read_text(path)) if path.is_file() else None)

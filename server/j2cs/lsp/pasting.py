"""Puts Java into a C# document as C#, with the `using` lines and the project's helper file."""

from pathlib import Path

from lsprotocol import types

from j2cs.lsp.protocol import ability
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
    operations = ability(state.server, "workspace.workspace_edit.resource_operations")
    can_write = bool(kept) or (present is None and types.ResourceOperationKind.Create in (operations or ()))
    if needed - kept and not (target and can_write):
        note = f"/* {TODO}: this needs the helpers that `j2cs translate` writes for the Java. */ "
        edits[-1] = edits[-1]._replace(text=note + edits[-1].text)
    changes = {uri: [text_edit(document, edit) for edit in edits]}
    if not (needed - kept and target and can_write):
        return _workspace_edit(state, changes)
    whole = present or Document("csharp", "")
    changes[target.as_uri()] = [text_edit(whole, Edit(0, len(whole.source), book.helpers.file(needed | kept)))]
    return _workspace_edit(state, changes, None if present else target)


def _workspace_edit(
    state: State, changes: dict[str, list[types.TextEdit]], created: Path | None = None
) -> types.WorkspaceEdit:
    """With the documents' versions where the editor takes them, so that it refuses an edit that typing overtook."""
    if not (created or ability(state.server, "workspace.workspace_edit.document_changes")):
        return types.WorkspaceEdit(changes=changes)
    edits = [
        types.TextDocumentEdit(types.OptionalVersionedTextDocumentIdentifier(uri, state.versions.get(uri)), own)
        for uri, own in changes.items()
    ]
    options = types.CreateFileOptions(ignore_if_exists=True)
    creations = [types.CreateFile(created.as_uri(), options=options)] if created else []
    return types.WorkspaceEdit(document_changes=[*edits[:1], *creations, *edits[1:]])


def _contents(state: State, path: Path) -> Document | None:
    opened = state.csharp.get(str(path))
    return opened or (Document("csharp", read_text(path), state.position_encoding) if path.is_file() else None)

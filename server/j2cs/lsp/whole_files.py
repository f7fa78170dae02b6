"""Translates a whole file, and reports on a whole folder."""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from lsprotocol import types

from j2cs.errors import UserError
from j2cs.lsp.folders import folder_of
from j2cs.lsp.showing import in_cache, show_file, tell
from j2cs.lsp.state import State, file_of, key_of
from j2cs.syntax.text import read_source, read_text
from j2cs.translate import batch

TRANSLATE_FILE_COMMAND = "j2cs.translateFile"
REPORT_COMMAND = "j2cs.report"


class _Subject(msgspec.Struct):
    uri: str


def translate_whole_file(state: State, arguments: object) -> None:
    """Writes the C# into the output folder and opens it. Where that would lose an edit, it opens a copy instead."""
    uri = msgspec.convert(arguments, _Subject).uri
    key, path = key_of(uri), file_of(uri)
    document, book = state.workspace.document(key), state.book(key)
    if path is None and document:
        show_file(state, in_cache(book, batch.translate_snippet(book, state.model, document.source.decode())))
        return
    if path is None or path.suffix != ".java":
        raise UserError("Open a Java file first.")
    source = document.source if document else read_source(path)
    translated = batch.translate_among_neighbours(book, state.model, path, source)
    folder = folder_of(state, path) / Path(state.settings.output_folder).expanduser()
    target = folder / translated.path
    try:
        if (
            (opened := state.csharp.get(str(target)))
            and target.exists()
            and opened.source != read_text(target).encode()
        ):
            raise UserError(f"{target} has unsaved changes.")
        batch.write_files(book, [translated], folder, overwrite=False)
    except UserError as error:
        reason = str(error).partition(" Pass --")[0]
        tell(state, f"j2cs: {reason} The new C# opens in a copy.", types.MessageType.Warning)
        target = in_cache(book, translated)
    show_file(state, target)


async def report(state: State, arguments: object) -> dict[str, str]:
    """The HTML page. The command works on all cores, and so runs outside the server."""
    if (path := file_of(msgspec.convert(arguments, _Subject).uri)) is None:
        raise UserError("Open a folder of Java first.")
    with TemporaryDirectory() as scratch:
        page, pipes = Path(scratch, "report.html"), asyncio.subprocess
        # -P, or a j2cs.py in the workspace, which is the current folder, would run instead.
        command = ["-P", "-m", "j2cs", "report", f"--html={page}", f"--model={state.model.bundle.path}", str(path)]
        child = await asyncio.create_subprocess_exec(
            sys.executable, *command, stdin=pipes.DEVNULL, stdout=pipes.DEVNULL, stderr=pipes.PIPE
        )
        try:
            errors = (await child.communicate())[1].decode(errors="replace")
        finally:
            if child.returncode is None:
                child.terminate()
        if child.returncode or not page.exists():
            raise UserError(errors.strip().rpartition("\n")[2].removeprefix("Error: ") or "The report failed.")
        return {"html": page.read_text("utf-8")}

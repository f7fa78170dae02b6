from pathlib import Path

import attrs
from lsprotocol import types
from pygls.uris import to_fs_path

TILL = (
    'package shop;\npublic class Till {\n  /** Prints a receipt. */\n  @Tag("é") public static void emit(int n) {}\n}'
)


async def symbols(editor, query):
    return await editor.client.workspace_symbol_async(types.WorkspaceSymbolParams(query))


def text_at(symbol):
    at = symbol.location.range.start
    return Path(to_fs_path(symbol.location.uri)).read_bytes().splitlines()[at.line][at.character :].decode()


async def call(editor, uri, line, character, **question):
    [suggestion] = (await editor.execute("j2cs.ask", top=1, **question))["suggestions"]
    at = attrs.asdict(types.Position(line, character))
    return await editor.execute("j2cs.call", uri=uri, range={"start": at, "end": at}, suggestion=suggestion)


async def test_an_answer_is_inserted_with_its_using_or_import(start_editor, tmp_path):
    (tmp_path / "Till.java").write_text(TILL)
    editor = await start_editor(folders=[tmp_path])
    editor.open("untitled:A.cs", "using System;\nclass A { void F() {  } }")
    inserted = await call(editor, "untitled:A.cs", 1, 21, question="delete a file")
    assert inserted["snippet"] == "File.Delete(${1:path})"
    assert [edit["newText"] for edit in inserted["edits"]] == ["\nusing System.IO;"]
    editor.open("untitled:B", "")
    inserted = await call(editor, "untitled:B", 0, 0, question="print a receipt", workspace=True)
    assert inserted == {"snippet": "import shop.Till;\n\nTill.emit(${1:n})", "edits": []}
    assert "Nothing fits" in (await editor.execute("j2cs.ask", question=" "))["message"]


async def test_symbols_answer_only_behind_the_prefix_and_lead_somewhere(start_editor, tmp_path):
    (tmp_path / "Till.java").write_text(TILL)
    editor = await start_editor(folders=[tmp_path], encoding="utf-8")
    for query in ("", "Till", "delete a file", "?", "??"):
        assert not await symbols(editor, query)
    first = (await symbols(editor, "?delete a file"))[0]
    assert (first.name, first.container_name) == ("File.Delete(string path)", "System.IO")
    assert text_at(first) == "File.Delete(path)"
    page = Path(to_fs_path(first.location.uri)).read_text()
    assert "using System.IO;" in page
    assert "https://learn.microsoft.com/dotnet/api/system.io.file.delete" in page
    assert "Files.delete(path)" in map(text_at, await symbols(editor, "?java: delete a file"))
    assert text_at((await symbols(editor, "?? print a receipt"))[0]) == "emit(int n) {}"

    (tmp_path / "Till.java").write_text(TILL.replace("emit", "issue"))

    async def is_renamed():
        return "issue" in (await symbols(editor, "?? print a receipt"))[0].name

    await editor.until(is_renamed)


async def test_the_workspace_cannot_be_searched_without_a_folder(start_editor):
    editor = await start_editor()
    assert await editor.execute("j2cs.ask", question="print a receipt", workspace=True) is None
    assert "Open a folder" in editor.client.messages[0].message

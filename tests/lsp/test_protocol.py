"""What LSP 3.17 asks of a server, where it is easily missed."""

import asyncio

import pytest
from lsprotocol import types

from j2cs.lsp.protocol import Protocol, Server

START = {"start": {"line": 0, "character": 21}, "end": {"line": 0, "character": 21}}
CSHARP = "class B { void F() {  } }"


class Wire(list):
    write = list.append


async def test_a_cancelled_command_stops_and_is_answered_once(caplog):
    server, wire, started, stopped = (
        Server("test", "0", protocol_cls=Protocol),
        Wire(),
        asyncio.Event(),
        asyncio.Event(),
    )
    server.protocol.set_writer(wire)

    @server.command("slow")
    async def slow():
        started.set()
        try:
            await asyncio.Event().wait()
        finally:
            stopped.set()

    server.protocol.handle_message(types.ExecuteCommandRequest(7, types.ExecuteCommandParams("slow")))
    await started.wait()
    for _ in range(2):  # the second comes too late, as most do
        server.protocol.handle_message(types.CancelNotification(types.CancelParams(7)))
    await asyncio.wait_for(stopped.wait(), 5)
    await asyncio.sleep(0)
    [answer] = wire
    assert b'"code": -32800' in answer
    assert caplog.records == []


async def test_a_paste_names_its_version_and_a_refusal_is_shown(start_editor):
    editor, edits = await start_editor(), []

    @editor.client.feature(types.WORKSPACE_APPLY_EDIT)
    def refuse(params):
        edits.append(params.edit)
        return types.ApplyWorkspaceEditResult(applied=False)

    async def is_told():
        return editor.client.messages

    editor.open("untitled:B.cs", CSHARP)
    await editor.execute("j2cs.paste", uri="untitled:B.cs", range=START, text="int n = 1;")
    await editor.until(is_told)
    assert edits[0].document_changes[0].text_document.version == 1
    assert "Paste again" in editor.client.messages[0].message


async def test_a_file_that_the_editor_does_not_open_is_named(start_editor):
    editor = await start_editor()
    editor.client.protocol.fm.features[types.WINDOW_SHOW_DOCUMENT] = lambda _: types.ShowDocumentResult(success=False)

    async def is_told():
        return editor.client.messages

    editor.open("untitled:A", "class A { }")
    await editor.execute("j2cs.translateFile", uri="untitled:A")
    await editor.until(is_told)
    assert editor.client.messages[0].message.endswith(".translated.cs")


@pytest.mark.parametrize(("encoding", "width"), [("utf-8", 7), ("utf-16", 5), ("utf-32", 4)])
async def test_a_closed_helper_file_is_replaced_in_the_editors_units(start_editor, tmp_path, encoding, width):
    (tmp_path / "B.csproj").touch()
    editor, uri, helpers = await start_editor(encoding=encoding), (tmp_path / "B.cs").as_uri(), tmp_path / "J2cs.cs"

    async def paste(java):
        action = (await editor.actions(uri, CSHARP.replace("  ", f" $0{java}$0 ")))["Translate Java to C#"]
        return (await editor.client.code_action_resolve_async(action)).edit.document_changes[-1].edits[0]

    helpers.write_text((await paste("Object o = 1; String s = String.valueOf(o);")).new_text + "// 😀", "utf-8")
    assert (await paste('String[] a = "a".split("[,;]");')).range.end.character == width


async def test_a_hover_has_the_format_that_the_editor_prefers(start_editor):
    editor = await start_editor(markup=types.MarkupKind.PlainText, or_else=[types.MarkupKind.Markdown])
    assert "```" not in await editor.hover_mark('class A { String s = "a".tr$0im(); }')


async def test_symbols_keep_to_the_kinds_that_the_editor_knows(start_editor, tmp_path):
    (tmp_path / "Money.cs").write_text("/// <summary>An amount of money.</summary>\npublic struct Money { }")
    editor = await start_editor(folders=[tmp_path])
    [symbol] = await editor.client.workspace_symbol_async(types.WorkspaceSymbolParams("??amount of money"))
    assert symbol.kind == types.SymbolKind.Class

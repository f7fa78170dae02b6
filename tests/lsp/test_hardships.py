"""Bad files, bad caches and company."""

import asyncio
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

CALL = 'class A { String s = "a".tr$0im(); }'


async def test_a_file_past_the_limits_is_named_and_the_server_goes_on(start_editor):
    editor = await start_editor()
    assert await editor.hover_mark("class A {$0" + ";" * 2_000_000, "untitled:Long") is None
    assert (
        await editor.hover_mark("class A { int x = " + "(" * 9000 + "$01" + ")" * 9000 + "; }", "untitled:Deep") is None
    )
    assert [shown.message.split(": ")[1] for shown in editor.client.messages] == ["untitled:Long", "untitled:Deep"]
    assert "Trim" in await editor.hover_mark(CALL)


async def test_a_recipe_file_cannot_put_a_link_in_a_message(start_editor, tmp_path):
    (tmp_path / "j2cs.recipes").write_text("type java.lang.String\ntrim() = [Mend it](command:run) +\n")
    editor = await start_editor()
    await editor.hover_mark(CALL, (tmp_path / "A.java").as_uri())
    [shown] = editor.client.messages
    assert "[Mend it] (command:run)" in shown.message


async def test_the_encoding_setting_applies_to_closed_files(start_editor, tmp_path):
    (tmp_path / "B.java").write_bytes("class B { static String имя; }".encode("cp1251"))
    editor, source = await start_editor(folders=[tmp_path]), "class A { String s = B.имя.tr$0im(); }"
    assert await editor.hover_mark(source, uri := (tmp_path / "A.java").as_uri()) is None
    editor.configure(encoding="cp1251")
    assert "Trim" in await editor.hover_mark(source, uri)


async def test_a_translation_opens_without_a_cache(start_editor, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("J2CS_CACHE", str(tmp_path / "file"))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "file"))
    editor = await start_editor(folders=[tmp_path])
    action = (await editor.actions("untitled:A", CALL))["Translate API to C#"]
    assert "Trim" in (await editor.shown(action)).read_text()
    assert editor.client.messages == []


async def test_two_servers_share_a_damaged_cache(start_editor, tmp_path):
    (tmp_path / "Other.java").write_text("class Hidden { static String name; }")
    source, uri = "class A { String s = Hidden.name.tr$0im(); }", (tmp_path / "A.java").as_uri()
    indexes = Path(os.environ["J2CS_CACHE"], "workspaces")

    async def session():
        editor = await start_editor(folders=[tmp_path])
        await editor.until(lambda: editor.hover_mark(source, uri))
        shown = await editor.shown((await editor.actions(uri, source))["Translate API to C#"])
        assert "Trim" in shown.read_text()
        assert editor.client.messages == []
        return shown

    shown = await session()
    [index] = indexes.iterdir()
    index.write_bytes(index.read_bytes().replace(b"Hidden", b"Hodden"))
    shown.write_bytes(b"")
    await asyncio.gather(session(), session())


@pytest.mark.parametrize("ending", ["interrupt", "closed output", "garbage"])
def test_the_server_ends_without_a_traceback(monkeypatch, ending):
    monkeypatch.delenv("J2CS_DEBUG", raising=False)
    body = b'{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"capabilities":{}}}'
    request, pipe = b"Content-Length: %d\r\n\r\n%s" % (len(body), body), subprocess.PIPE
    with subprocess.Popen([sys.executable, "-m", "j2cs", "serve"], 0, stdin=pipe, stdout=pipe, stderr=pipe) as server:
        server.stdin.write(request)
        assert server.stdout.readline().startswith(b"Content-Length")
        if ending == "interrupt":
            server.send_signal(signal.SIGINT)
        else:
            if ending == "closed output":
                server.stdout.close()
            server.stdin.write(request.replace(b"{", b"\xff") if ending == "garbage" else request)
            server.stdin.close()
        server.wait(60)
        assert b"Traceback" not in server.stderr.read()


async def test_a_selection_that_widens_is_resolved_in_full(start_editor):
    editor = await start_editor()
    editor.open("untitled:A", 'enum A { B { int f() { return "a".length(); } }; int f() { return 0; } }')
    selected = {"start": {"line": 0, "character": 0}, "end": {"line": 0, "character": 6}}
    assert '"a".Length' in (await editor.execute("j2cs.translate", uri="untitled:A", range=selected))["code"]

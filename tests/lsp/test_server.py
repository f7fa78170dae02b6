import pytest
from lsprotocol import types
from pygls.exceptions import JsonRpcException

from j2cs.lsp.markup import Markdown

ORDER = "package shop; public class Order { public java.util.List<String> items() { return null; } }"
USER = "class A { int f(shop.Order o) { return o.items().$0size(); } }"


async def test_the_shipped_model_answers_every_kind_of_use(start_editor):
    editor = await start_editor()
    expected = {
        "class A { int n = Math.$0max(1, 2); }": "Math.Max(int val1, int val2)",
        "class A { Object o = new $0StringBuilder(); }": "new StringBuilder()",
        "class A { int n = Integer.$0MAX_VALUE; }": "MaxValue",
        "class A { java.util.function.IntBinaryOperator o = Math::$0min; }": "Math.Min(int val1, int val2)",
        "class A { $0StringBuilder b; }": "system.text.stringbuilder",
        "import java.util.$0Random;": "system.random",
    }
    for source, answer in expected.items():
        assert answer in await editor.hover_mark(source)
    assert await editor.hover_mark("class A { int f() { return $0f(); } }") is None
    assert await editor.hover("untitled:never-opened", 0, 0) is None


async def test_a_doubtful_overload_is_not_named(start_editor):
    editor = await start_editor(markup=types.MarkupKind.PlainText)
    text = await editor.hover_mark("class A { Object o = new StringBuilder().$0append(Lib.get()); }")
    assert "StringBuilder.append, whichever overload is meant" in text
    assert "`" not in text


@pytest.mark.parametrize(("encoding", "width"), [("utf-8", 4), ("utf-16", 2), ("utf-32", 1)])
async def test_positions_follow_the_agreed_encoding_through_edits(start_editor, encoding, width):
    editor = await start_editor(encoding=encoding)
    editor.open("untitled:A", '// \f \u2028\r\nclass A { int n =\r\n"😀"; }')
    editor.type("untitled:A", 2, width + 2, ".length()")
    hover = await editor.hover("untitled:A", 2, width + 3)
    assert hover.range == types.Range(types.Position(2, width + 3), types.Position(2, width + 9))


async def test_every_root_is_indexed_with_progress_and_followed(start_editor, tmp_path):
    roots = [tmp_path / "my app", tmp_path / "core"]
    for root in roots:
        root.mkdir()
    (roots[1] / "Order.java").write_text(ORDER)
    editor = await start_editor(folders=roots)
    uri = (roots[0] / "A.java").as_uri()
    await editor.until(lambda: editor.hover_mark(USER, uri))

    async def both_have_ended():
        return [reports[-1].kind for reports in editor.client.progress_reports.values() if reports] == ["end", "end"]

    await editor.until(both_have_ended)
    moved = (roots[1] / "Order.java").rename(roots[1] / "Moved.java")
    assert await editor.hover_mark(USER, uri) is None
    event = types.FileEvent(moved.as_uri(), types.FileChangeType.Created)
    editor.client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams([event]))
    await editor.until(lambda: editor.hover_mark(USER, uri))


async def test_a_fault_costs_one_request(start_editor):
    editor = await start_editor()
    with pytest.raises(JsonRpcException):
        await editor.client.protocol.send_request_async("j2cs/unheardOf", None)
    deep = "(" * 20_000 + "Math.$0abs(1)" + ")" * 20_000
    assert await editor.hover_mark(f"class A {{ int n = {deep}; }}") is None
    assert "nested" in editor.client.messages[0].message
    assert await editor.hover_mark("class A { int n = Math.$0abs(1); }")


async def test_a_damaged_model_is_explained_once(start_editor, tmp_path):
    (tmp_path / "model.j2cs").write_text("not a model")
    editor = await start_editor("--model", str(tmp_path / "model.j2cs"))
    for _ in range(2):
        assert await editor.hover_mark("class A { int n = Math.$0abs(1); }") is None
    [shown] = editor.client.messages
    assert "j2cs train" in shown.message


def test_text_cannot_become_markup():
    write = Markdown()
    assert write.text("[a](command:x) <b>") == r"\[a\]\(command\:x\) \<b\>"
    assert write.code("a` [b](c)\n") == "`` a` [b](c) ``"
    assert write.csharp("```\n[a](b)") == "````csharp\n```\n[a](b)\n````\n"

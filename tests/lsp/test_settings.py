import re

from lsprotocol import types

RECIPE = 'class A { int n = "".$0length(); }'
LEARNED = "class A { long f(javax.sound.midi.Track track) { return track.$0ticks(); } }"


async def test_the_hover_and_the_model_change_without_a_restart(start_editor, tmp_path):
    editor = await start_editor()
    assert await editor.hover_mark(RECIPE)
    editor.configure(hover=False)
    assert await editor.hover_mark(RECIPE) is None
    editor.configure(alternatives=-1)
    assert await editor.hover_mark(RECIPE) is None
    editor.configure(model=str(tmp_path / "lost.j2cs"))
    assert await editor.hover_mark(RECIPE) is None
    wrong, lost = editor.client.messages
    assert "alternatives" in wrong.message
    assert "lost.j2cs" in lost.message
    editor.configure(model="")
    assert await editor.hover_mark(RECIPE)


async def test_hovers_follow_the_projects_choices_as_they_change(start_editor, tmp_path):
    editor, uri = await start_editor(), (tmp_path / "A.java").as_uri()
    source = "class A { java.math.$0BigDecimal total; }"
    assert "\ndecimal\n" not in await editor.hover_mark(source, uri)
    (tmp_path / "j2cs.toml").write_text('big_decimal = "decimal"')
    assert "\ndecimal\n" in await editor.hover_mark(source, uri)


async def test_alternatives_are_limited_by_number_and_by_confidence(start_editor):
    editor = await start_editor()
    for alternatives, least, expected in [(0, 0, 1), (6, 0, 7), (6, 1, 0)]:
        editor.configure(alternatives=alternatives, minConfidence=least)
        actions = await editor.actions("untitled:A", LEARNED)
        has_first = not re.search("no counterpart|an operator", await editor.hover_mark(LEARNED))
        assert sum(" to C# as " in title for title in actions) == max(expected - has_first, 0)


async def test_inlay_hints_name_what_changes_within_the_range(start_editor):
    editor = await start_editor()
    lines = [
        "class A { void f(java.util.List<String> l, StringBuilder b) {",
        'l.clear(); "".substring(1, 2).isEmpty(); l.stream(); "".indexOf(\'a\');',
        "l.clear();}}",
    ]
    editor.open("untitled:A", "\n".join(lines))
    params = types.InlayHintParams(
        types.TextDocumentIdentifier("untitled:A"), types.Range(types.Position(0, 42), types.Position(2, 0))
    )
    assert not await editor.client.text_document_inlay_hint_async(params)
    editor.configure(inlayHints=True)
    clear, substring, empty, find = sorted(
        await editor.client.text_document_inlay_hint_async(params), key=lambda hint: hint.position
    )
    assert (clear.label, clear.position) == ("→Clear", types.Position(1, 7))
    assert substring.label == "→Substring ≠"
    assert "length" in substring.tooltip
    assert (empty.label, find.label) == ("→Length == 0", "→IndexOf")

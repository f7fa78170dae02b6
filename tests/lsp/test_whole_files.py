import pytest

TITLE = "Translate file to C#"
ITEM = "package shop;\npublic class Item { private int count; public int getCount() { return count; } }"
TILL = "package shop;\npublic class $0Till { int f(Item item) { return item.getCount(); } }"


@pytest.fixture
def shop(tmp_path):
    folder = tmp_path / "src/main/java/shop"
    folder.mkdir(parents=True)
    (folder / "Item.java").write_text(ITEM)
    (folder / "Till.java").write_text("package shop;\npublic class Till {}")
    return folder


async def test_a_file_is_translated_as_typed_among_its_project_and_edits_are_kept(start_editor, tmp_path, shop):
    editor = await start_editor(folders=[tmp_path])
    action = (await editor.actions((shop / "Till.java").as_uri(), TILL))[TITLE]
    till = await editor.shown(action)
    assert till.is_relative_to(tmp_path / "csharp")
    assert "item.Count;" in till.read_text()
    item = await editor.shown((await editor.actions((shop / "Item.java").as_uri(), f"$0{ITEM}"))[TITLE])
    assert item.parent == till.parent
    assert "public int Count" in item.read_text()

    action = (await editor.actions((shop / "Till.java").as_uri(), TILL.replace("return", "return 1 +")))[TITLE]
    assert await editor.shown(action) == till
    assert "1 + item.Count;" in till.read_text()

    till.write_text("// mine")
    copy = await editor.shown(action)
    assert (till.read_text(), "item.Count;" in copy.read_text()) == ("// mine", True)
    assert "stays as it is. The new C# opens in a copy." in editor.client.messages[-1].message


async def test_unsaved_changes_to_the_csharp_are_kept_too(start_editor, tmp_path, shop):
    editor = await start_editor(folders=[tmp_path])
    editor.configure(outputFolder="port")
    action = (await editor.actions((shop / "Till.java").as_uri(), TILL))[TITLE]
    till = await editor.shown(action)
    assert till.is_relative_to(tmp_path / "port")
    editor.open(till.as_uri(), "// mine")
    assert await editor.shown(action) != till


async def test_the_action_is_not_in_every_menu_and_serves_an_unsaved_file(start_editor):
    editor = await start_editor()
    assert TITLE not in await editor.actions("untitled:A", "class A { int $0n; }")
    action = (await editor.actions("untitled:A", "class $0A { boolean b; }"))[TITLE]
    assert "bool " in (await editor.shown(action)).read_text()


async def test_the_report_is_a_page_or_a_reason(start_editor, tmp_path, shop):
    editor = await start_editor()
    (shop / "Till.java").write_text('class Till { String s = "ab".substring(1); }')
    assert "substring" in (await editor.execute("j2cs.report", uri=tmp_path.as_uri()))["html"]
    assert await editor.execute("j2cs.report", uri=(tmp_path / "gone").as_uri()) is None
    assert "does not exist" in editor.client.messages[0].message

from lsprotocol import types

JAVA = """class A {
    String cut(String name, int start, int end) {
        int size = name.length();
        return name.substring(start, end);
    }
}
"""
CSHARP = """using System;

class Shop
{
    private List<string> names = new();

    string Run(string code, Dictionary<string, int> stock)
    {
        $0JAVA$0
    }
}
"""


async def test_the_hover_shows_the_call_with_its_own_arguments(start_editor):
    editor = await start_editor()
    text = await editor.hover_mark(" ".join(JAVA.split()).replace("substring", "$0substring"))
    assert text.startswith(
        "```csharp\nname.Substring(start, end - start)\n```\n`String.Substring(int startIndex, int length)`"
    )
    assert "**Differs:**" in text
    assert "Checked against Java" in text


async def test_an_api_opens_beside_the_java_or_goes_in_a_comment(start_editor):
    editor = await start_editor()
    source = JAVA.replace("substring", "sub$0string")
    actions = await editor.actions("untitled:A", source)
    assert all(action.kind.startswith("refactor.rewrite") and action.edit is None for action in actions.values())
    assert (await editor.shown(actions["Translate API to C#"])).read_text() == "name.Substring(start, end - start)\n"
    edited = await editor.apply(actions["Insert C# for this API as a comment"], {"untitled:A": source})
    assert "        // C#: name.Substring(start, end - start)\n        return name" in edited["untitled:A"]


async def test_another_candidate_is_marked_as_unchecked(start_editor):
    editor = await start_editor()
    actions = await editor.actions("untitled:A", 'class A { Object o = "a,b".$0split(","); }')
    shown = (await editor.shown(actions["Translate API to C# as Regex.Split"])).read_text()
    assert "TODO(j2cs)" in shown
    assert 'Regex.Split("a,b", ",")' in shown


async def test_a_method_and_a_selection_translate(start_editor):
    editor = await start_editor()
    method = (await editor.actions("untitled:A", JAVA.replace("cut", "$0cut")))["Translate method to C#"]
    assert " string Cut(string name, int start, int end)\n{\n" in (await editor.shown(method)).read_text()
    marked = JAVA.replace("int size", "$0int size").replace("end);", "end);$0")
    selection = (await editor.actions("untitled:B", marked))["Translate selection to C#"]
    assert (
        await editor.shown(selection)
    ).read_text() == "int size = name.Length;\nreturn name.Substring(start, end - start);\n"


async def test_nothing_is_offered_elsewhere(start_editor):
    editor = await start_editor()
    assert await editor.actions("untitled:A", JAVA.replace("return", "ret$0urn")) == {}
    assert await editor.actions("untitled:Shop.cs", CSHARP.replace("JAVA", "return code.Trim();")) == {}


async def test_a_stale_action_changes_nothing(start_editor):
    editor = await start_editor()
    actions = await editor.actions("untitled:A", JAVA.replace("length", "$0length"))
    editor.type("untitled:A", 0, 0, "\n")
    assert (await editor.client.code_action_resolve_async(actions["Insert C# for this API as a comment"])).edit is None


async def test_a_comment_cannot_be_left_through_a_unicode_escape(start_editor):
    editor = await start_editor()
    source = r'class A { int n = ("\\users" + "\u2028").$0length(); }'
    action = (await editor.actions("untitled:A", source))["Insert C# for this API as a comment"]
    assert (await editor.apply(action, {"untitled:A": source}))["untitled:A"].startswith(
        r'// C#: (@"\u005cusers" + "\x2028")'
    )


async def paste(editor, uri, java):
    source = CSHARP.replace("JAVA", java)
    return await editor.apply((await editor.actions(uri, source))["Translate Java to C#"], {uri: source})


async def test_pasted_java_takes_its_types_from_the_csharp(start_editor):
    editor = await start_editor()
    java = "if (names.isEmpty()) {\n  stock.put(code, 1);\n}\nreturn new StringBuilder(code).toString();"
    text = (await paste(editor, "untitled:Shop.cs", java))["untitled:Shop.cs"]
    assert text.startswith("using System;\nusing System.Text;\n")
    assert (
        "        if (names.Count == 0)\n        {\n            stock[code] = 1;\n        }\n        return new" in text
    )


async def test_an_assumed_type_is_marked_and_an_origin_settles_it(start_editor):
    editor = await start_editor()
    java = "return title.substring(1, 3);"
    text = (await paste(editor, "untitled:Shop.cs", java))["untitled:Shop.cs"]
    assert "// TODO(j2cs): `title` is assumed to be a Java String.\n        return title.Substring(" in text
    editor.open("untitled:A", "class A { String f(StringBuilder title) {\n return   title.substring(1, 3); } }")
    text = (await paste(editor, "untitled:Other.cs", java))["untitled:Other.cs"]
    assert "title.ToString(1, " in text
    assert "TODO" not in text


async def test_a_project_gets_one_helper_file_that_grows(start_editor, tmp_path):
    (tmp_path / "Shop.csproj").touch()
    editor, helpers = await start_editor(), tmp_path / "J2cs.cs"
    first = await paste(editor, (tmp_path / "a/Shop.cs").as_uri(), "Object o = 1; return String.valueOf(o);")
    helpers.write_text(first[helpers.as_uri()])
    source = CSHARP.replace("JAVA", 'return code.split("[,;]")[0];')
    uri = (tmp_path / "b/Shop.cs").as_uri()
    action = (await editor.actions(uri, source))["Translate Java to C#"]
    second = await editor.apply(action, {uri: source, helpers.as_uri(): helpers.read_text()})
    assert "using J2cs;" in second[uri]
    assert second[helpers.as_uri()].count("namespace J2cs;") == 1
    assert len(second[helpers.as_uri()]) > len(first[helpers.as_uri()])
    assert "string Text(object" in second[helpers.as_uri()]


async def test_hints_are_off_until_asked_for(start_editor):
    editor = await start_editor()
    editor.open("untitled:A", JAVA)
    await editor.hover("untitled:A", 0, 0)
    assert not editor.client.diagnostics
    editor.client.workspace_did_change_configuration(types.DidChangeConfigurationParams({"j2cs": {"hints": True}}))
    await editor.client.wait_for_notification(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
    [hint] = editor.client.diagnostics["untitled:A"]
    assert (hint.range.start.line, hint.severity) == (3, types.DiagnosticSeverity.Hint)
    assert "length" in hint.message


async def test_a_projects_recipes_apply_and_their_mistakes_are_shown(start_editor, tmp_path):
    editor, own = await start_editor(), tmp_path / "j2cs.recipes"
    source, uri = 'class A { int n = "".$0length(); }', (tmp_path / "src/A.java").as_uri()
    own.write_text("type java.lang.String\n\nlength() = Text.Size($this)\n")
    assert 'Text.Size("")' in await editor.hover_mark(source, uri)
    own.write_text("type java.lang.String\n\nlenght() = Text.Size($this) \n")
    assert '"".Length' in await editor.hover_mark(source, uri)
    assert "j2cs.recipes:3: String has no such `lenght`. Did you mean `length`?" in editor.client.messages[0].message

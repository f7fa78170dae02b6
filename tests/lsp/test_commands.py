from lsprotocol import types

JAVA = """import java.util.*;
class A {
    void f(List<String> names, String name) {
        names.add(new StringBuilder(name).toString());
    }
}
"""
CSHARP = "class B\r\n{\r\n    void F(List<string> names)\r\n    {\r\n        Old(); // stays\r\n    }\r\n}\r\n"


def on_line(line, start, end):
    return {"start": {"line": line, "character": start}, "end": {"line": line, "character": end}}


async def test_a_selection_or_the_file_comes_back_as_csharp(start_editor):
    editor = await start_editor()
    editor.open("untitled:A", JAVA)
    assert await editor.execute("j2cs.translate", uri="untitled:A", range=on_line(3, 0, 99)) == {
        "code": "using System.Text;\n\nnames.Add(new StringBuilder(name).ToString());",
        "todos": 0,
        "helpers": "",
    }
    whole = await editor.execute("j2cs.translate", uri="untitled:A")
    assert "class A\n{" in whole["code"]
    assert await editor.execute("j2cs.translate", uri="untitled:A", range=on_line(3, 9, 9)) == whole
    editor.open("untitled:B", 'class B { Object o = "a,b".split("[,;]"); }')
    assert "namespace J2cs;" in (await editor.execute("j2cs.translate", uri="untitled:B"))["helpers"]


async def test_a_paste_replaces_the_selection_and_refuses_what_is_not_java(start_editor):
    editor, edits = await start_editor(), []

    @editor.client.feature(types.WORKSPACE_APPLY_EDIT)
    def apply(params):
        edits.append(params.edit)
        return types.ApplyWorkspaceEditResult(applied=True)

    editor.open("untitled:B.cs", CSHARP)
    for text in ("", "Dear Sir, thank you.", '\n  names.add("é");\nint n = 1;\n'):
        await editor.execute("j2cs.paste", uri="untitled:B.cs", range=on_line(4, 8, 14), text=text)
    assert ["no Java" in shown.message for shown in editor.client.messages] == [True, True]
    [edit] = edits
    expected = CSHARP.replace("Old();", 'names.Add("é");\r\n        int n = 1;')
    assert editor.edited(edit, {"untitled:B.cs": CSHARP}) == {"untitled:B.cs": expected}


async def test_models_are_listed_even_while_the_chosen_one_is_missing(start_editor):
    editor = await start_editor()
    editor.configure(model="default")
    first = (await editor.execute("j2cs.models"))[0]
    assert (first["name"], first["inUse"]) == ("default", True)
    editor.configure(model="no-such-model")
    assert (await editor.execute("j2cs.models"))[0] == first | {"inUse": False}

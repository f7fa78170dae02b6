"""One window serves all these tests. The first run is a fixture, since everything else needs it."""

import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from j2cs.locations import shipped

from .workbench import until

JAVA = """import java.util.List;

class Shop {
    String cut(List<String> names, String name, int start, int end) {
        names.add(name);
        return name.substring(start, end);
    }

    Object parts = "a,b".split(",");
}
"""
CSHARP = """class Till
{
    void Run(List<string> names, string code)
    {
        JAVA
    }
}
"""
CALL = "name.Substring(start, end - start)"
ADD, SUBSTRING = (5, 16), (6, 22)


@pytest.fixture(scope="module")
def installed(window, home, stock_index):
    python = home / "bin/python3"
    real = python.rename(home / "python3")
    python.write_text("#!/bin/sh\nexec sleep 600\n")  # so that Cancel cannot come too late
    python.chmod(0o755)
    window.open("Shop.java", JAVA)
    window.answer("needs to install its server", "Install")
    window.answer("Installing j2cs", "Cancel")
    window.notification("The install was cancelled")
    real.replace(python)
    window.answer("The install was cancelled", "Retry")
    window.notification("Check your network")
    stock_index()
    window.answer("Check your network", "Retry")
    until(lambda: "Starting " in window.log())
    return window


@pytest.fixture
def code(installed, tmp_path):
    installed.open("Shop.java")
    yield installed
    installed.page.screenshot(path=tmp_path / "last.png")
    installed.close_all()


def servers(code):
    """The processes of this window's private environment."""
    listed = subprocess.run(["ps", "-ww", "-eo", "pid,args"], capture_output=True, text=True, check=True).stdout
    return [int(line.split()[0]) for line in listed.splitlines() if str(code.data) in line and "j2cs serve" in line]


def test_the_first_run_ends_in_a_hover_whatever_the_workspace_chose(code):
    code.go_to(*SUBSTRING)
    expect(code.hover(CALL)).to_contain_text("Differs:")
    assert str(code.folder) not in code.log()
    assert len(list(code.data.glob("User/globalStorage/j2cs.j2cs/env-*"))) == 1


@pytest.mark.parametrize(
    ("at", "title", "expected"),
    [
        (SUBSTRING, "Translate API to C#", CALL),
        ((4, 13), "Translate method to C#", "string Cut("),
        ((9, 27), "Translate API to C# as Regex.Split", "Regex.Split("),
    ],
)
def test_a_translation_opens_beside_the_java(code, at, title, expected):
    code.go_to(*at)
    code.act(title, expected, column=2)
    code.expect_text("name.substring(start, end)", column=1)


def test_a_selection_is_translated_and_copied(code):
    code.go_to(5, 9)
    code.keys.press("Shift+End")
    code.run("j2cs: Copy as C#")
    until(lambda: code.clipboard() == "names.Add(name);")
    code.act("Translate selection to C#", "names.Add(name);", column=2)


def test_the_csharp_goes_in_a_comment(code):
    code.go_to(*SUBSTRING)
    code.act("Insert C# for this API as a comment", f"// C#: {CALL}")


def test_java_is_pasted_as_csharp(code):
    code.open("Till.cs", CSHARP.replace("JAVA", ""))
    code.go_to(5, 9)
    code.copy("names.add(new StringBuilder(code).toString());")
    code.run("j2cs: Paste Java as C#")
    code.expect_text("names.Add(new StringBuilder(code).ToString());")
    code.expect_text("using System.Text;")


def test_java_in_a_csharp_file_is_replaced(code):
    code.open("Desk.cs", CSHARP.replace("JAVA", "names.add(code);"))
    code.go_to(5, 9)
    code.keys.press("Shift+End")
    code.act("Translate Java to C#", "names.Add(code);")


def test_a_question_inserts_its_call_and_one_undo_takes_it_out(code, tmp_path):
    code.open("Ask.cs", CSHARP.replace("JAVA", ""))
    code.go_to(5, 9)
    code.ask("j2cs: Ask for an API", "?!", "Nothing fits")
    code.keys.press("Escape")
    code.ask("j2cs: Ask for an API", "delete a file", "File.Delete(string path)")
    code.page.screenshot(path=tmp_path / "picker.png")
    code.keys.press("Enter")
    code.expect_text("File.Delete(path)")
    code.expect_text("using System.IO;")
    code.keys.press("Control+z")
    expect(code.editor()).not_to_contain_text(re.compile("using|Delete"))
    code.keys.press("Escape")
    code.ask("j2cs: Ask for an API", "delete a file", "File.Delete(string path)")
    code.keys.press("Enter")
    code.expect_text("File.Delete(path)")
    code.keys.insert_text("code")
    code.expect_text("File.Delete(code)")


def test_the_workspace_is_asked_and_a_row_leads_to_its_declaration(code, tmp_path):
    (code.folder / "Post.cs").write_text("public class Post\n{\n/// Sends $(zap) mail.\npublic void Go() {}\n}")
    box = code.ask("j2cs: Ask This Workspace's Code", "send an email", "Post.Go()")
    expect(box).to_contain_text("Sends $(zap) mail.")
    code.page.screenshot(path=tmp_path / "picker.png")
    box.locator(".monaco-list-row.focused").get_by_label("Go to the Declaration").click()
    expect(code.page.locator(".statusbar")).to_contain_text("Ln 4, Col 13")


def test_a_file_is_translated_into_the_output_folder(code):
    code.run("j2cs: Translate File to C#")
    code.expect_text(CALL, column=2)
    assert CALL in (code.folder / "csharp/Shop.cs").read_text()


def test_the_report_opens_and_leads_to_the_java(code, tmp_path):
    code.close_all()
    code.run("j2cs: Open Porting Report")
    report = code.page.frame_locator("iframe.webview").frame_locator("#active-frame")
    expect(report.locator("body")).to_contain_text("String.substring")
    code.page.screenshot(path=tmp_path / "report.png")
    report.locator("#apis-table .opens", has_text="String.substring").click()
    report.get_by_role("button", name="Shop.java:6").click()
    code.expect_text("name.substring(start, end)", column=2)
    expect(code.page.locator(".statusbar")).to_contain_text("Ln 6, Col 1")


def test_a_selected_model_is_in_use_without_a_restart(code, home, tmp_path):
    models = home / ".local/share/j2cs/models"
    models.mkdir(parents=True)
    shutil.copy(shipped("default.j2cs"), models / "mine.j2cs")
    before, rows = until(lambda: servers(code)), code.page.locator(".quick-input-widget .monaco-list-row")
    code.run("j2cs: Select Model")
    expect(rows.filter(has_text="in use")).to_contain_text("default")
    code.page.screenshot(path=tmp_path / "models.png")
    rows.filter(has_text="mine").click()

    def is_in_use():
        code.run("j2cs: Select Model")
        return "mine" in rows.filter(has_text="in use").inner_text()

    until(is_in_use)
    assert servers(code) == before


def test_the_preview_follows_edits(code):
    code.run("j2cs: Open C# Preview to the Side")
    code.expect_text(CALL, column=2)
    code.go_to(5, 9)
    code.keys.insert_text("names.clear(); ")
    code.expect_text("names.Clear();", column=2)


def test_the_example_opens_unsaved_and_has_hovers(code):
    code.run("j2cs: Open an Example")
    code.expect_text("class WordCount")
    code.go_to(19, 10)
    code.hover("using System.Text;")


def test_inlay_hints_toggle_without_a_restart(code):
    before = until(lambda: servers(code))
    code.expect_text("names.add(name)")
    code.run("j2cs: Toggle Inlay Hints")
    code.expect_text("names.add→Add")
    code.run("j2cs: Toggle Inlay Hints")
    code.expect_text("names.add(name)")
    assert servers(code) == before


def test_a_killed_server_comes_back_and_a_restart_leaves_one(code):
    code.go_to(*ADD)
    code.hover("names.Add(name)")
    [killed] = servers(code)
    os.kill(killed, signal.SIGKILL)
    code.go_to(*SUBSTRING)
    code.hover(CALL)
    [revived] = servers(code)
    code.run("j2cs: Restart Server")
    until(lambda: len(now := servers(code)) == 1 and now != [revived])
    code.hover(CALL)


def test_a_trusted_workspace_chooses_the_program_and_a_wrong_one_is_explained(code):
    code.trust()
    code.notification("own-path did not start")
    program = Path(sys.executable).with_name("j2cs")
    code.configure({"j2cs.path": str(program)}, "Workspace")
    until(lambda: f"Starting {program}" in code.log())
    code.open("Shop.java")
    code.go_to(*SUBSTRING)
    code.hover(CALL)

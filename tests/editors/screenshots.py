"""`make screenshots`: each feature, light and dark, in build/screenshots. The manual's go to docs/images."""

import shutil
from pathlib import Path

import pytest

from .workbench import until

ROOT = Path(__file__).parents[2]
IN_THE_MANUAL = {"ask-light", "hover-dark", "hover-light", "actions-light", "inlay-hints-light"}
THEMES = {"light": "Light Modern", "dark": "Dark Modern"}
LOOK = {
    "editor.fontSize": 14,
    "editor.lightbulb.enabled": "off",
    "editor.hover.above": False,
    "editor.scrollBeyondLastLine": False,
    "editor.matchBrackets": "never",
    "editor.occurrencesHighlight": "off",
    "editor.renderLineHighlight": "none",
    "workbench.activityBar.location": "hidden",
}
JAVA = """import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

public final class Tags {
    private final List<String> seen = new ArrayList<>();

    public List<String> firstFew() {
        return seen.stream()
            .skip(1)
            .distinct()
            .limit(3)
            .collect(Collectors.toList());
    }

    public String next(String line) {
        int start = line.indexOf('<') + 1;
        int end = line.lastIndexOf('>');
        seen.add(line);
        return line.substring(start, end);
    }
}
"""
RARE = """class Rare {
    Object parts = "a,b".split(",");
    Object cause(java.net.NetworkInterface card) {
        return card.getHardwareAddress();
    }
    Object line(javax.sound.midi.Track track) {
        return track.ticks();
    }
}
"""
CSHARP = "class Till\n{\n    string Run(List<string> names, string code)\n    {\n        \n    }\n}\n"


@pytest.fixture(scope="module")
def pixel_ratio():
    return 2


def test_take_screenshots(window, stock_index):
    theme = None

    def take(name):
        path = ROOT / f"build/screenshots/{name}-{theme}.png"
        window.page.mouse.move(400, 10)
        window.page.wait_for_timeout(1500)  # for colours and layout to settle
        window.page.screenshot(path=path)
        if path.stem in IN_THE_MANUAL:
            shutil.copy(path, ROOT / "docs/images")

    def dress(chosen):
        nonlocal theme
        theme = chosen
        window.configure(LOOK | {"workbench.colorTheme": THEMES[theme]})
        window.page.locator(".monaco-workbench.vs" + "-dark" * (theme == "dark")).wait_for()

    window.configure({}, "Workspace")
    window.trust()
    window.run("View: Close All Editors")
    window.run("View: Toggle Primary Side Bar Visibility")
    window.open("Tags.java", JAVA)
    for chosen in reversed(THEMES):
        dress(chosen)
        window.run("j2cs: Restart Server")
        window.notification("needs to install")
        take("first-run")
    window.answer("needs to install", "Install")
    window.notification("Check your network")
    take("no-network")
    stock_index()
    window.answer("Check your network", "Retry")
    window.notification("downloading dependencies")
    take("installing")
    until(lambda: "Starting " in window.log())
    for chosen in THEMES:
        if theme != chosen:
            dress(chosen)
        window.close_all()
        window.open("Tags.java")
        window.run("j2cs: Open C# Preview to the Side")
        window.expect_text("Substring", column=2)
        window.go_to(20, 21)
        window.hover("Differs")
        take("hover")
        window.close_all()
        window.open("Tags.java")
        window.go_to(20, 21)
        window.offered("Translate API")
        take("actions")
        window.act("Insert C# for this API as a comment", "// C#:")
        window.go_to(8, 26)
        window.act("Translate method to C#", "FirstFew", column=2)
        take("translations")
        window.close_all()
        window.open("Tags.java")
        window.run("j2cs: Toggle Inlay Hints")
        window.expect_text("Substring")
        take("inlay-hints")
        window.page.locator("#status\\.languageStatus").click()
        take("status")
        window.run("j2cs: Toggle Inlay Hints")
        window.open("Rare.java", RARE)
        for name, at in {"helper": (2, 27), "learned": (4, 22), "rare": (7, 23)}.items():
            window.go_to(*at)
            window.hover("")
            take(f"hover-{name}")
        window.run("j2cs: Copy as C#")
        window.notification("Copied as C#")
        window.open("Till.cs", CSHARP)
        window.go_to(5, 9)
        window.copy("if (names.isEmpty()) {\n  names.add(code);\n}\nreturn new StringBuilder(code).toString();")
        window.run("j2cs: Paste Java as C#")
        window.expect_text("names.Add")
        take("copy-and-paste")
        window.run("Notifications: Clear All Notifications")
        window.ask("j2cs: Ask for an API", "read a file line by line", "Line")
        take("ask")
        window.close_all()
        window.run("Welcome: Open Walkthrough...")
        window.page.locator(".quick-input-widget .monaco-list-row", has_text="From Java to C#").click()
        window.page.get_by_text("Hover a Java API").first.wait_for()
        take("walkthrough")

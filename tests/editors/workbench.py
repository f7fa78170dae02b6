"""VS Code in a browser, driven by keys and clicks as a user would."""

import json
import re
import time

from playwright.sync_api import TimeoutError as NotYet
from playwright.sync_api import expect

PATIENCE = 90  # seconds
QUIET_WINDOW = {
    "workbench.startupEditor": "none",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "workbench.welcomePage.walkthroughs.openOnInstall": False,
    "workbench.layoutControl.enabled": False,
    "workbench.tips.enabled": False,
    "workbench.editor.useModal": "off",
    "json.schemaDownload.enable": False,
    "workbench.reduceMotion": "on",
    "window.commandCenter": False,
    "chat.disableAIFeatures": True,
    "editor.minimap.enabled": False,
    "editor.cursorBlinking": "solid",
    "editor.stickyScroll.enabled": False,
    "breadcrumbs.enabled": False,
    "extensions.ignoreRecommendations": True,
    "files.autoSave": "off",
    "files.hotExit": "off",
    "git.enabled": False,
    "security.workspace.trust.startupPrompt": "never",
    "security.workspace.trust.banner": "never",
}

expect.set_options(timeout=PATIENCE * 1000)


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)
    return result


def appears(locator, seconds=2):
    try:
        locator.first.wait_for(timeout=seconds * 1000)
    except NotYet:
        return False
    return True


def words(text):
    """Matches an editor's text, whose spaces do not break."""
    return re.compile(r"\s+".join(re.escape(word).replace("/", r"\/") for word in text.split()))


class Workbench:
    def __init__(self, page, folder, data):
        self.page = page
        self.keys = page.keyboard
        self.folder = folder
        self.data = data

    def configure(self, settings, scope="User"):
        """Replaces the settings, in the editor, which may not be watching their file."""
        self.run(f"Preferences: Open {scope} Settings (JSON)")
        editor = self.page.locator('.monaco-editor.focused[data-uri$="settings.json"]')
        expect(editor).to_be_visible()
        self.copy(json.dumps(QUIET_WINDOW | settings if scope == "User" else settings))
        self.keys.press("Control+a")
        self.keys.press("Control+v")
        expect(self.page.locator(".tab.dirty", has_text="settings.json")).to_be_visible()
        self.keys.press("Control+s")
        expect(self.page.locator(".tab.dirty", has_text="settings.json")).to_be_hidden()
        self.run("View: Revert and Close Editor")

    def trust(self):
        self.page.get_by_role("button", name="Restricted Mode").click()
        self.page.get_by_role("button", name="Trust", exact=True).click()
        expect(self.page.locator(".statusbar")).not_to_contain_text("Restricted Mode")
        self.keys.press("Escape")

    def pick(self, shortcut, text, row):
        box = self.page.locator(".quick-input-widget")

        def is_offered():
            self.keys.press(shortcut)
            if not appears(box.locator("input:focus")):
                return False
            box.locator("input:focus").fill(text)
            return appears(box.locator(".monaco-list-row.focused", has_text=row))

        until(is_offered)
        self.keys.press("Enter")

    def run(self, command):
        self.pick("F1", f">{command}", command)

    def ask(self, command, question, row):
        """Leaves the picker open, on the row."""
        self.run(command)
        box = self.page.locator(".quick-input-widget")
        expect(box.locator(".quick-input-title")).to_contain_text("Ask")
        self.keys.type(question, delay=20)
        expect(box.locator(".monaco-list-row.focused")).to_contain_text(row)
        return box

    def open(self, name, text=None):
        if text is not None:
            (self.folder / name).write_text(text)
        self.pick("F1", str(self.folder / name), name)
        expect(self.page.locator(f'.monaco-editor.focused[data-uri$="{name}"]')).to_be_visible()

    def close_all(self):
        self.keys.press("Escape")
        tabs = self.page.locator(".tabs-container .tab")
        while count := tabs.count():
            self.run("View: Revert and Close Editor")
            expect(tabs).to_have_count(count - 1)

    def go_to(self, line, column):
        self.pick("F1", f":{line}:{column}", f"line {line}")
        expect(self.page.locator(".statusbar")).to_contain_text(f"Ln {line}, Col {column}")

    def editor(self, column=1):
        return self.page.locator(".editor-group-container").nth(column - 1).locator(".view-lines").first

    def expect_text(self, text, column=1):
        """Within one line: after an edit the page does not hold the lines in order."""
        expect(self.editor(column)).to_contain_text(words(text))

    def hover(self, text):
        shown = self.page.locator(".monaco-hover:visible", has_text=words(text))

        def is_shown():
            self.keys.press("Escape")
            self.keys.press("Control+k")
            self.keys.press("Control+i")
            return appears(shown)

        until(is_shown)
        return shown

    def offered(self, title):
        rows = self.page.locator(".action-widget .monaco-list-row")

        def is_offered():
            if rows.count():
                self.keys.press("Escape")
            self.keys.press("Control+.")
            return appears(rows.filter(has_text=title))

        until(is_offered)

    def act(self, title, result, column=1):
        """Tries again, since VS Code discards a menu's actions if it lists them anew while the menu is open."""
        focused = self.page.locator(".action-widget .monaco-list-row.focused")

        def is_done():
            self.offered(title)
            until(lambda: focused.inner_text().strip() == title or self.keys.press("ArrowDown"))
            self.keys.press("Enter")
            return appears(self.editor(column).filter(has_text=words(result)), seconds=5)

        until(is_done)

    def notification(self, text):
        shown = self.page.locator(".notification-toast", has_text=text)
        expect(shown).to_be_visible()
        return shown

    def answer(self, text, button):
        self.notification(text).get_by_role("button", name=button, exact=True).click()

    def clipboard(self):
        return self.page.evaluate("navigator.clipboard.readText()")

    def copy(self, text):
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)

    def log(self):
        return "".join(path.read_text() for path in self.data.glob("logs/*/exthost*/j2cs.j2cs/j2cs.log"))

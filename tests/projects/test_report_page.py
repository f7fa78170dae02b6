"""The HTML report in Chromium."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

MARKUP = "</script><img src=x onerror=alert(1)><!--"
FILES = {
    "p/A.java": f'package p;\nclass A {{ String s = "{MARKUP}".substring(1, 2); double d = Math.sqrt(2); }}',
    "q/B.java": "package q;\nclass B { javax.swing.JButton b; double d = Math.sqrt(1) + Math.sqrt(3); }",
    "<b onclick='x'>&amp;/C.java": "class C { }",
    **{f"r/D{n}.java": f"package r; class D{n} {{{chr(10) * n}}}" for n in range(30)},
}


@pytest.fixture(scope="module")
def browser():
    if not (program := shutil.which("chromium")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs chromium")
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"]
        yield playwright.chromium.launch(executable_path=program, args=quiet)


@pytest.fixture
def page(browser, tree, tmp_path):
    path, faults = tmp_path / "report.html", []
    tree.write(FILES).run("report", "--html", path)
    page = browser.new_page()
    for event in ("console", "pageerror", "dialog"):
        page.on(event, lambda fault: faults.append(fault))
    page.on("request", lambda request: request.url == path.as_uri() or faults.append(request))
    page.goto(path.as_uri())
    yield page
    page.close()
    assert faults == []


def column(page, table, number):
    return page.locator(f"#{table}-table tbody td:nth-child({number})").all_text_contents()


def test_sorting_paging_and_filtering(page):
    assert len(column(page, "files", 3)) == 25
    page.click("#files-table th >> text=Lines")
    assert column(page, "files", 3)[:2] == ["30", "29"]
    page.click("#files-table th >> text=Lines")
    page.click("#files >> text=Show all")
    assert [int(lines) for lines in column(page, "files", 3)] == sorted([2, 2, 1, *range(1, 31)])
    page.fill("#apis-search", "MATH sqrt")
    assert (column(page, "apis", 1), column(page, "apis", 4)) == (["Math.sqrt(double a)"], ["3"])
    page.click("#packages-table [data-package=q]")
    page.fill("#apis-search", "sqrt")
    assert (column(page, "apis", 4), len(column(page, "files", 1))) == (["2"], 1)
    page.click("#apis .scope")
    assert column(page, "apis", 4) == ["3"]
    page.click(".legend [data-status=none]")
    assert column(page, "apis", 1) == ["JButton"]
    page.fill("#apis-search", "absent")
    assert page.inner_text("#apis .paging") == "Nothing matches."


def test_source_text_and_file_names_stay_text(page):
    page.click("#apis-table .opens:has-text('substring')")
    assert "A.java:2" in page.inner_text(".details")
    assert MARKUP in page.inner_text(".details")
    page.fill("#files-search", "onclick")
    assert column(page, "files", 2) == ["C.java<b onclick='x'>&amp;"]
    assert page.locator("img, b").count() == 0


def test_dark_and_narrow(page):
    def background():
        return page.evaluate("getComputedStyle(document.body).backgroundColor")

    light = background()
    page.emulate_media(color_scheme="dark")
    assert background() != light
    page.evaluate("document.body.className = 'vscode-light'")
    assert background() == light
    page.set_viewport_size({"width": 340, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 340

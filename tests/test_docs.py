"""The manual names only files, headings and options that exist."""

import re
from pathlib import Path

import click
import pytest

from j2cs.cli import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(set(ROOT.glob("docs/*.md")) - {ROOT / "docs/differences.md"})]

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def options(command):
    own = {name for parameter in command.params for name in parameter.opts}
    return own.union(["--help"], *map(options, getattr(command, "commands", {}).values()))


@each_page
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text("utf-8"))
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


@each_page
def test_benchmarks_exist(page):
    named = re.findall(r"benchmarks/\w+\.\w+", page.read_text("utf-8"))
    assert [path for path in named if not (ROOT / path).exists()] == []


@each_page
def test_commands_have_the_options_shown(page):
    for name, rest in re.findall(
        r"(?m)(?:`|^ +|^\$ |^)j2cs ([a-z-]+) ((?:[^`#\n]* )?\[?--[^`#\n]*)", page.read_text("utf-8")
    ):
        command = main.get_command(click.Context(main), name)
        assert command, name
        assert set(re.findall(r"--[a-z-]+", rest)) <= options(command), name

"""Nothing in a user's file becomes a link, markup or a command to the terminal."""

import random
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from j2cs.lsp.markup import Markdown, notice

ESCAPES = "\x1b]0;title\x07\x9b2J\u202e"
PIECES = [*"`*_~[]()<>#!|&\\-+=:. \n\r", "```", "1.", "a", "[a](command:b)", "<img src=x>", "&lt;", "---", "http://a.b"]
JAVA = 'public class A { /** Checks a password MARK */ public String check() { return Lib.f("MARK").trim(); } }'
TRIM = 'class B { String s = "a".trim(); }'


def parsed(markdown):
    blocks = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(markdown)
    return [token for block in blocks for token in block.children or [block]]


def test_markdown_gives_back_the_same_text():
    chance, write = random.Random(0), Markdown()
    for _ in range(2000):
        text = "".join(chance.choices(PIECES, k=chance.randint(1, 6)))
        if plain := " ".join(text.split()):
            lines = parsed(write.line_break.join([write.text(text), write.text(text), write.code(text)]))[1:-1]
            shown = [(token.type, token.content) for token in lines if token.type != "hardbreak"]
            assert shown == [("text", plain), ("text", plain), ("code_inline", plain)]
            assert [token.type for token in parsed(write.csharp(text))] == ["fence"]


def test_only_a_web_page_is_linked():
    assert "link_open" in [token.type for token in parsed(Markdown().link("docs", "https://a.b/c"))]
    assert "link_open" not in [token.type for token in parsed(Markdown().link("docs", "command:run"))]
    assert not re.search(r"\]\(", notice("`[click](command:run)` is not a parameter"))


@pytest.mark.parametrize(
    "command",
    [
        "lookup String.trim",
        "ask check a password --in .",
        "resolve .",
        "report .",
        "report . --by file",
        "translate . --out out",
        "translate broken/j2cs.recipes",
        "model info nothing\x1b]0;",
    ],
)
def test_no_escape_sequence_reaches_the_terminal(j2cs, write, command):
    recipes = f'type java.lang.String\ntrim() = $this.Trim("{ESCAPES}")\n    differs {ESCAPES}\n'
    write({f"A{ESCAPES}.java": JAVA.replace("MARK", ESCAPES), f"B{ESCAPES}.java": TRIM, f"C{ESCAPES}.java": b"\0"})
    write({"j2cs.recipes": recipes, "broken/j2cs.recipes": f"type java.lang.String\ntrim({ESCAPES}) = 1"})
    output = j2cs(*command.split(" ")).output
    assert "\\u001b" in output
    assert not set(re.sub(r"\x1b\[\d+m", "", output)) & set("\x1b\x07\x9b\u202e")


def test_code_is_escaped_for_a_terminal_alone(j2cs, write, monkeypatch):
    write({"A.java": f'class A {{ /* {ESCAPES} */ int f() {{ return # "{ESCAPES}"; }} }}'})
    monkeypatch.setattr("click.testing._NamedTextIOWrapper.isatty", lambda self: True, raising=False)
    output = j2cs("translate", "A.java").stdout
    assert "class A" in output
    assert not set(output) & set("\x1b\x07\x9b\u202e")


def test_rich_markup_in_a_name_is_shown_as_it_is(j2cs, write):
    write({"[link=x]a[bold]:smile:/[red]B.java": TRIM})
    output = j2cs("report", "[link=x]a[bold]:smile:", "--by", "file").stdout
    assert "[link=x]a[bold]:smile:" in output
    assert "[red]B.java" in output


def test_the_page_gets_no_element_from_a_file(j2cs, write):
    def elements(mark):
        found, parser = [], HTMLParser()
        parser.handle_starttag = lambda tag, attributes: found.append((tag, [name for name, _ in attributes]))
        write({"src/A.java": JAVA.replace("MARK", mark), "src/B.java": TRIM})
        write({"j2cs.recipes": f"type java.lang.String\ntrim() = $this\n    differs {mark}\n"})
        named = Path("src/B.java").rename(f"src/B{mark.replace('/', '')}.java")
        j2cs("report", "src", "--html", "page.html")
        named.unlink()
        parser.feed(Path("page.html").read_text("utf-8"))
        return found

    assert elements("</script><img src=x onerror=f()>' onclick='f()") == elements("plain") != []

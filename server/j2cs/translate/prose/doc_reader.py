"""Reads Javadoc's HTML and tags into blocks of well-formed XML."""

import html
import re
import textwrap
from collections.abc import Collection
from typing import NamedTuple, Protocol

from j2cs.translate.wrapping import MARK

_TOKEN = re.compile(
    r"\{@(?P<inline>\w+)|<(?P<slash>/?)(?P<tag>[a-zA-Z]\w*)(?P<attributes>\s[^<>]*|/)?>|<!--.*?-->"
    r"|\n[ \t]*@(?P<block>[a-z][\w.-]*)|\n(?P<gap>[ \t]*)(?=\n)",
    re.DOTALL,
)
UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_ENTITY = re.compile(r"&#?\w{1,32};")
_ESCAPE = re.compile(r"\\\\|\\u+([0-9a-fA-F]{4})")
_REFERENCE = re.compile(r"\s*([^\s(]*(?:\([^)]*\))?)\s*(.*)", re.DOTALL)
_STYLES = {
    **dict.fromkeys(["code", "tt", "kbd", "samp"], "c"),
    **dict.fromkeys(["b", "strong"], "b"),
    **dict.fromkeys(["i", "em", "var", "cite", "dfn"], "i"),
    **{name: name for name in ("u", "sub", "sup")},
}
_LISTS = {"ul": "bullet", "ol": "number", "dl": "table", "table": "table"}
_HEADINGS = frozenset(f"h{level}" for level in range(1, 7))
_PARAGRAPHS = _HEADINGS | {"p", "div", "blockquote", "center", "hr", "section"}
_IGNORED = frozenset(["span", "font", "small", "big", "abbr", "s", "del", "ins", "tbody", "thead", "tfoot", "caption"])
_KNOWN = _PARAGRAPHS | _IGNORED | {*_STYLES, *_LISTS, "a", "br", "pre", "li", "dt", "dd", "tr", "td", "th", "img"}
_SECTIONS = ("param", "return", "throws", "exception", "see", "since", "author", "deprecated")


class Link(NamedTuple):
    text: str  # plain
    cref: str = ""  # empty if C# has nothing that it could name


class Links(Protocol):
    def __call__(self, reference: str) -> Link: ...


def escaped(text: str) -> str:
    return html.escape(text, quote=False)


class Reader:
    """Turns HTML into blocks of XML: paragraphs, lists and code. It closes whatever the HTML leaves open."""

    def __init__(self, links: Links) -> None:
        self.sections: list[tuple[str, str, list[str]]] = []  # a block tag, the name after it, and its blocks
        self.inherits = False
        self._links = links
        self._text = ""
        self._open: list[str] = []
        self._code: str | None = None  # inside `<pre>`

    def read(self, comment: str) -> None:
        self.sections.append(("", "", []))
        if "\\u" in comment:
            comment = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)) if escape[1] else escape[0], comment)
            comment = comment.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        self._scan("\n" + UNPRINTABLE.sub(" ", comment))
        self._end_block()

    def _scan(self, text: str) -> None:
        position = 0
        while token := _TOKEN.search(text, position):
            self._words(text[position : token.start()])
            position = token.end()
            if token["inline"]:
                end = _closing_brace(text, position)
                self._inline(token["inline"], text[position:end])
                position = end + text.startswith("}", end)
            elif token["tag"] and token["tag"].lower() in _KNOWN and not _is_type_argument(text, token):
                self._html(token["tag"].lower(), bool(token["slash"]), token["attributes"] or "")
            elif token["block"] and (self._code is None or token["block"] in _SECTIONS):
                position += self._section(token["block"], text[position:])
            elif token["gap"] is not None and self._code is None and not self._open:
                self._end_block()
            elif not token[0].startswith("<!--"):
                self._words(token[0])
        self._words(text[position:])

    def _section(self, tag: str, rest: str) -> int:
        """How much of `rest` it has read."""
        self._end_block()
        tag = "throws" if tag == "exception" else tag
        named = re.match(r"\s*([^\s@]+)", rest) if tag in ("param", "throws") else None
        self.sections.append((tag, named[1] if named else "", []))
        if tag == "see" and (link := re.match(r"\s*([\w#](?:(?!\n\s*[@\n]).)*)", rest, re.DOTALL)):
            self._link(link[1])
            return link.end()
        return named.end() if named else 0

    def _words(self, text: str) -> None:
        if "&" in text:
            text = UNPRINTABLE.sub(" ", _ENTITY.sub(lambda entity: html.unescape(entity[0]), text))
        if text:
            self._plain(text)

    def _plain(self, text: str) -> None:
        if self._code is not None:
            self._code += escaped(text)
        else:
            self._markup(escaped(text))

    def _markup(self, xml: str) -> None:
        if self._open and self._open[-1] in ("list", "item"):
            if not xml.strip():
                return
            self._cell("description", starts_item=self._open[-1] == "list")
            xml = xml.lstrip()
        self._text += xml

    def _inline(self, name: str, content: str) -> None:
        if name == "inheritDoc":
            self.inherits = True
        elif name == "snippet" and ":" in content:
            self._start_code()
            self._plain(content.partition(":")[2])
            self._end_code()
        elif name == "literal" or (name == "code" and (self._code is not None or "c" in self._open)):
            self._plain(content.removeprefix(" "))
        elif name in ("code", "systemProperty", "snippet"):
            self._markup(f"<c>{escaped(content.strip())}</c>")
        elif name in ("link", "linkplain", "value"):
            self._link(content)
        elif name == "return":
            self._scan(f"Returns {content.strip()}.")
        else:
            self._scan(content.strip())

    def _link(self, content: str) -> None:
        reference, label = parts.groups() if (parts := _REFERENCE.match(content)) else (content, "")
        link, label = self._links(reference), label.strip()
        if re.match("https?://", reference) and self._code is None:
            self._markup(f'<see href="{html.escape(reference)}"/>' + " " * bool(label))
            self._scan(label)
        elif self._code is not None or (label and not link.cref):
            self._scan(label or html.escape(link.text))
        elif label:
            self._start("see", f' cref="{link.cref}"')
            self._scan(label)
            self._close("see")
        else:
            self._markup(f'<see cref="{link.cref}"/>' if link.cref else f"<c>{escaped(link.text)}</c>")

    def _html(self, tag: str, is_end: bool, attributes: str) -> None:
        if tag == "pre":
            (self._end_code if is_end else self._start_code)()
        elif self._code is not None:
            self._code += "\n" * (tag == "br")
        elif tag in _STYLES or tag == "a":
            self._style(_STYLES.get(tag, "see"), is_end, attributes)
        elif tag == "br":
            self._markup("<br/>" * bool(self._text.strip()))
        elif tag == "img":
            self._words(_attribute(attributes, "alt") or _attribute(attributes, "src"))
        elif tag in _PARAGRAPHS and "list" in self._open:
            self._markup(" ")
        elif tag in _PARAGRAPHS:
            self._end_block()
            if tag in _HEADINGS and not is_end:
                self._start("b")
        elif tag not in _IGNORED:
            self._list(tag, is_end)

    def _style(self, name: str, is_end: bool, attributes: str) -> None:
        address = attributes and " ".join(UNPRINTABLE.sub(" ", html.unescape(_attribute(attributes, "href"))).split())
        if is_end:
            self._close(name, within=("description", "term", "list"))
        elif name != "see":
            self._start(name)
        elif ":" in address:
            self._start(name, ' href="' + escaped(address).replace('"', "&quot;") + '"')

    def _list(self, tag: str, is_end: bool) -> None:
        if tag in _LISTS and is_end:
            self._close("list")
            if not self._open:
                self._end_block()
        elif is_end:
            self._close("item" if tag in ("li", "tr", "dd") else "description" if tag == "td" else "term", ("list",))
        else:
            if "list" not in self._open:
                self._end_block()
            if tag in _LISTS or not self._open:
                self._text += "\n"
                self._start("list", f' type="{_LISTS.get(tag, "bullet")}"')
            if tag == "tr":
                self._item()
            elif tag not in _LISTS:
                self._cell("term" if tag in ("dt", "th") else "description", starts_item=tag in ("li", "dt"))

    def _item(self) -> None:
        while self._open[-1] != "list":
            self._close(self._open[-1])
        self._open.append("item")
        self._text += "\n<item>"

    def _cell(self, name: str, starts_item: bool) -> None:
        while self._open[-1] not in ("list", "item"):
            self._close(self._open[-1])
        if starts_item or self._open[-1] == "list":
            self._item()
        self._open.append(name)
        self._text += f"<{name}>"

    def _start(self, name: str, attributes: str = "") -> None:
        self._markup(f"<{name}{attributes}>")
        self._open.append(name)

    def _close(self, name: str, within: Collection[str] = ()) -> None:
        """With all that was opened after it. Nothing, if one of `within` was."""
        if next((each for each in reversed(self._open) if each == name or each in within), None) != name:
            return
        while True:
            last, kept = self._open.pop(), self._text.rstrip()
            space = "" if last in ("list", "item", "description", "term") else self._text[len(kept) :]
            self._text = kept + "\n" * (last == "list") + f"</{last}>{space}"
            if last == name:
                return

    def _start_code(self) -> None:
        if self._code is None:
            if "list" not in self._open:
                self._end_block()
            self._code = ""

    def _end_code(self) -> None:
        if self._code is not None:
            code, self._code = textwrap.dedent(self._code.expandtabs(4)).strip("\n").rstrip(), None
            lines = "".join(f"{MARK}{line.rstrip()}{MARK}\n" for line in code.split("\n"))
            self._markup(f"\n<code>\n{lines}</code>\n" if code else "")
            if not self._open:
                self._end_block()

    def _end_block(self) -> None:
        self._end_code()
        while self._open:
            self._close(self._open[-1])
        text, self._text = "\n".join(filter(None, map(str.strip, self._text.split("\n")))), ""
        if text := re.sub(f"^{MARK}", "", text, flags=re.MULTILINE) if MARK in text else text:
            self.sections[-1][2].append(text)


def _is_type_argument(text: str, tag: re.Match[str]) -> bool:
    """As in `List<A>`, which is no anchor."""
    name = tag["tag"]
    is_bare = len(name) == 1 and name.isupper() and not (tag["slash"] or tag["attributes"])
    return is_bare and text[tag.start() - 1 : tag.start()].isalnum() and f"</{name}>" not in text


def _attribute(attributes: str, name: str) -> str:
    found = re.search(rf"""\b{name}\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))""", attributes, re.IGNORECASE)
    return found[found.lastindex or 0] if found else ""


def _closing_brace(text: str, start: int) -> int:
    """If there is none, the end of the line."""
    depth = 1
    for brace in re.compile("[{}]").finditer(text, start):
        depth += 1 if brace[0] == "{" else -1
        if not depth:
            return brace.start()
    return f"{text}\n".index("\n", start)

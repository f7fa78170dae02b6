"""Writes a hover as Markdown or as plain text. Whatever is passed in stays text."""

import re
from urllib.parse import quote

_PUNCTUATION = re.compile(r"[\\`*_{}\[\]()<>#!|~&$@]|:(?=\S)|(?<=www)\.")


class PlainText:
    kind = "plaintext"
    line_break = "\n"

    def text(self, words: str) -> str:
        return " ".join(words.split())

    def strong(self, words: str) -> str:
        return self.text(words)

    def code(self, code: str) -> str:
        return " ".join(code.split())

    def link(self, label: str, url: str) -> str:
        return url

    def csharp(self, code: str) -> str:
        return f"{code}\n"


class Markdown(PlainText):
    kind = "markdown"
    line_break = "  \n"

    def text(self, words: str) -> str:
        return _PUNCTUATION.sub(r"\\\g<0>", super().text(words))

    def strong(self, words: str) -> str:
        return f"**{self.text(words)}**"

    def code(self, code: str) -> str:
        fence, padding = _fence(code, 1), " " if "`" in code else ""
        return f"{fence}{padding}{super().code(code)}{padding}{fence}"

    def link(self, label: str, url: str) -> str:
        return f"[{self.text(label)}]({quote(url, safe=':/')})"

    def csharp(self, code: str) -> str:
        fence = _fence(code, 3)
        return f"{fence}csharp\n{code}\n{fence}\n"


def _fence(code: str, shortest: int) -> str:
    return "`" * max([shortest, *(len(run) + 1 for run in re.findall("`+", code))])

"""Writes a hover as Markdown or as plain text. Whatever is passed in stays text."""

import re
from urllib.parse import quote

_PUNCTUATION = re.compile(r"[\\`*_{}\[\]()<>#!|~&$@]|:(?=\S)|(?<=www)\.|^[-+=]", re.IGNORECASE)
_LONGEST_NOTICE = 2000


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
        escaped = _PUNCTUATION.sub(r"\\\g<0>", super().text(words))
        return re.sub(r"^(\d+)\.(?= |$)", r"\1\\.", escaped)  # or it would start a list

    def strong(self, words: str) -> str:
        return f"**{self.text(words)}**"

    def code(self, code: str) -> str:
        fence, padding = _fence(code, 1), " " if "`" in code else ""
        return f"{fence}{padding}{super().code(code)}{padding}{fence}"

    def link(self, label: str, url: str) -> str:
        is_page = url.startswith(("https://", "http://"))
        return f"[{self.text(label)}]({quote(url, safe=':/')})" if is_page else self.code(url)

    def csharp(self, code: str) -> str:
        return self.block(code, "csharp")

    def block(self, code: str, language: str) -> str:
        fence = _fence(code, 3)
        return f"{fence}{language}\n{code}\n{fence}\n"


def notice(message: str) -> str:
    """A message has no escapes, yet VS Code makes a link of `[label](command:name)` in it."""
    return message[:_LONGEST_NOTICE].replace("](", "] (")


def _fence(code: str, shortest: int) -> str:
    return "`" * max([shortest, *(len(run) + 1 for run in re.findall("`+", code))])

"""Reads the `///` kind of Javadoc."""

import re

from j2cs.translate.prose.doc_reader import UNPRINTABLE

_MARKDOWN_LINK = re.compile(r"(?<![\w\]])(?:\[([^\[\]]+)\])?\[([\w.$/]*(?:#[\w$]+(?:\([^()]*\))?)?)\](?![(\[])")


def from_markdown(text: str) -> str:
    """As the `/** */` kind would say it."""
    from markdown_it import MarkdownIt

    kept: list[str] = []

    def keep(tag: str) -> str:
        kept.append(tag)
        return f"\x01{len(kept) - 1}\x02"

    def protected(match: re.Match[str]) -> str:
        if match["code"]:
            return match[0]
        if match["tag"]:
            return "\n\n" * (match["tag"][0] != "{") + keep(match["tag"]) + " " * (match["tag"][0] != "{")
        link = _MARKDOWN_LINK.fullmatch(match[0].replace(r"\[\]", "\x03"))
        if link is None or not re.search("[A-Z#]", link[2]):
            return match[0]
        label = re.sub("`(.*?)`", r"{@code \1}", link[1] or "")
        return keep(f"{{@link {link[2]} {label}}}".replace("\x03", "[]"))

    pattern = (
        r"(?P<code>^ *```.*?^ *```|`[^`\n]+`|^    [^\n]*\[[^\n]*)"
        r"|(?P<tag>\{@(?:[^{}]|\{[^{}]*\})*\}|^@(?:param\s+\S+|throws\s+\S+|see\s+[\w.#]+(?:\([^)]*\))?|[a-z]\w*))"
        r"|(?:\[(?:\\.|[^\[\]])+\]){1,2}(?!\()"
    )
    text = re.sub(pattern, protected, UNPRINTABLE.sub(" ", text), flags=re.DOTALL | re.MULTILINE)
    rendered = MarkdownIt("commonmark").enable("table").render(text)
    rendered = re.sub("[{@]", lambda sign: f"&#{ord(sign[0])};", rendered)
    return re.sub("\x01(\\d+)\x02", lambda at: "\n" * (kept[int(at[1])][0] == "@") + kept[int(at[1])], rendered)

"""Documentation comments as plain text."""

import html
import re

from tree_sitter import Node

from j2cs.syntax.parsing import text_of

_ENOUGH = 1200  # characters of a comment; some run for pages
_MARGIN = re.compile(r"^[ \t]*(?:\*+|///)", re.MULTILINE)
_BLOCK_TAG = re.compile(r"^\s*@(?=[a-z])", re.MULTILINE)
_BALANCED = r"(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*"
_INLINE_TAG = re.compile(rf"\{{@(\w+)\s*({_BALANCED})\}}")
_REFERENCE = re.compile(r"([^\s(]*)(?:\([^)]*\))?\s*(.*)", re.DOTALL)
_PACKAGE = re.compile(r"^(?:[\w.]+/)?(?:[a-z]\w*\.)+(?=[A-Z])")
_MARKDOWN_LINK = re.compile(r"\[([^\[\]]+)\](\([^()]*\)|\[[^\]]*\])?")
_MARKDOWN_CODE = re.compile(r"`([^`]+)`")
_EMPHASIS = re.compile(r"(?<!\w)(\*{1,2}|_{1,2})(?=\S)(.+?)(?<=\S)\1(?!\w)")
_PARAGRAPH = re.compile(r"</?(?:p|h\d|pre|[uod]l|table|div|blockquote|hr)\b[^>]*>", re.IGNORECASE)
_HTML = re.compile(r"<!--.*?-->|</?[a-zA-Z][^<>]*>", re.DOTALL)
_EXAMPLE = re.compile(r"<pre\b.*?</pre>|```.*?```", re.DOTALL | re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<!\be\.g)(?<!\bi\.e)(?<!\bvs)(?<!\.\.)\.(?=\s)")


def doc_comment(declaration: Node) -> str:
    """The `/** */` comment or the `///` lines before a declaration."""
    lines: list[str] = []
    node = declaration.prev_sibling
    while node is not None and node.is_extra:
        text = text_of(node)
        if text.startswith("///"):
            lines.append(text)
        elif lines:
            break
        elif text.startswith("/**"):
            return text
        node = node.prev_sibling
    return "\n".join(reversed(lines))


def first_sentence(comment: str) -> str:
    """Plain text. Empty if the comment leaves its summary to an overridden member."""
    text = _MARGIN.sub("", comment.removeprefix("/**").removesuffix("*/"))
    description, *tags = _BLOCK_TAG.split(text)
    if description.lstrip().startswith("{@inheritDoc"):
        return ""
    if not description.strip():
        description = next((f"Returns{tag.removeprefix('return')}" for tag in tags if tag.startswith("return")), "")
    description = description[:_ENOUGH].strip()
    if comment.startswith("///"):
        description = _without_markdown(description)
    paragraphs = (_HTML.sub("", part) for part in _PARAGRAPH.split(_INLINE_TAG.sub(_inline_text, description)))
    text = " ".join(html.unescape(next((part for part in paragraphs if part.strip()), "")).split())
    end = _SENTENCE_END.search(text)
    return text[: end.end()] if end else text


def whole_text(comment: str) -> str:
    """The words of a comment, with what it says of the parameters and the result, and without its examples."""
    description, *tags = _BLOCK_TAG.split(_MARGIN.sub("", comment.removeprefix("/**").removesuffix("*/")))
    said = [tag.partition(" ")[2] for tag in tags if tag.startswith(("param", "return"))]
    text = " ".join([_EXAMPLE.sub(" ", description)[:_ENOUGH], *said])
    return " ".join(html.unescape(_HTML.sub(" ", _INLINE_TAG.sub(_inline_text, text))).split())


def _inline_text(tag: re.Match[str]) -> str:
    name, content = tag[1], tag[2].strip()
    if name in ("code", "literal", "systemProperty"):
        return html.escape(content)
    if name in ("snippet", "inheritDoc", "docRoot"):
        return ""
    content = _INLINE_TAG.sub(_inline_text, content)
    if name in ("link", "linkplain", "value"):
        return _link_text(content)
    if name == "index":
        return content.split('"')[1] if content.startswith('"') else content.partition(" ")[0]
    return f"Returns {content.removesuffix('.')}. " if name == "return" else content


def _link_text(link: str) -> str:
    target, label = match.groups() if (match := _REFERENCE.match(link)) else (link, "")
    return label or _PACKAGE.sub("", target).replace("#", ".").strip(".")


def _without_markdown(text: str) -> str:
    text = _MARKDOWN_CODE.sub(lambda code: html.escape(code[1]).replace("[", "&#91;"), re.split(r"\n\s*\n", text)[0])
    text = _MARKDOWN_LINK.sub(lambda link: link[1] if link[2] else _link_text(link[1]), text)
    return _EMPHASIS.sub(r"\2", text)

"""Javadoc as XML documentation: its summary, its remarks and the other elements."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from j2cs.translate.prose.doc_reader import Links, Reader, escaped

_SENTENCE_END = re.compile(r"(?<!\be\.g)(?<!\bi\.e)(?<!\bvs)(?<!\.\.)\.\s+(?=[A-Z<])")
_LABELS = {"apiNote": "API note", "implNote": "Implementation note", "implSpec": "Implementation requirements"}
_LONGEST_SUMMARY = 320
_SHORT_ELEMENT = 108


class Subject(NamedTuple):
    """What the C# declares."""

    parameters: Mapping[str, str]  # by their Java names
    type_parameters: Collection[str]
    is_property: bool


def xml_lines(comments: Sequence[str], subject: Subject, links: Links) -> list[str]:
    """`comments` have no margins. The first describes the subject, and the others only add remarks."""
    reader = Reader(links)
    for comment in comments:
        reader.read(comment)
    text = "\n".join(_elements(reader, subject, links))

    def reference(code: re.Match[str]) -> str:
        if code[1] in subject.parameters:
            return f'<paramref name="{subject.parameters[code[1]]}"/>'
        if code[1] in subject.type_parameters:
            return f'<typeparamref name="{code[1]}"/>'
        return f'<see langword="{code[1]}"/>' if code[1] in ("null", "true", "false") else code[0]

    return re.sub(r"<c>(\w+)</c>", reference, text).split("\n") if text else []


def _elements(reader: Reader, subject: Subject, links: Links) -> Iterator[str]:
    prose = [block for tag, _, blocks in reader.sections if not tag for block in blocks]
    elements: dict[str, list[str]] = {key: [] for key in ("typeparam", "param", "returns", "exception", "seealso")}
    notes: list[str] = []
    seen: set[tuple[str, str]] = set()
    for tag, name, blocks in reader.sections:
        is_new = (tag, name) not in seen
        seen.add((tag, name))
        if not tag or (not blocks and tag in ("param", "return")):
            continue
        if tag == "param" and is_new and name in subject.parameters:
            elements["param"].append(_element(f'param name="{subject.parameters[name]}"', blocks))
        elif tag == "param" and is_new and name.strip("<>") in subject.type_parameters:
            elements["typeparam"].append(_element(f'typeparam name="{name.strip("<>")}"', blocks))
        elif tag == "return" and is_new and subject.is_property and not reader.sections[0][2]:
            prose = [blocks[0][0].upper() + blocks[0][1:] + "." * blocks[0][-1].isalnum(), *blocks[1:], *prose]
        elif tag == "return" and is_new:
            elements["returns"].append(_element("value" if subject.is_property else "returns", blocks))
        elif tag == "throws" and (link := links(name)).cref:
            elements["exception"].append(_element(f'exception cref="{link.cref}"', blocks))
        elif (
            tag == "see"
            and len(blocks) == 1
            and re.fullmatch(r"<see [^>]*(?:/>|>(?:(?!<see).)*</see>)", blocks[0], re.S)
        ):
            elements["seealso"].append(re.sub(r"(</?)see\b", r"\1seealso", blocks[0]))
        else:
            label = "" if tag == "param" else _LABELS.get(tag, tag.capitalize())
            label = " ".join(filter(None, [label, name and f"<c>{escaped(name)}</c>"]))
            is_joined = bool(blocks) and not _is_block(blocks[0])
            notes += [f"{label}: {blocks[0]}", *blocks[1:]] if is_joined else [label + ":" * bool(blocks), *blocks]
    if reader.inherits:
        yield "<inheritdoc/>"
    elif prose and not _is_block(prose[0]):
        summary, *rest = _first_sentence(prose[0])
        prose = [*rest, *prose[1:]]
        yield f"<summary>\n{summary}\n</summary>"
    if prose or notes:
        yield f"<remarks>\n{_paragraphs([*prose, *notes])}\n</remarks>"
    yield from (element for group in elements.values() for element in group)


def _first_sentence(paragraph: str) -> list[str]:
    """And the rest, unless the whole is short."""
    for end in _SENTENCE_END.finditer(paragraph) if len(paragraph) > _LONGEST_SUMMARY else ():
        first = paragraph[: end.start() + 1]
        if first.count("<") == 2 * first.count("</") + first.count("/>") and first.count("<") == first.count(">"):
            return [first, paragraph[end.end() :]]
    return [paragraph]


def _is_block(text: str) -> bool:
    return text.startswith(("<code>", "<list"))


def _paragraphs(blocks: Sequence[str]) -> str:
    if len(blocks) == 1:
        return blocks[0]
    return "\n".join(block if _is_block(block) else _element("para", [block], keeps_lines=True) for block in blocks)


def _element(head: str, blocks: Sequence[str], keeps_lines: bool = False) -> str:
    text, end = _paragraphs(blocks), f"</{head.partition(' ')[0]}>"
    if len(blocks) <= 1 and not _is_block(text):
        joined = text.replace("\n", " ")
        if len(head) + len(joined) + len(end) <= _SHORT_ELEMENT:
            return f"<{head}>{joined}{end}"
        text = text if keeps_lines else joined
    return f"<{head}>\n{text}\n{end}"

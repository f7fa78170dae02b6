"""Writes docs/differences.md from the recipes: `python -m j2cs.recipes.differences`."""

import sys

from j2cs.catalog import java
from j2cs.mapping.bundle import Bundle
from j2cs.recipes.answers import recipe_answer
from j2cs.recipes.book import RecipeBook
from j2cs.recipes.entries import Entry

_PREFACE = """# Behaviour differences

Where the obvious .NET API does not do what the Java one does. The translation makes up for each difference unless the
sentence says otherwise. [Translation](translation.md) has the decisions that hold everywhere. `make docs` writes this
page from the recipes.
"""


def differences_page(book: RecipeBook) -> str:
    sections = [_PREFACE]
    for type_id in sorted(book.type_ids()):
        entries = [entry for section in book.sections() if section.name == type_id for entry in section.entries]
        rows: dict[tuple[str, str], dict[str, None]] = {}
        for entry in (entry for entry in entries if entry.first("differs")):
            rows.setdefault((_dotnet_name(book, entry), entry.first("differs")), {})[_java_name(entry)] = None
        if rows:
            lines = [
                f"| {', '.join(names)} | {dotnet} | {_cell(sentence)} |" for (dotnet, sentence), names in rows.items()
            ]
            sections.append(
                "\n".join([f"## {type_id}\n", "| Java | .NET | difference |", "| --- | --- | --- |", *lines, ""])
            )
    return "\n".join(sections)


def _java_name(entry: Entry) -> str:
    return "the type" if entry.kind == "type" else "`new`" if entry.name == java.CONSTRUCTOR else f"`{entry.name}`"


def _dotnet_name(book: RecipeBook, entry: Entry) -> str:
    suggestions = recipe_answer(book, entry, entry.owner).suggestions if entry.template not in ("", "none") else ()
    return f"`{_cell(suggestions[0].signature.partition('(')[0], is_code=True)}`" if suggestions else ""


def _cell(text: str, is_code: bool = False) -> str:
    return (text if is_code else text.replace("\\", "\\\\").replace("<", "\\<").replace("*", "\\*")).replace("|", "\\|")


if __name__ == "__main__":
    bundle = Bundle()
    sys.stdout.buffer.write(differences_page(RecipeBook(bundle.java, bundle.dotnet)).encode())

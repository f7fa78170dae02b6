"""Opens the recipes that apply to a source file or folder."""

from collections.abc import Sequence
from pathlib import Path

from j2cs.errors import UserError
from j2cs.mapping.bundle import Bundle
from j2cs.recipes.book import RecipeBook, project_files
from j2cs.recipes.validation import mistakes


def open_recipes(bundle: Bundle, source: Path, chosen: Sequence[Path] = ()) -> RecipeBook:
    """Raises on any mistake in the project's own, since skipping a recipe would change the output unseen."""
    own = [*project_files(source), *chosen]
    book = RecipeBook(bundle.java, bundle.dotnet, own)
    found = (
        [str(error) for section in book.sections() if not section.is_shipped for error in mistakes(book, section)]
        if own
        else []
    )
    if found:
        raise UserError("\n".join(found))
    return book

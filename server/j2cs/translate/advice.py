"""All that j2cs can say of the Java API at a cursor."""

from collections.abc import Iterator
from functools import cached_property

from j2cs.catalog.uses import Use, use_touching
from j2cs.java.compilation import Attributed
from j2cs.mapping.answers import Answer, Suggestion
from j2cs.mapping.model import Model
from j2cs.recipes.answers import recipe_answer
from j2cs.recipes.book import RecipeBook
from j2cs.recipes.entries import Entry
from j2cs.translate.calls import recipe_at
from j2cs.translate.context import EXPRESSIONS, Translator
from j2cs.translate.fragments import node_at, translate_use, use_around
from j2cs.translate.printer import Printed

_SHOWN = 3


class Advice:
    def __init__(self, book: RecipeBook, model: Model, file: Attributed, use: Use) -> None:
        self.book = book
        self.use = use
        self._model = model
        self._file = file
        self.node = use_around(node_at(file.parsed, use.start, use.end))

    @cached_property
    def answer(self) -> Answer:
        recipe = _recipe_of(self.book, self._file, self.use)
        if recipe and not recipe.first("learned"):
            return recipe_answer(self.book, recipe, self.use.api)
        return self._model.answer(self.use.api, _SHOWN)

    @property
    def has_code(self) -> bool:
        """Whether a recipe, written or learned from a port, gives the C# for this use."""
        if self.use.api.partition("#")[0] not in self._file.scope.table.catalog:
            return False  # the project's own class, which is translated as such
        is_type = self.use.kind == "type"
        return bool(self.book.type_recipe(self.use.api) if is_type else _recipe_of(self.book, self._file, self.use))

    @property
    def is_translatable(self) -> bool:
        """Whether there is an expression or a type here that is known well enough."""
        is_code = self.node.type in EXPRESSIONS or self.use.kind == "type"
        is_settled = self.use.exact or self.answer.recipe
        return is_code and is_settled and self.use.kind not in ("override", "foreign") and self.node.type != "super"

    def translation(self, abridged: bool = False, chosen: Suggestion | None = None) -> Printed | None:
        """The use in C#, with the user's own operands."""
        translator = Translator(self.book, self._model, self._file)
        return translate_use(translator, self.node, abridged, chosen) if self.is_translatable else None


def advice_at(book: RecipeBook, model: Model, file: Attributed, offset: int) -> Advice | None:
    use = use_touching(file.uses, offset)
    return Advice(book, model, file, use) if use else None


def differences(book: RecipeBook, file: Attributed) -> Iterator[tuple[Use, str]]:
    """The uses of members whose obvious equivalent behaves differently, and how."""
    for use in file.uses:
        if use.kind != "type" and (recipe := _recipe_of(book, file, use)) and recipe.first("differs"):
            yield use, recipe.first("differs")


def _recipe_of(book: RecipeBook, file: Attributed, use: Use) -> Entry | None:
    """For this receiver, whose type may have a recipe of its own."""
    name = node_at(file.parsed, use.start, use.end).id
    selection = file.facts.selections.get(name)
    if selection is None or not (
        selection.member.id == use.api or (name in file.facts.applications and book.is_loose(selection.member))
    ):
        return book.for_id(use.api) if use.exact else None
    match = recipe_at(book, file.scope.table, selection.member, file.facts.inference.solve(selection.site))
    return match.recipe if match else None

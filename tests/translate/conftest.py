import pytest

from j2cs.mapping.model import Model
from j2cs.recipes.book import RecipeBook
from j2cs.translate.batch import translate_snippet


@pytest.fixture(scope="session")
def translate(bundle):
    book, model = RecipeBook(bundle.java, bundle.dotnet), Model(bundle)
    return lambda source: translate_snippet(book, model, source).printed

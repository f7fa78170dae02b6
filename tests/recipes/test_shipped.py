import os
from pathlib import Path

import pytest
from click.testing import CliRunner

from j2cs.catalog.declarations import EXTENSION
from j2cs.cli import main
from j2cs.locations import shipped
from j2cs.recipes.book import RecipeBook
from j2cs.recipes.differences import differences_page


def test_every_recipe_behaves_as_java_does(java_home, dotnet_root):
    stand_in = str(Path(__file__).parents[1] / "xunit")
    result = CliRunner().invoke(main, ["check-recipes", "--csharp", stand_in], catch_exceptions=False)
    assert result.exit_code == 0, result.stdout
    if "Skipped" in result.stdout:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(result.stdout)


def test_the_recipes_for_decimal_behave_as_java_does(java_home, dotnet_root):
    choice = str(shipped("recipes") / "choices/decimal.recipes")
    result = CliRunner().invoke(main, ["check-recipes", choice, "--type", "BigDecimal"], catch_exceptions=False)
    assert result.exit_code == 0, result.stdout


def test_no_extension_helper_has_a_name_that_dotnet_uses(bundle):
    """Helpers in use are found by name, so a clash would bring one in for nothing, or hide .NET's."""
    extensions = {m.name for declared in bundle.dotnet for m in declared.members if m.flags & EXTENSION}
    assert extensions & RecipeBook(bundle.java, bundle.dotnet).helpers.extensions.keys() == set()


def test_the_page_of_differences_is_current(bundle):
    page = (Path(__file__).parents[2] / "docs/differences.md").read_text("utf-8")
    assert page == differences_page(RecipeBook(bundle.java, bundle.dotnet)), "run `make docs`"

import pytest
from click.testing import CliRunner

from j2cs.cli import main

WRONG = """type java.lang.String

substring(int begin, int end) = $this.Substring($begin, $end)
toUpperCase() = $this.ToUpper()
length() = $this.Lenght
concat(String other) = $this + $other
    when other is /never/ = $this

type java.lang.Math

round(double value) = (long)Math.Round($value)
floorDiv(int a, int b) = $b == 0 ? throw new InvalidCastException() : (int)(long)Math.Floor((double)$a / $b)

type java.util.ArrayList

clear() = $this.TrimExcess()
size() = $this.Count
"""


def check(*arguments):
    return CliRunner().invoke(main, ["check-recipes", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture(scope="module")
def complaints(java_home, dotnet_root, tmp_path_factory):
    path = tmp_path_factory.mktemp("wrong") / "j2cs.recipes"
    path.write_text(WRONG)
    result = check(path)
    assert result.exit_code == 1
    return {int(text.partition(":")[0]): text for text in result.stdout.split(f"{path}:")[1:]}


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        (3, "differ"),
        (4, "under some cultures"),
        (5, "CS1061"),
        (7, "no check reaches"),
        (11, "value = 2.5"),
        (12, "throws InvalidCastException"),
        (16, "differ"),
    ],
    ids=["result", "culture", "compiler", "unreached", "edge", "exception", "state"],
)
def test_a_wrong_recipe_is_caught(complaints, line, complaint):
    assert complaint in complaints[line]


def test_a_right_one_is_not(complaints):
    assert 17 not in complaints

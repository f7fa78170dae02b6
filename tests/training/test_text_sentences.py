import pytest

from j2cs.errors import UserError
from j2cs.syntax.javadoc import first_sentence
from j2cs_training.text.xmldoc import dotnet_summaries


@pytest.mark.parametrize(
    ("comment", "expected"),
    [
        ("/**\n * Opens the\n * barn. Then rests.\n */", "Opens the barn."),
        ("/**\r\n * Opens the\r\n * barn\r\n * @param door which\r\n */", "Opens the barn"),
        ("/** Feeds, e.g. hay, for 1.5 days. More. */", "Feeds, e.g. hay, for 1.5 days."),
        ("/** <p>Opens <em>all</em> doors &amp; gates<p>Then rests. */", "Opens all doors & gates"),
        ("/** Fills a {@code Crate<T>} with {@code new int[] {1}}. */", "Fills a Crate<T> with new int[] {1}."),
        ("/** See {@link farm.yard.Barn#open(int, int)}. */", "See Barn.open."),
        ("/** Is {@linkplain #open(int, int) {@code wide} open}. */", "Is wide open."),
        ("/** {@return the {@code int} of doors} Never negative. */", "Returns the int of doors."),
        ("/**\n * @return the doors\n * @since 2\n */", "Returns the doors"),
        ("/** {@inheritDoc}\n * <p>This one is slow. */", ""),
        ("/** {@inheritDoc Barn} */", ""),
        ("/** @deprecated Use a shed. */", ""),
        ("/// Fills a `Crate<T>[]` of\n/// **ripe** [farm.Pear]s\n///\n/// More.", "Fills a Crate<T>[] of ripe Pears"),
        ("/// Has [doors][Barn#open()] and [a map](map.html) of _hay_bales_.", "Has doors and a map of hay_bales."),
        ("/// {@return the doors}", "Returns the doors."),
        ("/** Has an open {@code brace */", "Has an open {@code brace"),
        ("", ""),
    ],
)
def test_first_sentence(comment, expected):
    assert first_sentence(comment) == expected


def test_a_damaged_xml_file_is_named(tmp_path):
    (tmp_path / "Farm.xml").write_text("<doc><members>")
    with pytest.raises(UserError, match=r"Farm\.xml is not readable XML"):
        dotnet_summaries([tmp_path / "Farm.xml"])

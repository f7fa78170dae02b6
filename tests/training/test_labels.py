import pytest

from j2cs.errors import UserError
from j2cs.mapping.ranking.queries import queries
from j2cs_training.ranking.build import training_labels
from j2cs_training.ranking.labels import Label, merged, read_labels, shipped_label_files
from j2cs_training.ranking.tables import Numbering

TABLE = 'Verdict\tJava\tDotnet\r\nequivalent\t"a.B"\tC`1.D(E)  É\r\n\r\nnone\ta.B#c()\r\n\t\t\r\n'
LINES = '{"java": "a.B", "accept": ["C`1.D(E)"], "also": ["É"], "note": 1}\r\n\r\n{"java": "a.B#c()", "accept": []}'


@pytest.mark.parametrize("text", [TABLE, LINES])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_labels_are_read_as_people_save_them(tmp_path, text, encoding):
    (tmp_path / "labels").write_bytes(text.encode(encoding))
    assert read_labels(tmp_path / "labels") == [Label("a.B", "equivalent", ("C.D", "É")), Label("a.B#c()", "none")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('\n{"java": "a.B"}', "line 2.*accept"),
        ("java,verdict,dotnet", "line 1.*separated by tabs"),
        ("java\tverdict\tdotnet\na.B\tsame\tC", "line 2: the verdict must be"),
        ("java\tverdict\tdotnet\na.B\tequivalent", "line 2: a row must name"),
        ("java\tverdict\tdotnet\n", "no labels"),
        ("", "no labels"),
    ],
)
def test_bad_labels_are_explained(tmp_path, text, message):
    (tmp_path / "labels").write_text(text)
    with pytest.raises(UserError, match=message):
        read_labels(tmp_path / "labels")


def test_the_first_verdict_stands_and_answers_add_up():
    first = [Label("a", "equivalent", ("X",)), Label("b", "none")]
    later = [Label(java, "equivalent", ("Y", "X"), complete=False) for java in "ab"]
    assert merged(first + later) == [Label("a", "equivalent", ("X", "Y")), Label("b", "none")]


def test_the_shipped_labels_name_only_what_exists(bundle):
    labels, known = [label for path in shipped_label_files() for label in read_labels(path)], Numbering(bundle.dotnet)
    assert [label.java for label in labels if len(queries(bundle.java, label.java)) != 1] == []
    assert [api for label in labels for api in label.dotnet if api not in known.numbers] == []


def test_recipes_and_ports_add_labels_that_do_not_calibrate(bundle):
    written = {label.java for path in shipped_label_files() for label in read_labels(path)}
    labels = training_labels(bundle, None)
    assert {label.java for label in labels if label.complete} == written
    assert len(labels) > len(written) + 1000

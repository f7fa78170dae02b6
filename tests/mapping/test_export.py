import csv
import io
import json

import pytest

from j2cs.mapping.export import Row, as_csv, as_json


@pytest.mark.parametrize("name", ["=cmd|'/c calc'!A0", "+1", "-1+2", "@SUM(A1)", "\t=1", "\r=1", " =1", '=A1&",x"'])
def test_a_formula_in_a_name_stays_text(name):
    row = Row(name, name, "a;=1", "unsure", False, evidence=name, confidence=0.5, alternatives=(name, "B"))
    [cells] = csv.DictReader(io.StringIO(as_csv([row]), newline=""))
    assert [cells[column] for column in ("library", "java", "evidence")] == [f"'{name}"] * 3
    assert (cells["alternatives"], cells["confidence"]) == (f"'{name} B", "0.5")
    assert '"a;=1"' in as_csv([row])
    assert json.loads(as_json([row]))[0]["java"] == name

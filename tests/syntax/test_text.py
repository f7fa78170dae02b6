import pytest

from j2cs.errors import UserError
from j2cs.syntax.positions import LineTable, Position
from j2cs.syntax.text import MAX_SOURCE_BYTES, decode_source


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("words", ["é", "«»", "Größe ändern", "€ — “x”"])
def test_saved_encodings_give_the_same_source(encoding, words):
    text = f'class A {{\n    // {words}\n    String s = "{words}".trim();\n}}\n'
    assert decode_source(text.encode(encoding)) == text.encode()


def test_a_lone_carriage_return_ends_a_line():
    assert decode_source(b"a\rb\r\nc") == b"a\nb\r\nc"


@pytest.mark.parametrize(
    "saved", [b"\xca\xfe\xba\xbe\0\0\0\x45" * 99, b" " * (MAX_SOURCE_BYTES + 1)], ids=["binary", "huge"]
)
def test_what_is_not_source_is_refused(saved):
    with pytest.raises(UserError):
        decode_source(saved)


@pytest.mark.parametrize(("encoding", "character"), [("utf-8", 7), ("utf-16", 4), ("utf-32", 3)])
def test_positions_count_in_the_editors_units(encoding, character):
    source = "a\r\nb\f\u2028\r😀é.x".encode()
    lines = LineTable(source, encoding)
    assert lines.position(source.index(b"x")) == Position(2, character)
    assert lines.offset(Position(2, character)) == source.index(b"x")
    assert lines.offset(Position(0, 99)) == 1
    assert lines.offset(Position(2, 99)) == lines.offset(Position(9, 0)) == len(source)

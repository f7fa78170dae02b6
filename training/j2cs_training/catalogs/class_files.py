"""The parts of a class file that declare things (JVMS 4). No JDK is needed to read them."""

import struct
from typing import Final, NamedTuple

_MAGIC: Final = 0xCAFEBABE
_UTF8, _LONG, _DOUBLE, _CLASS = 1, 5, 6, 7
_CONSTANT_SIZES: Final = {3: 4, 4: 4, 5: 8, 6: 8, 8: 2, 9: 4, 10: 4, 11: 4, 12: 4, 15: 3, 16: 2, 17: 4, 18: 4}
_CONSTANT_SIZES.update({19: 2, 20: 2})


class Entry(NamedTuple):
    """A field or a method."""

    access: int
    name: str
    descriptor: str
    attributes: dict[str, bytes]


class Nesting(NamedTuple):
    outer: str  # empty for a local or an anonymous class
    name: str
    access: int


class _Cursor:
    def __init__(self, data: bytes, offset: int = 0) -> None:
        self._data, self._offset = data, offset

    def numbers(self, layout: str) -> tuple[int, ...]:
        found = struct.unpack_from(f">{layout}", self._data, self._offset)
        self._offset += struct.calcsize(f">{layout}")
        return found

    def number(self, layout: str = "H") -> int:
        return self.numbers(layout)[0]

    def take(self, size: int) -> bytes:
        self._offset += size
        return self._data[self._offset - size : self._offset]


class ClassFile:
    """Class names are as the file has them: `java/util/Map$Entry`. Damage raises struct.error or LookupError."""

    def __init__(self, data: bytes) -> None:
        cursor = _Cursor(data)
        magic, _, count = cursor.numbers("IIH")
        if magic != _MAGIC:
            raise LookupError("not a class file")
        self._texts: dict[int, str] = {0: ""}
        self._classes: dict[int, int] = {0: 0}
        numbers = iter(range(1, count))
        for number in numbers:
            if (tag := cursor.number("B")) == _UTF8:
                self._texts[number] = cursor.take(cursor.number()).decode(errors="replace")
            elif tag == _CLASS:
                self._classes[number] = cursor.number()
            else:
                cursor.take(_CONSTANT_SIZES[tag])
                if tag in (_LONG, _DOUBLE):  # these take two places
                    next(numbers, None)
        self.access, this, parent = cursor.numbers("HHH")
        self.name, self.parent = self._class(this), self._class(parent)
        self.interfaces = [self._class(cursor.number()) for _ in range(cursor.number())]
        self.fields, self.methods = self._entries(cursor), self._entries(cursor)
        self.attributes = self._attributes(cursor)

    def signature(self, attributes: dict[str, bytes]) -> str:
        """The generic signature, or nothing where the descriptor says it all."""
        return self._texts[int.from_bytes(attributes.get("Signature", b""))]

    def nestings(self) -> dict[str, Nesting]:
        """Of each nested class that the file mentions."""
        rows = struct.iter_unpack(">4H", self.attributes.get("InnerClasses", b"")[2:])
        return {
            self._class(inner): Nesting(self._class(outer), self._texts[name], access)
            for inner, outer, name, access in rows
        }

    def parameter_names(self, method: Entry) -> list[str]:
        """Those that `javac -parameters` keeps."""
        rows = struct.iter_unpack(">HH", method.attributes.get("MethodParameters", b"")[1:])
        return [self._texts[name] for name, _ in rows]

    def initial_locals(self, method: Entry) -> list[str]:
        """`this` and the parameters, as `javac -g` keeps them."""
        if "Code" not in method.attributes:
            return []
        code = _Cursor(method.attributes["Code"], 4)
        code.take(code.number("I"))
        code.take(8 * code.number())  # the exception table
        rows = struct.iter_unpack(">5H", self._attributes(code).get("LocalVariableTable", b"")[2:])
        return [name for _, name in sorted((slot, self._texts[name]) for start, _, name, _, slot in rows if not start)]

    def _class(self, number: int) -> str:
        return self._texts[self._classes[number]]

    def _entries(self, cursor: _Cursor) -> list[Entry]:
        return [
            Entry(cursor.number(), self._texts[cursor.number()], self._texts[cursor.number()], self._attributes(cursor))
            for _ in range(cursor.number())
        ]

    def _attributes(self, cursor: _Cursor) -> dict[str, bytes]:
        return {self._texts[cursor.number()]: cursor.take(cursor.number("I")) for _ in range(cursor.number())}

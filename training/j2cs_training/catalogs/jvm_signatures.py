"""Descriptors and generic signatures (JVMS 4.3 and 4.7.9.1), as the types that the source would give."""

import re
from collections.abc import Callable, Mapping
from typing import Final

from j2cs.catalog.declarations import VARIABLE, WILDCARD, TypeRef
from j2cs.java.types import ANY, OBJECT, PRIMITIVES, array_of

_NAMES: Final = ("boolean", "char", "byte", "short", "int", "long", "float", "double", "void")
_PRIMITIVES: Final = {letter: PRIMITIVES[name] for letter, name in zip("ZCBSIJFDV", _NAMES, strict=True)}
_NAME: Final = re.compile(r"[^<.;:]*")


class SignatureReader:
    def __init__(self, text: str, class_id: Callable[[str], str], variables: Mapping[str, TypeRef]) -> None:
        """`variables` are the type parameters in scope. Those that the signature declares are added."""
        self._text, self._at = text, 0
        self._class_id = class_id
        self._variables = dict(variables)

    def type_parameters(self) -> tuple[TypeRef, ...]:
        """Bounds mention each other, so a second pass gives the variables inside them their bounds too."""
        declared: dict[str, TypeRef] = {}
        for _ in range(2 if self._text.startswith("<") else 0):
            self._at, declared = 1, {}
            while not self._takes(">"):
                name, bounds = self._name(), []
                known = self._variables.pop(name, None)
                while self._takes(":"):
                    if self._text[self._at] != ":":
                        bounds.append(self.type())
                self._variables |= {name: known} if known else {}
                declared[name] = TypeRef(name, () if bounds == [OBJECT] else tuple(bounds), VARIABLE)
            self._variables |= declared
        return tuple(declared.values())

    def remaining_types(self) -> list[TypeRef]:
        types = []
        while self._at < len(self._text):
            types.append(self.type())
        return types

    def method(self) -> tuple[list[TypeRef], TypeRef]:
        """The parameters and the result."""
        self._takes("(")
        parameters = []
        while not self._takes(")"):
            parameters.append(self.type())
        return parameters, self.type()

    def type(self) -> TypeRef:
        letter = self._text[self._at]
        self._at += 1
        match letter:
            case "L":
                return self._class()
            case "[":
                return array_of(self.type())
            case "T":
                name = self._name()
                self._takes(";")
                return self._variables.get(name) or TypeRef(name, (), VARIABLE)
            case "*":
                return ANY
            case "+" | "-":
                return TypeRef("extends" if letter == "+" else "super", (self.type(),), WILDCARD)
        return _PRIMITIVES[letter]

    def _class(self) -> TypeRef:
        """An inner class with no type arguments of its own has those of the class around it."""
        names: list[str] = []
        arguments: list[TypeRef] = []
        while not names or self._takes("."):
            names.append(self._name())
            if self._takes("<"):
                arguments = []
                while not self._takes(">"):
                    arguments.append(self.type())
        self._takes(";")
        return TypeRef(self._class_id("$".join(names)), tuple(arguments))

    def _name(self) -> str:
        name = found[0] if (found := _NAME.match(self._text, self._at)) else ""
        if not name:
            raise LookupError("a signature lacks a name")
        self._at += len(name)
        return name

    def _takes(self, mark: str) -> bool:
        found = self._text.startswith(mark, self._at)
        self._at += found
        return found

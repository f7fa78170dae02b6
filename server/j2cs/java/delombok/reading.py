"""A class as Lombok sees it: its annotations and its fields, by their text."""

import re
from functools import cached_property
from typing import NamedTuple

from tree_sitter import Node

from j2cs.java.delombok.settings import Settings, with_defaults
from j2cs.java.lombok import Annotations, Options, options_of
from j2cs.java.outline import ANNOTATIONS, ClassOutline, FileOutline, modifiers_of, name_of
from j2cs.java.type_names import dimensions_of, parameters_of
from j2cs.java.types import PRIMITIVES
from j2cs.syntax.parsing import operands, text_of

_LEVELS = {"PUBLIC": "public ", "PROTECTED": "protected ", "PRIVATE": "private ", "PACKAGE": "", "MODULE": ""}
_IN_ITS_PACKAGE = re.compile(r"^lombok\.(?:[a-z]\w*\.)*")


class Field(NamedTuple):
    name: str
    type: str
    marks: Annotations
    node: Node
    declarator: Node
    words: tuple[str, ...] = ()  # its modifiers
    added: str = ""  # those of them that Lombok gives it
    value: str = ""

    @property
    def is_checked(self) -> bool:
        return "NonNull" in self.marks and self.type not in PRIMITIVES

    @property
    def is_lazy(self) -> bool:
        return self.marks.get("Getter", {}).get("lazy") == "true"

    @property
    def is_deferred(self) -> bool:
        """Whether other code takes over its initialiser."""
        return self.is_lazy or "Builder.Default" in self.marks

    @property
    def declaration(self) -> str:
        return f"{self.type} {self.name}"


class Reader:
    def __init__(self, file: FileOutline, settings: Settings) -> None:
        self._file, self.settings = file, settings
        self._imports_all = any(path.partition(".")[0] == "lombok" for path in file.on_demand)

    def is_lombok(self, written: str) -> bool:
        first = written.partition(".")[0]
        imported = self._file.imports.get(first)
        return first == "lombok" or (imported.startswith("lombok.") if imported else self._imports_all)

    def annotations(self, node: Node) -> dict[str, Node]:
        """By their names in Lombok's packages, such as `Builder.Default`."""
        found = {}
        for annotation in (each for each in modifiers_of(node) if each.type in ANNOTATIONS):
            if self.is_lombok(written := name_of(annotation)):
                first, dot, rest = written.partition(".")
                found[_IN_ITS_PACKAGE.sub("", self._file.imports.get(first, first) + dot + rest)] = annotation
        return found

    def marks(self, node: Node) -> Annotations:
        return {name: options_of(annotation) for name, annotation in self.annotations(node).items()}

    def parameters(self, node: Node) -> list[Field]:
        """A method's, or a record's components."""
        return [
            Field(
                each.name,
                text_of(each.type or node) + "[]" * each.dimensions,
                self.marks(each.node),
                each.node,
                each.node,
                ("final",),
            )
            for each in parameters_of(node.child_by_field_name("parameters"))
        ]


class Class:
    def __init__(self, reader: Reader, node: Node) -> None:
        self.reader, self.node, self.name = reader, node, name_of(node)
        self.outline = ClassOutline.of(node)
        self.words = [modifier.type for modifier in modifiers_of(node)]
        self.variables, self.arguments = type_parameters_of(node)
        self.type = self.name + self.arguments
        parent = node.child_by_field_name("superclass")
        self.parent = text_of(operands(parent)[0]) if parent else ""
        self.marks = with_defaults(reader.marks(node), reader.settings, parent is not None)

    @cached_property
    def fields(self) -> list[Field]:
        declared = [part for part in self.outline.parts if part.type == "field_declaration"]
        written = [self._field(part, each) for part in declared for each in part.children_by_field_name("declarator")]
        return [*self.reader.parameters(self.node), *written]

    @cached_property
    def instance_fields(self) -> list[Field]:
        return [each for each in self.fields if "static" not in each.words and not each.name.startswith("$")]

    @cached_property
    def settable(self) -> list[Field]:
        return [
            each
            for each in self.instance_fields
            if not ("final" in each.words and each.value) or "Builder.Default" in each.marks
        ]

    def has_method(self, name: str, count: int) -> bool:
        """Lombok leaves out what the class writes itself, unless that says `@Tolerate`."""
        return any(
            part.type == "method_declaration"
            and name_of(part).lower() == name.lower()
            and len(parameters_of(part.child_by_field_name("parameters"))) == count
            and "Tolerate" not in self.reader.marks(part)
            for part in self.outline.parts
        )

    def _field(self, node: Node, declarator: Node) -> Field:
        marks, words = self.reader.marks(node), [modifier.type for modifier in modifiers_of(node)]
        defaults = self.marks.get("FieldDefaults", {})
        added = "static " * ("UtilityClass" in self.marks and "static" not in words)
        if "static" not in words and not added:
            if not {"public", "protected", "private"} & set(words) and "PackagePrivate" not in marks:
                added += access(defaults, "level", "private " if "Value" in self.marks else "") or ""
            is_final = "Value" in self.marks or defaults.get("makeFinal") == "true"
            added += "final " * (is_final and "final" not in words and "NonFinal" not in marks)
        value = declarator.child_by_field_name("value")
        written = text_of(node.child_by_field_name("type") or node) + "[]" * dimensions_of(declarator)
        text = "" if value is None else f"new {written} " * (value.type == "array_initializer") + text_of(value)
        return Field(name_of(declarator), written, marks, node, declarator, (*words, *added.split()), added, text)


def type_parameters_of(node: Node) -> tuple[str, str]:
    """As they are declared, and as they are passed on."""
    listed = node.child_by_field_name("type_parameters")
    if listed is None:
        return "", ""
    names = [text_of(part) for each in operands(listed) for part in operands(each) if part.type == "type_identifier"]
    return text_of(listed), f"<{', '.join(names)}>"


def access(options: Options, key: str, default: str = "public ") -> str | None:
    """None for `AccessLevel.NONE`."""
    return _LEVELS.get(options[key].rpartition(".")[2]) if key in options else default


def capitalised(name: str) -> str:
    return name[:1].upper() + name[1:]


def null_check(name: str) -> str:
    return f'if ({name} == null) throw new NullPointerException("{name} is marked non-null but is null");\n'

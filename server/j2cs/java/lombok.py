"""The members that Lombok's annotations generate."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from tree_sitter import Node

from j2cs.catalog.declarations import FINAL, NAMED, PRIVATE, PUBLIC, STATIC, Member, Parameter, TypeRef
from j2cs.catalog.java import CONSTRUCTOR
from j2cs.java.members import new_field, new_method
from j2cs.java.outline import FIELDS, METHODS, annotations_of
from j2cs.java.symbols import ClassSymbol
from j2cs.java.type_names import parameters_of
from j2cs.java.types import BOOLEAN, MISSING, OBJECT, STRING, VOID, extends
from j2cs.syntax.parsing import operands, text_of

if TYPE_CHECKING:
    from j2cs.java.source_class import SourceClass

LOGGERS = {
    "Log": TypeRef("java.util.logging.Logger"),
    "Slf4j": TypeRef("org.slf4j.Logger", (), MISSING),
    "XSlf4j": TypeRef("org.slf4j.ext.XLogger", (), MISSING),
    "Log4j": TypeRef("org.apache.log4j.Logger", (), MISSING),
    "Log4j2": TypeRef("org.apache.logging.log4j.Logger", (), MISSING),
    "CommonsLog": TypeRef("org.apache.commons.logging.Log", (), MISSING),
    "JBossLog": TypeRef("org.jboss.logging.Logger", (), MISSING),
    "Flogger": TypeRef("com.google.common.flogger.FluentLogger", (), MISSING),
}
_PLURAL = re.compile(r"(?<=[^aeiou])ies$|(?<=ss|sh|ch|us)es$|(?<=x)es$|s$")

Options = dict[str, str]
Annotations = dict[str, Options]


class _Property(NamedTuple):
    name: str
    type: TypeRef
    annotations: Annotations
    is_final: bool = False
    has_value: bool = False


class Generated:
    """What Lombok adds to one class."""

    def __init__(self, owner: "SourceClass") -> None:
        self._owner = owner
        file = owner.outer.file.outline
        self._imported = {name for name, path in file.imports.items() if path.startswith("lombok.")}
        self._imports_all = any(path.partition(".")[0] == "lombok" for path in file.on_demand)
        self._annotations = self._read(owner.outline.node)

    def members(self) -> Iterator[Member]:
        if not (self._annotations or self._imported or self._imports_all):
            return
        owner = self._owner
        for name in self._annotations.keys() & LOGGERS:
            logger = TypeRef(LOGGERS[name].name) if LOGGERS[name].name in owner.table.catalog else LOGGERS[name]
            yield new_field(owner.id, "log", PRIVATE | STATIC | FINAL, logger)
        if "StandardException" in self._annotations:
            message, cause = Parameter("message", STRING), Parameter("cause", TypeRef("java.lang.Throwable"))
            for parameters in ([message], [cause], [message, cause]):
                yield new_method(owner.id, CONSTRUCTOR, PUBLIC, VOID, parameters)
        for field in self.fields:
            yield from self._accessors(field)
        yield from self._constructors()
        for builder in self._builders:
            yield from builder.factories()
        if (enclosing := owner.outer.owner) and owner.outline.kind == "class":
            # A builder class that is partly written out gets the rest.
            for builder in enclosing.lombok._builders:
                if builder.id == owner.id:
                    yield from builder.members

    @cached_property
    def types(self) -> dict[str, ClassSymbol]:
        return {builder.id.rpartition(".")[2]: builder for builder in self._builders}

    @cached_property
    def fields(self) -> list[_Property]:
        owner = self._owner
        found = [_Property(p.name, p.type, self._read(node)) for p, node in self._with_nodes(owner.components, None)]
        for name, declarations in owner.outline.members.items():
            for node, declarator in declarations:
                if node.type in FIELDS and (member := owner.member_at(declarator)):
                    annotations = self._read(node)
                    if member.flags & STATIC:
                        annotations["static"] = {}
                    is_final = bool(member.flags & FINAL) or "Value" in self._annotations
                    has_value = declarator.child_by_field_name("value") is not None
                    found.append(_Property(name, member.type, annotations, is_final, has_value))
        return found

    def _with_nodes(self, parameters: Sequence[Parameter], declaration: Node | None) -> list[tuple[Parameter, Node]]:
        written = parameters_of((declaration or self._owner.outline.node).child_by_field_name("parameters"))
        return [(parameter, syntax.node) for parameter, syntax in zip(parameters, written, strict=False)]

    def _accessors(self, field: _Property) -> Iterator[Member]:
        owner = self._owner
        is_static = "static" in field.annotations
        applying = field.annotations if is_static else self._annotations | field.annotations
        flags = PUBLIC | (STATIC if is_static else 0)
        style = self._annotations.get("Accessors", {}) | field.annotations.get("Accessors", {})
        fluent = style.get("fluent") == "true"
        stem = accessor_stem(field.name, field.type == BOOLEAN)
        value = [Parameter(field.name, field.type)]

        def wants(annotation: str, *implied_by: str) -> bool:
            if annotation in applying:
                return not applying[annotation].get("value", "").endswith("NONE")
            return any(name in applying for name in implied_by)

        if wants("Getter", "Data", "Value"):
            prefix = "is" if field.type == BOOLEAN else "get"
            yield new_method(owner.id, field.name if fluent else prefix + stem, flags, field.type)
        if wants("Setter", "Data") and not field.is_final:
            chains = style.get("chain", "true" if fluent else "false") == "true"
            yield new_method(
                owner.id, field.name if fluent else f"set{stem}", flags, owner.this if chains else VOID, value
            )
        if wants("With"):
            yield new_method(owner.id, f"with{stem}", flags, owner.this, value)

    @cached_property
    def settable(self) -> list[_Property]:
        return [
            field
            for field in self.fields
            if "static" not in field.annotations
            and not (field.is_final and field.has_value and "Default" not in field.annotations)
        ]

    def _constructors(self) -> Iterator[Member]:
        owner = self._owner
        required = [f for f in self.settable if not f.has_value and (f.is_final or "NonNull" in f.annotations)]
        by_annotation = {
            "NoArgsConstructor": [],
            "RequiredArgsConstructor": required,
            "Data": required,
            "AllArgsConstructor": self.settable,
            "Value": self.settable,
            "Builder": self.settable,
        }
        for annotation, fields in by_annotation.items():
            if (options := self._annotations.get(annotation)) is not None:
                parameters = [Parameter(field.name, field.type) for field in fields]
                yield new_method(owner.id, CONSTRUCTOR, PUBLIC, VOID, parameters)
                if factory := options.get("staticName") or options.get("staticConstructor"):
                    yield new_method(owner.id, factory, PUBLIC | STATIC, owner.this, parameters, owner.type_parameters)

    @cached_property
    def _builders(self) -> list["_Builder"]:
        owner = self._owner
        builders = [
            _Builder(self, self._annotations[a], None) for a in ("Builder", "SuperBuilder") if a in self._annotations
        ]
        if self._imports_all or "Builder" in self._imported:
            for part in owner.outline.parts:
                if part.type in (*METHODS, "constructor_declaration") and "Builder" in (found := self._read(part)):
                    builders.append(_Builder(self, found["Builder"], part))
        return builders

    def _read(self, node: Node) -> Annotations:
        found = {}
        for written, annotation in annotations_of(node).items():
            first = written.partition(".")[0]
            if first == "lombok" or first in self._imported or self._imports_all:
                found[written.rpartition(".")[2]] = options_of(annotation)
        return found


class _Builder(ClassSymbol):
    def __init__(self, generated: Generated, options: Options, method: Node | None) -> None:
        """`method` is the annotated method or constructor, if the annotation is not on the class."""
        owner = self._owner = generated._owner
        self._generated, self._options, self._method = generated, options, method
        result = method.child_by_field_name("type") if method else None
        built = text_of(result).partition("<")[0] if result else owner.id.rpartition(".")[2]
        name = options.get("builderClassName") or f"{built}Builder"
        super().__init__(owner.table, f"{owner.id}.{name}", owner.package, "class", PUBLIC | STATIC)
        if not owner.nested_class(name):
            self.table.classes[self.id] = self

    @cached_property
    def _source(self) -> Member | None:
        return self._owner.member_at(self._method) if self._method else None

    @property
    def type_parameters(self) -> tuple[TypeRef, ...]:
        source = self._source
        return source.type_parameters if source and source.flags & STATIC else self._owner.type_parameters

    @property
    def supertypes(self) -> tuple[TypeRef, ...]:
        return (OBJECT,)

    def declared(self, name: str) -> Sequence[Member]:
        return [member for member in self.members if member.name == name]

    def declared_names(self) -> Iterable[str]:
        return [member.name for member in self.members]

    def declared_type(self, name: str) -> ClassSymbol | None:
        return None

    def factories(self) -> Iterator[Member]:
        name = self._options.get("builderMethodName", "builder")
        yield new_method(self._owner.id, name, PUBLIC | STATIC, self.this, (), self.type_parameters)
        if self._options.get("toBuilder") == "true":
            yield new_method(self._owner.id, "toBuilder", PUBLIC, self.this)

    @cached_property
    def members(self) -> list[Member]:
        source = self._source
        built = source.type if source and source.kind == "method" else self._owner.this
        members = [new_method(self.id, self._options.get("buildMethodName", "build"), PUBLIC, built)]
        for field in self._properties():
            members += self._setters(field)
        return members

    def _properties(self) -> list[_Property]:
        generated = self._generated
        if self._source:
            pairs = generated._with_nodes(self._source.parameters, self._method)
            return [_Property(parameter.name, parameter.type, generated._read(node)) for parameter, node in pairs]
        lineage = self._owner.ancestors if "SuperBuilder" in generated._annotations else [self._owner.id]
        parents = [getattr(self.table[name], "lombok", None) for name in lineage]
        return [field for parent in parents if parent for field in parent.settable]

    def _setters(self, field: _Property) -> Iterator[Member]:
        def setter(name: str, *types: TypeRef) -> Member:
            if prefix := self._options.get("setterPrefix"):
                name = prefix + name[:1].upper() + name[1:]
            return new_method(self.id, name, PUBLIC, self.this, [Parameter(name, ref) for ref in types])

        if "Singular" not in field.annotations or field.type.kind != NAMED:
            yield setter(field.name, field.type)
            return
        yield setter(field.annotations["Singular"].get("value") or singular_of(field.name), *field.type.args)
        group = "java.util.Map" if len(field.type.args) == 2 else "java.util.Collection"
        yield setter(field.name, TypeRef(group, tuple(map(extends, field.type.args))))
        yield new_method(self.id, f"clear{field.name[:1].upper()}{field.name[1:]}", PUBLIC, self.this)


def accessor_stem(field: str, is_boolean: bool) -> str:
    stem = re.sub("^is(?=[^a-z])", "", field) if is_boolean else field
    return stem[:1].upper() + stem[1:]


def singular_of(plural: str) -> str:
    return _PLURAL.sub(lambda ending: "y" if ending[0] == "ies" else "", plural)


def options_of(annotation: Node) -> Options:
    arguments = annotation.child_by_field_name("arguments")
    options = {}
    for argument in operands(arguments) if arguments else ():
        key, value = argument.child_by_field_name("key"), argument.child_by_field_name("value")
        options[text_of(key) if key else "value"] = text_of(value if key and value else argument).strip('"')
    return options

"""`@Builder` and `@SuperBuilder`."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from j2cs.java.delombok.members import constructor, has_constructor
from j2cs.java.delombok.reading import Class, Field, access, capitalised, null_check, type_parameters_of
from j2cs.java.lombok import Options, singular_of
from j2cs.java.outline import name_of
from j2cs.syntax.parsing import operands, text_of

ANNOTATIONS = ("Builder", "SuperBuilder", "Builder.Default", "Singular")


def members(owner: Class) -> Iterator[str]:
    if "Builder" in owner.marks and not has_constructor(owner):
        yield constructor(owner, owner.settable, "")
    for builder in _builders(owner):
        yield from builder.factories()
        if builder.written is None:
            yield f"public static class {builder.name}{builder.variables} {{\n{builder.body()}}}"
    if "SuperBuilder" in owner.marks:
        yield from _super_builder(owner, owner.marks["SuperBuilder"])


def completions(owner: Class) -> Iterator[tuple[Node, str]]:
    """The rest of each builder class that is partly written out."""
    return ((each.written.node, f"\n{each.body()}") for each in _builders(owner) if each.written)


class _Builder:
    def __init__(self, owner: Class, options: Options, method: Node | None) -> None:
        """`method` is the annotated method or constructor, if the annotation is not on the class."""
        self._owner, self._options = owner, options
        self.fields = owner.reader.parameters(method) if method else owner.settable
        result = method.child_by_field_name("type") if method else None
        self._built = text_of(result) if result else owner.type
        self._maker = name_of(method) if method and result else f"new {owner.type}"
        self.variables, arguments = type_parameters_of(method if method and result else owner.node)
        self.name = options.get("builderClassName", "*Builder").replace("*", capitalised(self._built.partition("<")[0]))
        self.type = self.name + arguments
        written = owner.outline.types.get(self.name)
        self.written = Class(owner.reader, written.node) if written else None

    def factories(self) -> Iterator[str]:
        level, name = access(self._options, "access") or "", self._options.get("builderMethodName", "builder")
        if name and not self._owner.has_method(name, 0):
            yield f"{level}static {self.variables} {self.type} {name}() {{\nreturn new {self.type}();\n}}"
        if self._options.get("toBuilder") == "true" and not self._owner.has_method("toBuilder", 0):
            copies = "".join(_copy(self._options, each, "builder", "this") for each in self.fields)
            body = f"{self.type} builder = new {self.type}();\n{copies}return builder;"
            yield f"{level}{self.type} toBuilder() {{\n{body}\n}}"

    def body(self) -> str:
        made = f"{self._maker}({', '.join(_value(each, 'this') for each in self.fields)})"
        name = self._options.get("buildMethodName", "build")
        build = f"public {self._built} {name}() {{\n{'return ' * (self._built != 'void')}{made};\n}}\n"
        is_written = self.written is not None and self.written.has_method(name, 0)
        return _storage_and_setters(self._options, self.fields, self.type, "this", self.written) + build * (
            not is_written
        )


def _builders(owner: Class) -> list[_Builder]:
    marked = [
        (owner.marks, None),
        *(
            (owner.reader.marks(part), part)
            for part in owner.outline.parts
            if part.type in ("method_declaration", "constructor_declaration")
        ),
    ]
    return [_Builder(owner, marks["Builder"], method) for marks, method in marked if "Builder" in marks]


def _super_builder(owner: Class, options: Options) -> Iterator[str]:
    name, fields = f"{owner.name}Builder", owner.settable
    declared, passed = (f"{text[1:-1]}, " if text else "" for text in (owner.variables, owner.arguments))
    parent, _, given = owner.parent.removesuffix(">").partition("<")
    base = f" extends {parent}.{parent.rpartition('.')[2]}Builder<{given + ', ' * bool(given)}C, B>" if parent else ""
    stores = [f"this.{each.name} = {_value(each, 'b')};\n{null_check(each.name) * each.is_checked}" for each in fields]
    yield f"protected {owner.name}({name}<{passed}?, ?> b) {{\n{'super(b);' * bool(parent)}\n{''.join(stores)}}}"
    body = _storage_and_setters(options, fields, "B", "self()", None, level="")
    body += "" if parent else "protected abstract B self();\n\npublic abstract C build();\n"
    variables = f"{declared}C extends {owner.type}, B extends {name}<{passed}C, B>"
    yield f"public abstract static class {name}<{variables}>{base} {{\n{body}}}"
    last = f"{name}Impl{owner.arguments}"
    if options.get("toBuilder") == "true":
        copies = "".join(_copy(options, each, "b", "this") for each in fields)
        yield f"protected void copyTo({name}<{passed}?, ?> b) {{\n{'super.copyTo(b);' * bool(parent)}\n{copies}}}"
    if "abstract" not in owner.words:
        head = f"public static final class {name}Impl{owner.variables} extends {name}<{passed}{owner.type}, {last}>"
        build = f"public {owner.type} build() {{ return new {owner.type}(this); }}"
        yield f"{head} {{\nprotected {last} self() {{ return this; }}\n\n{build}\n}}"
        factory = options.get("builderMethodName", "builder")
        yield f"public static {owner.variables} {last} {factory}() {{\nreturn new {last}();\n}}"
        if options.get("toBuilder") == "true":
            yield f"public {last} toBuilder() {{\n{last} b = new {last}();\ncopyTo(b);\nreturn b;\n}}"


def _storage_and_setters(
    options: Options, fields: list[Field], result: str, own: str, written: Class | None, level: str = "private "
) -> str:
    storage, setters = [], []
    for field in fields:
        name, kind = field.name, _collection(field)
        if written is None or all(each.name != name for each in written.fields):
            storage.append(
                f"{level}final {kind[0]} {name} = new {kind[1]}<>();" if kind else f"{level}{field.declaration};"
            )
        if "Builder.Default" in field.marks:
            storage.append(f"{level}boolean has{capitalised(name)};")
        for method, parameters, body in _setters(options, field):
            if written is None or not written.has_method(method, len(parameters)):
                setters.append(f"public {result} {method}({', '.join(parameters)}) {{\n{body}return {own};\n}}\n\n")
    return "\n".join(storage) + "\n\n" + "".join(setters)


def _setters(options: Options, field: Field) -> Iterator[tuple[str, list[str], str]]:
    name = field.name
    if not _collection(field):
        noted = f"has{capitalised(name)} = true;\n" * ("Builder.Default" in field.marks)
        yield (
            _setter_name(options, name),
            [field.declaration],
            f"{null_check(name) * field.is_checked}this.{name} = {name};\n{noted}",
        )
        return
    one, items = field.marks["Singular"].get("value") or singular_of(name), _items(field)
    if len(items) == 2:
        yield _setter_name(options, one), [f"{items[0]} key", f"{items[1]} value"], f"this.{name}.put(key, value);\n"
        yield (
            _setter_name(options, name),
            [f"java.util.Map<{', '.join(items)}> {name}"],
            f"this.{name}.putAll({name});\n",
        )
    else:
        yield _setter_name(options, one), [f"{items[0]} item"], f"this.{name}.add(item);\n"
        yield (
            _setter_name(options, name),
            [f"java.util.Collection<? extends {items[0]}> {name}"],
            f"this.{name}.addAll({name});\n",
        )
    yield f"clear{capitalised(name)}", [], f"this.{name}.clear();\n"


def _setter_name(options: Options, name: str) -> str:
    return options["setterPrefix"] + capitalised(name) if options.get("setterPrefix") else name


def _copy(options: Options, field: Field, builder: str, source: str) -> str:
    guard = f"if ({source}.{field.name} != null) " * bool(_collection(field))
    return f"{guard}{builder}.{_setter_name(options, field.name)}({source}.{field.name});\n"


def _value(field: Field, builder: str) -> str:
    held = f"{builder}.{field.name}"
    if kind := _collection(field):
        shape = kind[0].partition("<")[0].rpartition(".")[2]
        return f"java.util.Collections.unmodifiable{shape}(new {kind[1]}<>({held}))"
    return (
        f"{builder}.has{capitalised(field.name)} ? {held} : {field.value}" if "Builder.Default" in field.marks else held
    )


def _collection(field: Field) -> tuple[str, str] | None:
    """For a `@Singular` field: the type that the builder holds it as, and the class that it makes."""
    if "Singular" not in field.marks:
        return None
    name, items = field.type.partition("<")[0].rpartition(".")[2], ", ".join(_items(field))
    shape = next((each for each in ("Map", "Set") if name.endswith(each)), "List")
    if name.startswith(("Sorted", "Navigable")):
        return f"java.util.{name}<{items}>", f"java.util.Tree{shape}"
    return f"java.util.{shape}<{items}>", "java.util.ArrayList" if shape == "List" else f"java.util.LinkedHash{shape}"


def _items(field: Field) -> list[str]:
    written = field.node.child_by_field_name("type")
    arguments = operands(written.children[-1]) if written and written.type == "generic_type" else []
    texts = [re.sub(r"^\?(?:\s*extends\s+)?", "", text_of(each)) or "Object" for each in arguments]
    return texts or ["Object"] * (1 + field.type.endswith("Map"))

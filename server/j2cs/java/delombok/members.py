"""Accessors, constructors, loggers, `toString`, `equals` and `hashCode`."""

import re
from collections.abc import Iterator

from j2cs.catalog.java import CONSTRUCTOR
from j2cs.java.delombok.reading import Class, Field, access, capitalised, null_check
from j2cs.java.lombok import LOGGERS, Options, accessor_stem
from j2cs.java.outline import TYPE_KINDS, name_of
from j2cs.java.types import PRIMITIVES, boxed

ANNOTATIONS = (
    *("Data", "Value", "Getter", "Setter", "With", "Accessors", "StandardException"),
    *("NoArgsConstructor", "RequiredArgsConstructor", "AllArgsConstructor"),
    *(name + part for name in ("ToString", "EqualsAndHashCode") for part in ("", ".Include", ".Exclude")),
    *("Log", "Slf4j", "Log4j", "Log4j2", "CommonsLog"),
)

_LOGGER_FACTORIES = {
    "Log": "java.util.logging.Logger.getLogger",
    "Slf4j": "org.slf4j.LoggerFactory.getLogger",
    "Log4j": "org.apache.log4j.Logger.getLogger",
    "Log4j2": "org.apache.logging.log4j.LogManager.getLogger",
    "CommonsLog": "org.apache.commons.logging.LogFactory.getLog",
}
_BOXES = {boxed(ref).name.rpartition(".")[2] for ref in PRIMITIVES.values()}
_ZEROS = {"boolean": "false", "char": "'\\0'"}


def leading(owner: Class) -> Iterator[str]:
    """What other initialisers may use."""
    for kind in (each for each in _LOGGER_FACTORIES if each in owner.marks):
        topic = owner.marks[kind].get("topic")
        subject = f'"{topic}"' if topic else f"{owner.name}.class" + ".getName()" * (kind == "Log")
        name = owner.reader.settings.get("log.fieldname", "log")
        yield f"private static final {LOGGERS[kind].name} {name} = {_LOGGER_FACTORIES[kind]}({subject});"


def trailing(owner: Class) -> Iterator[str]:
    yield from _constructors(owner)
    for field in owner.fields if owner.node.type != "record_declaration" else ():
        yield from _accessors(owner, field)
    for field in owner.settable:
        yield from _wither(owner, field)
    implied: Options | None = {} if {"Data", "Value"} & owner.marks.keys() else None
    is_written = owner.has_method("equals", 1) or owner.has_method("hashCode", 0)
    if (options := owner.marks.get("EqualsAndHashCode", implied)) is not None and not is_written:
        yield from _equality(owner, options)
    if (options := owner.marks.get("ToString", implied)) is not None and not owner.has_method("toString", 0):
        yield _text(owner, options)


def constructor(owner: Class, fields: list[Field], level: str, forces: bool = False) -> str:
    lines = [null_check(each.name) for each in fields if each.is_checked]
    lines += [f"this.{each.name} = {each.name};\n" for each in fields]
    for field in (each for each in owner.settable if each not in fields):
        if "Builder.Default" in field.marks:
            lines.append(f"this.{field.name} = {field.value};\n")
        elif forces and "final" in field.words and field.type in PRIMITIVES:
            lines.append(f"this.{field.name} = {_ZEROS.get(field.type, '0')};\n")
    level = "" if owner.node.type == "enum_declaration" else level
    return f"{level}{owner.name}({', '.join(each.declaration for each in fields)}) {{\n{''.join(lines)}}}"


def has_constructor(owner: Class) -> bool:
    named = any(name.endswith("ArgsConstructor") for name in owner.marks)
    return named or CONSTRUCTOR in owner.outline.members or owner.node.type == "record_declaration"


def _constructors(owner: Class) -> Iterator[str]:
    marks = owner.marks
    required = [
        each for each in owner.settable if not each.value and ("final" in each.words or "NonNull" in each.marks)
    ]
    kinds = {"NoArgsConstructor": [], "RequiredArgsConstructor": required, "AllArgsConstructor": owner.settable}
    if not has_constructor(owner) and not {"Builder", "SuperBuilder"} & marks.keys():
        kinds = {"Value": owner.settable} if "Value" in marks else {"Data": required}
    made = []
    for kind, fields in kinds.items():
        if (options := marks.get(kind)) is None or (level := access(options, "access")) is None or fields in made:
            continue
        made.append(fields)
        factory = options.get("staticName") or options.get("staticConstructor")
        if fields or factory or kind != "Data" or any(each.is_deferred for each in owner.fields):
            yield constructor(owner, fields, "private " if factory else level, options.get("force") == "true")
        if factory:
            parameters = ", ".join(each.declaration for each in fields)
            head = f"{level}static {owner.variables} {owner.type} {factory}({parameters})"
            yield f"{head} {{\nreturn new {owner.type}({', '.join(each.name for each in fields)});\n}}"
    if "UtilityClass" in marks:
        yield f"private {owner.name}() {{ }}"
    if "StandardException" in marks:
        yield f"public {owner.name}() {{ }}"
        yield f"public {owner.name}(String message) {{ super(message); }}"
        yield f"public {owner.name}(Throwable cause) {{ super(cause != null ? cause.getMessage() : null, cause); }}"
        yield f"public {owner.name}(String message, Throwable cause) {{ super(message, cause); }}"


def _accessors(owner: Class, field: Field) -> Iterator[str]:
    is_static = "static" in field.words
    applying = field.marks if is_static else owner.marks | field.marks
    style = owner.marks.get("Accessors", {}) | field.marks.get("Accessors", {})
    name, is_fluent = _without_prefix(field.name, style), style.get("fluent") == "true"
    stem, static = accessor_stem(name, field.type == "boolean"), "static " * is_static
    place = f"{owner.name if is_static else 'this'}.{field.name}"

    def level(annotation: str, *implied_by: str) -> str | None:
        if annotation in applying:
            return access(applying[annotation], "value")
        return "public " if any(each in applying for each in implied_by) else None

    getter = name if is_fluent else ("is" if field.type == "boolean" else "get") + stem
    if (seen := level("Getter", "Data", "Value")) is not None and not owner.has_method(getter, 0):
        if field.is_lazy:
            yield f"private {static}boolean has{stem};"
            once = f"if (!has{stem}) {{\n{field.name} = {field.value};\nhas{stem} = true;\n}}"
            yield f"{seen}{static}synchronized {field.type} {getter}() {{\n{once}\nreturn {field.name};\n}}"
        else:
            yield f"{seen}{static}{field.type} {getter}() {{ return {field.name}; }}"
    setter = name if is_fluent else f"set{stem}"
    if (seen := level("Setter", "Data")) is not None and "final" not in field.words and not owner.has_method(setter, 1):
        chains = style.get("chain", "true" if is_fluent else "false") == "true" and not is_static
        body = null_check(field.name) * field.is_checked + f"{place} = {field.name};\n" + "return this;\n" * chains
        yield f"{seen}{static}{owner.type if chains else 'void'} {setter}({field.declaration}) {{\n{body}}}"


def _without_prefix(name: str, style: Options) -> str:
    for prefix in re.findall(r"\w+", style.get("prefix", "")):
        rest = name.removeprefix(prefix)
        if rest != name and (rest[:1].isupper() or not prefix[-1].isalpha()):
            return rest[:1].lower() + rest[1:]
    return name


def _wither(owner: Class, field: Field) -> Iterator[str]:
    options, name = (owner.marks | field.marks).get("With"), "with" + accessor_stem(field.name, field.type == "boolean")
    if options is not None and (seen := access(options, "value")) is not None and not owner.has_method(name, 1):
        copy = f"new {owner.type}({', '.join(each.name for each in owner.settable)})"
        result = f"this.{field.name} == {field.name} ? this : {copy}" if field.type in PRIMITIVES else copy
        check = null_check(field.name) * field.is_checked
        yield f"{seen}{owner.type} {name}({field.declaration}) {{\n{check}return {result};\n}}"


def _chosen(owner: Class, kind: str, options: Options) -> list[Field]:
    only, left_out = (re.findall(r"\w+", options.get(key, "")) for key in ("of", "exclude"))
    is_explicit = options.get("onlyExplicitlyIncluded") == "true" or bool(only)
    return [
        each
        for each in owner.instance_fields
        if f"{kind}.Include" in each.marks
        or each.name in only
        or not (
            is_explicit
            or each.name in left_out
            or f"{kind}.Exclude" in each.marks
            or (kind != "ToString" and "transient" in each.words)
        )
    ]


def _read(field: Field, holder: str) -> str:
    if field.is_lazy:
        return f"{holder}.{'is' if field.type == 'boolean' else 'get'}{capitalised(field.name)}()"
    return f"{holder}.{field.name}"


def _of_arrays(field: Field, name: str) -> str:
    is_flat = field.type.removesuffix("[]") in PRIMITIVES
    return f"java.util.Arrays.{name if is_flat else 'deep' + capitalised(name)}"


def _text(owner: Class, options: Options) -> str:
    names, node = [], owner.node
    while node.parent is not None:
        names += [name_of(node)] * (node.type in TYPE_KINDS)
        node = node.parent
    pieces = ['super=" + super.toString() + "'] * (options.get("callSuper") == "true")
    for field in _chosen(owner, "ToString", options):
        label = field.marks.get("ToString.Include", {}).get("name", field.name)
        value = (
            f"{_of_arrays(field, 'toString')}({_read(field, 'this')})"
            if field.type.endswith("]")
            else _read(field, "this")
        )
        pieces.append(f"{label}=" * (options.get("includeFieldNames") != "false") + f'" + {value} + "')
    is_enum = owner.node.type == "enum_declaration"
    title = ".".join(reversed(names)) + '." + name() + "' * is_enum
    listed = f"({', '.join(pieces)})" if pieces or not is_enum else ""
    return f'public String toString() {{\nreturn "{title}{listed}";\n}}'


def _equality(owner: Class, options: Options) -> Iterator[str]:
    """Lombok takes the primitives first, and then the boxes."""
    fields = sorted(
        _chosen(owner, "EqualsAndHashCode", options),
        key=lambda each: (each.type not in PRIMITIVES, each.type not in _BOXES),
    )
    calls_super = options.get("callSuper") == "true"
    is_open = bool(owner.parent) or not (
        "final" in owner.words or ("Value" in owner.marks and "NonFinal" not in owner.marks)
    )
    tests = [*["other.canEqual(this)"] * is_open, *["super.equals(o)"] * calls_super, *map(_same, fields)]
    pattern = owner.name + re.sub(r"\w+", "?", owner.arguments)
    same = " && ".join([f"o instanceof {pattern} other", *tests])
    yield f"public boolean equals(Object o) {{\nreturn o == this || {same};\n}}"
    if is_open and not owner.has_method("canEqual", 1):
        yield f"protected boolean canEqual(Object other) {{\nreturn other instanceof {pattern};\n}}"
    steps = "".join(f"result = result * 59 + {_hash(each)};\n" for each in fields)
    start = "super.hashCode()" if calls_super else "1"
    yield f"public int hashCode() {{\nint result = {start};\n{steps}return result;\n}}"


def _same(field: Field) -> str:
    mine, theirs = _read(field, "this"), _read(field, "other")
    if field.type in ("float", "double"):
        return f"{capitalised(field.type)}.compare({mine}, {theirs}) == 0"
    if field.type in PRIMITIVES:
        return f"{mine} == {theirs}"
    return (
        f"{_of_arrays(field, 'equals') if field.type.endswith(']') else 'java.util.Objects.equals'}({mine}, {theirs})"
    )


def _hash(field: Field) -> str:
    value = _read(field, "this")
    if field.type == "boolean":
        return f"({value} ? 79 : 97)"
    if field.type in PRIMITIVES:
        return f"{capitalised(field.type)}.hashCode({value})" if field.type in ("long", "float", "double") else value
    return (
        f"{_of_arrays(field, 'hashCode')}({value})"
        if field.type.endswith("]")
        else f"({value} == null ? 43 : {value}.hashCode())"
    )

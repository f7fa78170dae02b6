"""The Java that makes a check's inputs and describes its values."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from j2cs.catalog.declarations import ARRAY, NAMED, PRIMITIVE, VARIABLE, WILDCARD, TypeRef
from j2cs.java.relations import as_super
from j2cs.java.types import ANY, OBJECT, STRING, substitute, unboxed
from j2cs.recipes.book import RecipeBook
from j2cs.recipes.entries import Entry, Place

_EDGES = {
    "boolean": ["true", "false"],
    "char": ["'a'", "'Z'", "'7'", "' '", "'i'", "'I'", r"'\0'", r"'\u00e9'", r"'\u0667'", r"'\u00a0'", r"'\ud83d'"],
    "byte": ["(byte) 1", "(byte) 0", "(byte) -1", "(byte) 127", "(byte) -128"],
    "short": ["(short) 1", "(short) 0", "(short) -1", "(short) 32767", "(short) -32768"],
    "int": ["1", "0", "2", "3", "-1", "7", "100", "2147483647", "-2147483648"],
    "long": ["1L", "0L", "3L", "-1L", "86400L", "-5000000001L", "9223372036854775807L", "-9223372036854775808L"],
    "float": ["1f", "0f", "-0f", "2.5f", "-0.5f", "0.1f", "1e10f", "Float.NaN", "Float.NEGATIVE_INFINITY"],
    "double": ["1.0", "0.0", "-0.0", "2.5", "-0.5", "0.1", "1e21", "1e-5", "Double.NaN", "Double.POSITIVE_INFINITY"],
    "java.lang.String": ['"pear"', '""', '"a"', '" Pear, fig "', '"TITLE i"', '"-12"', r'"\u00e9\ud83d\ude00\u00df"'],
}
# What a type parameter is tried as, and four values: three that samples are made of, and one that they lack.
INSTANCES = {
    STRING: ['"pear"', '"fig"', '"Kiwi"', '"absent"'],
    TypeRef("java.lang.Integer"): ["3", "-1", "70", "12"],
}
_SIMPLE_NAME = re.compile(r'"(?:\\.|[^"\\])*"|(?<![\w.])[A-Z]\w*')
_VALUE = re.compile(r"\$([A-Z][A-Z_]*)([123])?\b")


@dataclass
class Method:
    """A static method of the generated class, on one line."""

    name: str
    result: str
    parameters: str
    body: str
    place: Place  # what to blame
    is_sample: bool = False
    is_java_only: bool = False

    @property
    def source(self) -> str:
        return f"static {self.result} {self.name}({self.parameters}) throws Throwable {{ {self.body} }}"


@dataclass
class Inputs:
    book: RecipeBook
    methods: dict[str, Method] = field(default_factory=dict)
    _names: dict[tuple[str, ...], str] = field(default_factory=dict)

    def add(self, prefix: str, result: str, parameters: str, body: str, place: Place, **flags: bool) -> str:
        if names := self._library_names.get(place.file):
            body = _SIMPLE_NAME.sub(lambda found: names.get(found[0], found[0]), body)
        if (key := (prefix, result, parameters, body)) not in self._names:
            name = self._names[key] = f"{prefix}{len(self._names)}"
            self.methods[name] = Method(name, result, parameters, body, place, **flags)
        return self._names[key]

    @cached_property
    def _library_names(self) -> dict[str, dict[str, str]]:
        """A file's Java may name the library types that the file is about without their packages."""
        names: dict[str, dict[str, str]] = {}
        for section in self.book.sections():
            if self.book.java.library_of(section.name):
                names.setdefault(section.place.file, {}).setdefault(section.name.rpartition(".")[2], section.name)
        return names

    def samples(self, ref: TypeRef, place: Place) -> list[tuple[str, Place]]:
        """Java expressions or blocks, each with where it was written."""
        if edges := _EDGES.get(unboxed(ref).name):
            return [(edge, place) for edge in edges]
        if ref.kind == ARRAY:
            items = [self.expression(ref.args[0], *sample) for sample in self.samples(ref.args[0], place)]
            items = INSTANCES.get(ref.args[0], items)
            lists = [(items * 3)[2::-1], [], items[:1], items[:8]] if items else [[]]
            element = written(_raw(ref.args[0]))
            return [(f"new {element}[] {{{', '.join(each)}}}", place) for each in lists]
        entry = self.book.type_entry(ref.name)
        return [(self.filled(text, ref), entry.place) for text in entry.properties.get("sample", ())] if entry else []

    def filled(self, text: str, ref: TypeRef, more: dict[str, TypeRef] | None = None) -> str:
        """With `$E` and `$E1` replaced."""
        parameters = self.book.table[ref.name].type_parameters if ref.kind == NAMED else ()
        known = {p.name: argument for p, argument in zip(parameters, ref.args, strict=False)} | (more or {})

        def value(found: re.Match[str]) -> str:
            argument = known.get(found[1], STRING)
            argument = (argument.args[0] if argument.args else STRING) if argument.kind == WILDCARD else argument
            if not found[2]:
                return written(argument)
            place = Place("", 0)
            values = INSTANCES.get(argument) or [
                self.expression(argument, text, where) if text.startswith("{") else f"(({written(argument)}) ({text}))"
                for text, where in self.samples(argument, place)[:3]
            ]
            return (values * 3)[int(found[2]) - 1] if values else "null"

        return _VALUE.sub(value, text)

    def expression(self, ref: TypeRef, sample: str, place: Place) -> str:
        """The sample as an expression of exactly that type."""
        return sample if ref.kind == PRIMITIVE or ref == STRING else f"{self.sample_method(ref, sample, place)}()"

    def sample_method(self, ref: TypeRef, sample: str, place: Place) -> str:
        return self.add("sample", written(ref), "", _returning(sample), place, is_sample=True)

    def selector(self, ref: TypeRef, samples: list[tuple[str, Place]], place: Place) -> str:
        values = ["null" if text == "null" else self.expression(ref, text, where) for text, where in samples]
        choices = " ".join(f"if (i == {index}) return {value};" for index, value in enumerate(values[:-1]))
        return self.add("pick", written(ref), "int i", f"{choices} return {values[-1]};", place)

    def shower(self, ref: TypeRef, place: Place, own: str = "") -> str | None:
        """The method that records a value, or None if nothing says how."""
        if own:
            body = self._recording(ref, own, place)
        elif ref.kind == ARRAY:
            if (element := self.shower(ref.args[0], place)) is None:
                return None
            body = f'note("["); for (int i = 0; i < it.length; i++) {element}(it[i]);'
        elif (described := self._description(ref)) is None:
            return None
        else:
            entry, text = described
            seen = as_super(self.book.table, ref, entry.name) if entry else None
            body = self._recording(ref, self.filled(text, seen or ref), entry.place if entry else place)
        entry = self.book.type_recipe(ref.name)
        if ref.kind != PRIMITIVE and not (entry and entry.template.endswith("?")):
            body = f'if (it == null) {{ note("{NULL_MARK}"); return; }} {body}'
        return self.add("show", "void", f"{written(ref)} it", body, place)

    def _description(self, ref: TypeRef) -> tuple[Entry | None, str] | None:
        if ref.kind != NAMED or ref == OBJECT:
            return None, "$this"
        symbol = self.book.table[ref.name]
        for name in symbol.ancestors:
            if (entry := self.book.type_entry(name)) and entry.first("show") and name != OBJECT.name:
                return entry, entry.first("show")
        match = self.book.for_member(next(m for m in symbol.methods("toString") if not m.parameters), symbol)
        is_telling = match is not None and (match.recipe.owner != OBJECT.name or ref.name in _STANDS_FOR_ANY)
        return (None, "$this") if is_telling else None

    def _recording(self, ref: TypeRef, shown: str, place: Place) -> str:
        shown = shown.replace("$this", "shown")
        body = shown[1:-1] if shown.startswith("{") else f'return "" + ({shown});'
        return f"note({self.add('text', 'String', f'{written(ref)} shown', body, place)}(it));"


NULL_MARK = "<null>"
_STANDS_FOR_ANY = ("java.lang.Number", "java.lang.Comparable")


def written(ref: TypeRef) -> str:
    if ref.kind == ARRAY:
        return f"{written(ref.args[0])}[]"
    if ref.kind == WILDCARD:
        return f"? {ref.name} {written(ref.args[0])}" if ref.args else "?"
    return f"{ref.name}<{', '.join(map(written, ref.args))}>" if ref.args else ref.name


def instantiation(variables: tuple[TypeRef, ...], instance: TypeRef) -> dict[str, TypeRef]:
    """A type for each type parameter, within its bounds."""
    chosen = {variable.name: instance for variable in variables}
    for variable in variables:
        bounds = [bound for bound in variable.args if bound.name not in (OBJECT.name, "java.lang.Comparable")]
        if bounds:
            fixed = _WITHIN_BOUNDS.get(bounds[0].name)
            chosen[variable.name] = TypeRef(fixed) if fixed else concrete(substitute(bounds[0], chosen), instance)
    return chosen


def concrete(ref: TypeRef, instance: TypeRef) -> TypeRef:
    """A type that a sample can have: wildcards become their bounds, except where nobody could name the type."""
    if ref.kind == WILDCARD:
        return concrete(ref.args[0], instance) if ref.args else instance
    if ref.kind == VARIABLE:
        return instance
    arguments = [concrete(argument, instance) for argument in ref.args]
    if ref.name == "java.util.stream.Collector" and arguments:
        arguments[1] = ANY
    return (
        ref
        if ref.name.startswith(("java.lang.Class", "java.time.chrono.")) and ref.args == (ANY,)
        else TypeRef(ref.name, tuple(arguments), ref.kind)
    )


_WITHIN_BOUNDS = {
    "java.lang.Enum": "java.time.DayOfWeek",
    "java.lang.Throwable": "java.lang.IllegalStateException",
    "java.lang.annotation.Annotation": "java.lang.Deprecated",
    "java.time.temporal.Temporal": "java.time.LocalDateTime",
}


def _raw(ref: TypeRef) -> TypeRef:
    return TypeRef(ref.name) if ref.kind == NAMED else ref


def _returning(sample: str) -> str:
    return sample[1:-1] if sample.startswith("{") else f"return {sample};"

"""Writes the Java methods that exercise one recipe."""

import itertools
import math
import random
import re
from collections.abc import Iterator
from typing import NamedTuple

from j2cs.catalog import java
from j2cs.catalog.declarations import ARRAY, NAMED, PRIMITIVE, STATIC, VARARGS, VARIABLE, Member, TypeRef
from j2cs.checking.inputs import INSTANCES, Inputs, concrete, instantiation, written
from j2cs.java.relations import as_super, member_bindings, seen_through
from j2cs.java.types import OBJECT, STRING, VOID, substitute, unboxed
from j2cs.recipes.book import Match, members_named
from j2cs.recipes.entries import Entry, Place
from j2cs.recipes.validation import check_level
from j2cs.translate import handlers  # noqa: F401 (registers the converters)
from j2cs.translate.expansion import CONVERTERS

_MOST_ROWS = 120
_MOST_INHERITED_ROWS = 30
_IN_PLACE = 6

Samples = list[tuple[str, Place]]


class Row(NamedTuple):
    indexes: tuple[int, ...]
    inputs: str  # for a failure's message
    has_null: bool


class Check(NamedTuple):
    method: str
    recipe: Entry
    title: str
    rows: list[Row]  # none if it is only compiled
    exclusion: str = "-"  # the method that says whether a row is left out
    promises_value: bool = False  # the recipe is not `nullable`, so Java must not give null


class _Input(NamedTuple):
    name: str
    type: TypeRef
    samples: Samples


def example_checks(inputs: Inputs, entry: Entry) -> Iterator[Check]:
    for example in entry.properties.get("example", ()):
        body = re.sub(r"(?<![\w.])out\(", "System.out.println(", example)
        rows = [] if entry.kind != "macro" and check_level(inputs.book, entry) == "compiled" else [Row((), "", False)]
        yield Check(inputs.add("check", "void", "", body, entry.place), entry, f"the example `{example[:70]}`", rows)


def member_checks(inputs: Inputs, type_id: str, member: Member, match: Match, in_place: bool) -> Iterator[Check]:
    variables = inputs.book.table[type_id].type_parameters if not member.flags & STATIC else ()
    is_generic = bool(variables or member.type_parameters)
    for instance in list(INSTANCES)[: 2 if is_generic else 1]:
        yield from _Writer(inputs, type_id, member, match, instance).checks(in_place)


class _Writer:
    def __init__(self, inputs: Inputs, type_id: str, member: Member, match: Match, instance: TypeRef) -> None:
        self._inputs, self._member, self._recipe, self._instance = inputs, member, match.recipe, instance
        self._book = book = inputs.book
        self._place = match.recipe.place
        symbol = book.table[type_id]
        self._site = substitute(symbol.this, instantiation(symbol.type_parameters, instance))
        outer = member_bindings(book.table, self._site, member) or {}
        own = tuple(
            TypeRef(v.name, tuple(substitute(b, outer) for b in v.args), VARIABLE) for v in member.type_parameters
        )
        self._bindings = {**outer, **instantiation(own, instance)}
        seen = as_super(book.table, self._site, match.recipe.owner) or self._site
        self._named = dict(book.table[seen.name].bindings(seen) or {}) | self._bindings
        self._result = self._site if member.kind == "constructor" else seen_through(member.type, self._bindings)
        if self._result.name == "java.util.stream.Collector":
            self._result = concrete(self._result, instance)
        self._is_inherited = type_id != match.recipe.owner
        self._is_only_compiled = check_level(book, match.recipe, type_id) == "compiled"
        self._has_receiver = member.kind != "constructor" and not member.flags & STATIC
        self._title = f"{java.signature(member)}" + (
            f" on {written(self._site)}"
            if self._site.args or self._is_inherited
            else f" with {instance.name}"
            if own
            else ""
        )
        self._title = re.sub(r"\b(?:[a-z]+\.)+", "", self._title)

    def checks(self, in_place: bool) -> Iterator[Check]:
        holes = self._holes()
        tests = {test.predicate for variant in self._recipe.variants for test in variant.tests}
        forms = [
            "used",
            *(["unused"] if tests & {"used", "unused"} else []),
            *(["unboxed"] if "unboxed" in tests else []),
        ]
        if unboxed(self._result).kind != PRIMITIVE or self._result.kind == PRIMITIVE:
            forms = [form for form in forms if form != "unboxed"]
        parameters = ", ".join(f"int i{index}" for index in range(len(holes)))
        pickers = [self._inputs.selector(hole.type, hole.samples, self._place) for hole in holes]
        locals_ = " ".join(
            f"{written(h.type)} {h.name} = {p}(i{i});" for i, (h, p) in enumerate(zip(holes, pickers, strict=True))
        )
        exclusion = self._exclusion(parameters, locals_)
        counts = [len(hole.samples) for hole in holes]
        for form in forms:
            body = f"{locals_} {self._call(form, [hole.name for hole in holes], holes)}"
            yield self._check(form, parameters, body, holes, self._combinations(counts), exclusion)
            for turn in range(self._turns_in_place(holes) if in_place else 0):
                indexes = tuple((turn + (position if turn % 2 else 0)) % count for position, count in enumerate(counts))
                body = f"{locals_} {self._call(form, self._in_place(holes, indexes), holes[: self._has_receiver])}"
                yield self._check(f"{form}, in place", parameters, body, holes, [indexes], exclusion)

    def _holes(self) -> list[_Input]:
        member, declared = self._member, [hole for hole in self._recipe.holes or () if hole.type != "*"]
        holes = [_Input("self", self._site, self._samples("this", self._site, False))] if self._has_receiver else []
        for index, parameter in enumerate(member.parameters):
            hole = declared[index] if index < len(declared) else None
            ref = self._named.get(hole.type) if hole and parameter.type == OBJECT else None
            is_element = ref is not None or parameter.type.kind == VARIABLE
            ref = concrete(ref or seen_through(parameter.type, self._bindings), self._instance)
            name = hole.name if hole else f"argument{index}"
            if not hole and (samples := self._given_for_rest(ref)):
                holes.append(_Input(name, ref, samples))
                continue
            samples = self._samples(name, ref, is_element)
            if member.name == "equals" and ref == OBJECT and self._has_receiver and not self._given(name):
                samples = [(self._inputs.expression(self._site, *s), s[1]) for s in holes[0].samples] + [
                    ('"other"', self._place)
                ]
            entry = self._book.type_recipe(ref.name)
            is_struct = ref.kind == PRIMITIVE or (
                entry is not None and ("value" in entry.properties or entry.template.endswith("?"))
            )
            takes_null = not is_struct or (
                hole is not None and hole.admits_null and ref.kind == NAMED and unboxed(ref).kind == PRIMITIVE
            )
            holes.append(
                _Input(
                    name, ref, [*samples, ("null", self._place)] if takes_null and not self._given(name) else samples
                )
            )
        return holes

    def _given(self, name: str) -> Samples:
        if name == "this" and self._is_inherited:
            return []
        for entry in filter(None, [self._recipe, self._book.type_entry(self._recipe.owner)]):
            rules = [rule.partition(" = ") for rule in entry.properties.get("with", ())]
            if texts := [text for hole, _, text in rules if hole == name]:
                return [(self._inputs.filled(text, self._site, self._named), self._place) for text in texts]
        return []

    def _given_for_rest(self, ref: TypeRef) -> Samples:
        """The values of a `*` hole, for a parameter that takes any object or an array of them."""
        values = self._given((self._recipe.holes or [])[-1].name)
        if values and ref.kind == ARRAY and ref.args[0] == OBJECT:
            lists = [", ".join(text for text, _ in values[:count]) for count in range(len(values), -1, -1)]
            return [(f"new Object[] {{{items}}}", self._place) for items in lists]
        return values if ref == OBJECT else []

    def _samples(self, name: str, ref: TypeRef, is_element: bool) -> Samples:
        values = [(value, self._place) for value in INSTANCES.get(ref, ())] if is_element else []
        found = self._given(name) or values or self._inputs.samples(ref, self._place)
        if found:
            return found
        if self._is_only_compiled:
            return [("{ throw new Error(); }", self._place)]
        raise self._place.error(f"{self._title}: {written(ref)} needs a `sample`, or this recipe `with {name} = …`")

    def _exclusion(self, parameters: str, locals_: str) -> str:
        tests = [
            self._inputs.filled(test, self._site, self._named) for test in self._recipe.properties.get("except", ())
        ]
        body = " ".join(
            f"try {{ if ({test}) return true; }} catch (NullPointerException ignored) {{}}" for test in tests
        )
        return (
            self._inputs.add(
                "except", "boolean", parameters, f"{locals_} {body} return false;", self._place, is_java_only=True
            )
            if tests
            else "-"
        )

    def _combinations(self, counts: list[int]) -> list[tuple[int, ...]]:
        most = _MOST_INHERITED_ROWS if self._is_inherited else _MOST_ROWS
        if math.prod(counts) <= most:
            return list(itertools.product(*map(range, counts)))
        chance = random.Random(self._member.id)
        # Early samples are the ordinary ones. Favouring them lets calls with many arguments get past validation.
        drawn = [
            tuple(min(chance.randrange(count), chance.randrange(count + turn % 2 * count)) for count in counts)
            for turn in range(most)
        ]
        each = [
            tuple(i if at == position else 0 for at in range(len(counts)))
            for position, n in enumerate(counts)
            for i in range(n)
        ]
        return list(dict.fromkeys(each + drawn))[: max(most, len(each))]

    def _turns_in_place(self, holes: list[_Input]) -> int:
        recipe = self._recipe
        is_conditional = any(test.subject and test.subject[0].islower() for v in recipe.variants for test in v.tests)
        is_converted = any(f"${name}(" in variant.template for variant in recipe.variants for name in CONVERTERS)
        has_lambda = any(
            "->" in text or "::" in text for hole in holes[self._has_receiver :] for text, _ in hole.samples
        )
        if self._is_inherited or not holes:
            return 0
        most = max(len(hole.samples) for hole in holes)
        return (
            most
            if is_converted or (is_conditional and "with" in recipe.properties)
            else min(most, _IN_PLACE)
            if is_conditional
            else 2 * (has_lambda or bool(self._member.flags & VARARGS))
        )

    def _in_place(self, holes: list[_Input], indexes: tuple[int, ...]) -> list[str]:
        member = self._member
        rivals = members_named(self._book.table[self._site.name], member.name)
        is_overloaded = sum(len(rival.parameters) == len(member.parameters) for rival in rivals) > 1
        values = []
        for hole, index in zip(holes, indexes, strict=True):
            text = hole.samples[index][0]
            items = re.fullmatch(r"new [\w.]+\[\] ?\{(.*)\}", text)
            if text.startswith("{") or (hole.name == "self" and not re.fullmatch(r'[\w.]+|".*"', text)):
                text = hole.name
            elif hole.name == "self":
                text = (
                    text
                    if text[0] == '"'
                    or (text[0].isupper() and hole.type.kind == NAMED and unboxed(hole.type) == hole.type)
                    else "self"
                )
            elif member.flags & VARARGS and hole is holes[-1]:
                text = items[1] if items else hole.name
            elif (text == "null" and self._is_function(hole.type)) or (
                is_overloaded and hole.type.kind != PRIMITIVE and (hole.type != STRING or text == "null")
            ):
                text = f"({written(hole.type)}) ({text})"
            values.append(text)
        return list(filter(None, values))

    def _call(self, form: str, values: list[str], changed: list[_Input]) -> str:
        member = self._member
        target, arguments = (values[0], values[1:]) if self._has_receiver else (self._site.name, values)
        call = f"new {written(self._site)}" if member.kind == "constructor" else f"{target}.{member.name}"
        call += "" if member.kind == "field" else f"({', '.join(arguments)})"
        result = unboxed(self._result) if form == "unboxed" else self._result
        if form == "unused" or result == VOID:
            code = f"{call};"
        else:
            own = self._inputs.filled(self._recipe.first("show"), self._site, self._named)
            if shower := self._inputs.shower(result, self._place, own):
                code = f"{written(result)} result = {call}; {shower}(result);"
            elif self._is_only_compiled:
                code = f"{written(result)} result = {call};"
            else:
                raise self._place.error(f"{self._title}: {written(result)} needs a `show`, or this recipe does")
        states = [
            (self._inputs.shower(hole.type, self._place), hole.name) for hole in changed if self._can_change(hole.type)
        ]
        return " ".join([code, *(f"{shower}({name});" for shower, name in states if shower)])

    def _is_function(self, ref: TypeRef) -> bool:
        return ref.kind == NAMED and self._book.table[ref.name].function is not None

    def _can_change(self, ref: TypeRef) -> bool:
        entry = self._book.type_recipe(ref.name)
        if entry is None or self._is_only_compiled:
            return ref.kind == ARRAY
        symbol = self._book.table[ref.name]
        is_used_up = "java.util.stream.BaseStream" in symbol.ancestors
        is_function = symbol.function is not None and symbol.package != "java.lang"
        return not ("immutable" in entry.properties or is_used_up or is_function or ref == OBJECT)

    def _check(
        self, form: str, parameters: str, body: str, holes: list[_Input], picks: list[tuple[int, ...]], exclusion: str
    ) -> Check:
        rows = []
        for indexes in picks if not self._is_only_compiled else ():
            texts = [hole.samples[index][0] for hole, index in zip(holes, indexes, strict=True)]
            described = ", ".join(f"{hole.name} = {text}" for hole, text in zip(holes, texts, strict=True))
            rows.append(Row(indexes, re.sub(r"\bjava\.(?:[a-z]+\.)+", "", described), "null" in texts))
        method = self._inputs.add("check", "void", parameters, body, self._place)
        promises_value = (
            form.startswith("used")
            and "nullable" not in self._recipe.properties
            and self._member.type.kind != VARIABLE
            and self._result != VOID
        )
        return Check(
            method,
            self._recipe,
            self._title if form == "used" else f"{self._title} ({form})",
            rows,
            exclusion,
            promises_value,
        )

"""Calls, `new` and fields: through a recipe, to the project's own code, or by a marked guess."""

import re
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace
from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import ARRAY, FINAL, PRIMITIVE, STATIC, VARARGS, VARIABLE, Member, TypeRef
from j2cs.java.attribution.calls import refined_result
from j2cs.java.attribution.overloads import formal_type
from j2cs.java.relations import as_super, classes_of, converts, member_bindings, methods_of, seen_through
from j2cs.java.source_class import SourceClass
from j2cs.java.symbols import ClassTable
from j2cs.java.types import BOOLEAN, NULL, OBJECT, UNKNOWN, VOID, Bindings, array_of, boxed, unboxed
from j2cs.recipes.book import Match, RecipeBook
from j2cs.recipes.entries import Entry, Hole
from j2cs.translate import (
    binding,
    conversions,
    expansion,
    fitting,
    guesses,
    open_interfaces,
    own_arguments,
    own_members,
    tree,
)
from j2cs.translate.context import Translator
from j2cs.translate.operands import ACTS, ASSIGNED, CAUGHT, STABLE, UNUSED, Operand, Target
from j2cs.translate.templates import compiled
from j2cs.translate.tree import Node, Variable
from j2cs.translate.type_mapping import (
    COMPARABLE,
    concrete,
    csharp_type,
    denotable,
    has_subtypes,
    is_open,
    type_arguments,
)

Argument = JavaNode | Operand

_BASE = tree.literal("base")
_FIXED = re.compile(r"#(?:of|copyOf|toList|asList|empty|singleton|unmodifiable|nCopies)")
_NEVER_NULL = re.compile(r"java\.util\.(?:Optional#|Objects#requireNonNull)")
_LOOKUPS = ("get", "contains", "containsKey", "containsValue", "indexOf", "lastIndexOf", "remove")
_UNKNOWN_ESCAPE = re.compile(r"(?<!\\)(?:\\\\)*\\[XN]")
_REFUSING_NULLS = ("java.util.List#of", "java.util.Set#of", "java.util.Map#of(", "java.util.Map#entry")
_WIDENING = re.compile(r"\$(?:items|pairs)As<")  # macros that fit the elements themselves
_CHANGES = ("add", "set", "put", "remove", "clear")


class Call(Struct):
    member: Member
    site: TypeRef  # the receiver's type, or the type that is made
    bindings: Bindings | None
    receiver: Operand | None  # None if the member is static, or is one of `this`
    arguments: Sequence[Argument] = ()
    spreads: bool = False
    target: Target | None = None
    hoists: bool = False
    java: JavaNode | None = None

    @property
    def result(self) -> TypeRef:
        if self.member.kind == "constructor":
            return self.site
        if self.bindings == {} and self.member.owner != OBJECT.name:
            return self.member.type
        return refined_result(self.member, self.site) or seen_through(self.member.type, self.bindings)

    def parameter_type(self, index: int) -> TypeRef:
        return seen_through(formal_type(self.member, index, self.spreads), self.bindings)


def translated(t: Translator, call: Call) -> Operand:
    if call.receiver and call.receiver.nullable:
        call.receiver = conversions.unwrapped(t, call.receiver)
    outer, t.current_call = t.current_call, call.java or t.current_call
    try:
        expected = call.result if call.bindings != {} else None
        binding.rebind(t, call)
        result = _translated(t, call)
        if call.receiver and call.receiver.effect == ACTS and call.member.flags & STATIC:
            result = _after_receiver(t, call, call.receiver, result)
        if expected is None or expected == result.type or call.target in (UNUSED, ASSIGNED):
            return result
        return binding.narrowed_to(t, result, expected)
    finally:
        t.current_call = outer


def _after_receiver(t: Translator, call: Call, receiver: Operand, result: Operand) -> Operand:
    """Java evaluates what stands before a static member, and C# allows only a type there."""
    if call.target is UNUSED or result.type == VOID:
        return replace(result, code=tree.statements(map(tree.discarded, (receiver.code, result.code))), effect=ACTS)
    if call.hoists and t.prelude is not None:
        t.prelude.append(tree.discarded(receiver.code))
        return replace(result, effect=ACTS, constant=None)
    code = tree.bound([(Variable("unused", is_temporary=True), receiver.code)], result.code)
    return replace(result, code=code, effect=ACTS, constant=None)


def _translated(t: Translator, call: Call) -> Operand:
    if t.open_classes and open_interfaces.is_open_call(t, call):
        return open_interfaces.open_call(t, call)
    if own_members.is_own(t, call):
        result = own_members.used(t, call)
        return replace(result, nullable=True) if own_arguments.gives_nullable(t, call) else result
    own_members.through_interface(t, call)
    match = None if call.java and call.java.id in t.chosen else recipe_at(t.book, t.table, call.member, call.site)
    return (_by_recipe(t, call, match) if match else None) or guesses.guessed(t, call)


def recipe_at(book: RecipeBook, table: ClassTable, member: Member, site: TypeRef) -> Match | None:
    classes = [symbol for symbol in classes_of(table, site) if member.owner in symbol.ancestors]
    return book.for_member(member, classes[0] if classes else None)


def call_by_name(
    t: Translator, receiver: Operand, name: str, arguments: Sequence[Operand], target: Target | None = None
) -> Operand | None:
    """A Java method that the translation itself needs, such as `toString`. None if the receiver has none."""
    site = boxed(denotable(t, receiver.type))
    named = [m for m in methods_of(t.table, site, name) if not m.flags & STATIC and len(m.parameters) == len(arguments)]
    calls = [Call(m, site, member_bindings(t.table, site, m), receiver, [], target=target) for m in named]
    for call in calls:
        types = [call.parameter_type(index) for index in range(len(arguments))]
        if len(calls) == 1 or all(converts(t.table, a.type, p, True) for a, p in zip(arguments, types, strict=True)):
            call.arguments = [
                replace(a, type=p) if a.type == UNKNOWN else a for a, p in zip(arguments, types, strict=True)
            ]
            return translated(t, call)
    return None


def packed(t: Translator, elements: Sequence[Operand], element_type: TypeRef) -> Operand:
    """The array that Java makes of varargs."""
    items = ("{ ", *tree.listed([element.code for element in elements]), " }") if elements else ("{ }",)
    code = Node("new", ("new ", csharp_type(t, element_type), "[] ", *items))
    effect = max([element.effect for element in elements], default=STABLE)
    return Operand(code, array_of(element_type), effect, elements=tuple(elements))


def _by_recipe(t: Translator, call: Call, match: Match) -> Operand | None:
    recipe, member = match.recipe, call.member
    seen = as_super(t.table, call.site, recipe.owner) if not member.flags & STATIC else None
    types = type_arguments(t, seen) if seen else {}
    own = member.type_parameters[len(member.type_parameters) - len(match.member.type_parameters) :]
    for written, actual in zip(match.member.type_parameters, own, strict=False):
        types[written.name] = denotable(t, seen_through(actual, call.bindings))
    holes: dict[str, Operand] = {}
    if member.kind != "constructor" and not member.flags & STATIC:
        holes["this"] = call.receiver or own_members.implicit_receiver(t, call)
        if holes["this"].code == _BASE and t.owner:
            holes["this"] = _as_base(t, t.owner, recipe, holes["this"])
        holes["this"] = conversions.as_delegate(t, holes["this"], seen) if seen else holes["this"]
        if seen and _needs_owner_type(t, holes["this"], member):
            holes["this"] = conversions.converted(t, holes["this"], Target(seen))
        if not t.is_optional(call.site):
            holes["this"] = conversions.required(t, holes["this"])
        if member.name in _CHANGES and _FIXED.search(holes["this"].api) and has_subtypes(t, call.site):
            # A read-only collection has these only through its interface.
            holes["this"] = replace(holes["this"], code=tree.cast(csharp_type(t, call.site), holes["this"].code))
    occurrences = (
        compiled(t.book, recipe, recipe.template, recipe.place).occurrences if recipe.template != "none" else []
    )
    arguments = list(call.arguments)
    type_test = None
    for index, hole in enumerate(recipe.holes or ()):
        is_precise = len(recipe.variants) > 1 or not all(o.is_settled for o in occurrences if o.hole == hole.name)
        is_varargs = call.spreads and index == len(member.parameters) - 1
        if hole.type == "*" and member.flags & VARARGS and not call.spreads and index == len(member.parameters) - 1:
            hole = hole._replace(type="_")
        if is_varargs or hole.type == "*":
            places = range(index, len(arguments))
            for place in places:
                arguments[place] = _argument(t, arguments[place], call.parameter_type(place), hole, False)
            rest = [argument for argument in arguments[index:] if isinstance(argument, Operand)]
            has_type = is_varargs or rest
            holes[hole.name] = packed(
                t, rest, call.parameter_type(index) if has_type else next(iter(types.values()), OBJECT)
            )
        else:
            declared = types.get(hole.type) or _without_lower_bounds(call.parameter_type(index))
            if _takes_any_elements(recipe, member, index):
                arguments[index] = given = _operand(t, arguments[index], Target(declared, hole.admits_null, is_precise))
                declared = _as_given(t, given, declared)
            elif hole.is_unconverted:
                declared = OBJECT
            elif t.is_lifted(member.parameters[index].type):  # a recipe for `Integer` itself is written for `int`
                declared = unboxed(declared)
            if member.name in _LOOKUPS and len(arguments) == 1 and "this" in holes and holes["this"].effect != ACTS:
                type_test, arguments[index] = _tested_key(t, arguments[index], declared, hole, is_precise)
            arguments[index] = holes[hole.name] = _argument(t, arguments[index], declared, hole, is_precise)
    if member.id.startswith(_REFUSING_NULLS):
        holes = {name: _without_nulls(t, value) for name, value in holes.items()}
    call.arguments = arguments  # a guess, if every variant declines, must not translate them again
    heading = t.book.type_entry(recipe.owner)
    is_pure = (
        "pure" in recipe.properties
        or member.kind == "field"
        or (heading is not None and "immutable" in heading.properties)
    )
    gives, target = call.result, call.target
    if target and target.type.kind == PRIMITIVE and unboxed(denotable(t, gives)).kind != PRIMITIVE:
        target = None
    target, hoists = (None, False) if type_test else (target, call.hoists)
    result = expansion.expand(t, recipe, expansion.Site(holes, types, gives, target, hoists, is_pure))
    if result is None:
        return None
    if type_test:
        result = _if_found(t, type_test, result)
    if member.kind == "field" and member.flags & STATIC and member.flags & FINAL:
        result = replace(result, effect=STABLE)
    if known := recipe.first("constant"):
        value = float(known) if call.result.name in ("float", "double") else int(known, 0)
        result = replace(result, constant=value, natural=value >= 0)
    if member.type.kind == VARIABLE and t.may_be_null(call.result) and recipe.properties.get("nullable") != [""]:
        result = replace(result, nullable=result.nullable or not _NEVER_NULL.match(member.id))
    return replace(result, api=member.id, natural=result.natural or "natural" in recipe.properties)


def _as_base(t: Translator, owner: SourceClass, recipe: Entry, receiver: Operand) -> Operand:
    """`base` is no value in C#, so only a template that just calls a member can have it."""
    if recipe.owner == OBJECT.name:
        return replace(receiver, type=owner.this)
    is_call = all(re.fullmatch(r"\$this[.\[](?:(?!\$this).)*", variant.template) for variant in recipe.variants)
    extensions = [name for name in re.findall(r"^\$this\.(\w+)", recipe.template) if name in t.book.helpers.extensions]
    return receiver if is_call and not extensions else replace(receiver, code=tree.literal("this"))


def _without_lower_bounds(ref: TypeRef) -> TypeRef:
    """A recipe for `Collection<? super T>` is written for a collection of `T`."""
    if not any(argument.name == "super" for argument in ref.args):
        return ref
    return replace(ref, args=tuple(each.args[0] if each.name == "super" else each for each in ref.args))


def _without_nulls(t: Translator, value: Operand) -> Operand:
    if value.elements is None:
        return conversions.required(t, value)
    return packed(t, [conversions.required(t, element) for element in value.elements], value.type.args[0])


def _needs_owner_type(t: Translator, receiver: Operand, member: Member) -> bool:
    """Whether the receiver's C# type lacks the members of the Java type that it extends."""
    if receiver.api == CAUGHT:
        return member.owner not in ("java.lang.Throwable", OBJECT.name)
    entry = t.book.type_recipe(member.owner)
    return receiver.type.name not in t.book.java and entry is not None and bool(entry.first("base"))


def _takes_any_elements(recipe: Entry, member: Member, index: int) -> bool:
    """A recipe for an `Object[]` or a `List<?>` is generic in C#. It needs no view, and must not write to a copy."""
    written = member.parameters[index].type
    if not written.args or (recipe.holes and recipe.holes[index].is_unconverted):
        return False
    if written.kind == ARRAY:
        return written.args[0] == OBJECT and not (member.flags & VARARGS and index == len(member.parameters) - 1)
    bounds = [each.args[0].name if each.name == "extends" else each.name for each in written.args]
    return set(bounds) <= {"?", COMPARABLE} or (
        written.args[0].name == "extends" and _WIDENING.search(recipe.template) is not None
    )


def _as_given(t: Translator, value: Operand, declared: TypeRef) -> TypeRef:
    given = denotable(t, value.type)
    if value.function is not None or is_open(t, given):
        return declared
    return given if given.kind == ARRAY else as_super(t.table, concrete(t, given), declared.name) or declared


def _operand(t: Translator, source: Argument, target: Target) -> Operand:
    return source if isinstance(source, Operand) else t.operand(source, target)


def _is_foreign(t: Translator, value: Operand, declared: TypeRef, hole: Hole) -> bool:
    """Java's `get`, `contains` and `remove` take any object, and just do not find one of another type."""
    is_typed = len(hole.type) == 1 and hole.type.isupper() and value.type not in (NULL, UNKNOWN)
    return is_typed and not converts(t.table, value.type, declared, True)


def _tested_key(
    t: Translator, source: Argument, declared: TypeRef, hole: Hole, is_precise: bool
) -> tuple[Node | None, Operand]:
    """For a key that may be of another type: the test that it is not, and the key that this declares."""
    value = _operand(t, source, Target(declared, hole.admits_null, is_precise))
    if not _is_foreign(t, value, declared, hole) or declared.args or t.is_lifted(declared):
        return None, value
    key = Variable("key", is_temporary=True)
    subject = value.code if value.type == OBJECT else tree.cast(tree.literal("object"), value.code)
    parts = (tree.operand(subject, tree.SHIFT), " is ", csharp_type(t, declared), " ", tree.declare(key))
    return Node("is", parts, tree.RELATIONAL), Operand(tree.name(key), declared)


def _if_found(t: Translator, test: Node, result: Operand) -> Operand:
    if result.type == BOOLEAN:
        return Operand(tree.binary(test, "&&", result.code), BOOLEAN, ACTS)
    is_index = result.type.kind == PRIMITIVE
    absent = tree.literal("-1") if is_index else Node("default", ("default(", csharp_type(t, result.type, True), ")"))
    return Operand(tree.conditional(test, result.code, absent), result.type, ACTS, nullable=not is_index)


def _argument(t: Translator, source: Argument, declared: TypeRef, hole: Hole, is_precise: bool) -> Operand:
    target = Target(declared, hole.admits_null, is_precise)
    value = _operand(t, source, target)
    if _is_foreign(t, value, declared, hole):
        cast = tree.cast(csharp_type(t, declared), tree.cast(tree.literal("object"), value.code))
        reason = "The argument may not be of the collection's type. Java then finds nothing, where this cast throws."
        return Operand(t.flagged(cast, reason, t.current_call), declared, value.effect)
    if hole.name == "pattern" and isinstance(value.constant, str) and _UNKNOWN_ESCAPE.search(value.constant):
        value = replace(value, code=t.flagged(value.code, ".NET's Regex has no \\X or \\N, so this throws.", None))
    if value.nullable and not hole.admits_null and declared.name.startswith("java.time."):
        value = conversions.unwrapped(t, value)  # a recipe for any Temporal is written for the structs themselves
    result = conversions.converted(t, value, target)
    return fitting.as_declared(t, result, declared) if declared.args and result.function is None else result

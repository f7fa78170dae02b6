"""Fills a recipe's template with the operands of one call."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from j2cs.catalog.declarations import NAMED, VARIABLE, TypeRef
from j2cs.java.relations import classes_of, function_type
from j2cs.java.types import NULL, OBJECT, PRIMITIVES, STRING, UNKNOWN, VOID, boxed
from j2cs.recipes.entries import Entry, Place
from j2cs.translate import calls, conversions, tree
from j2cs.translate.context import Translator
from j2cs.translate.guards import holds
from j2cs.translate.inlining import inlined, is_simple, without_identity
from j2cs.translate.operands import ACTS, READS, STABLE, UNUSED, Operand, Target, unquoted
from j2cs.translate.sequencing import Bindings, after, holes_to_bind, kept
from j2cs.translate.shapes import ADAPTER
from j2cs.translate.templates import Template, compiled
from j2cs.translate.tree import Node, Part, Variable
from j2cs.translate.type_mapping import concrete, csharp_type, denotable, has_subtypes, is_delegate, type_arguments

# Turns operands into C# by rules too rich for a template. None declines.
Converter = Callable[[Translator, Sequence[Operand]], Operand | None]
CONVERTERS: dict[str, Converter] = {}

_DEEPEST = 40
_NULL = tree.literal("null")


class _DeclinedError(Exception):
    """This variant cannot serve the call."""


class Site(Struct):
    holes: dict[str, Operand]  # in Java's order of evaluation
    types: dict[str, TypeRef]
    result: TypeRef
    target: Target | None = None
    hoists: bool = False
    is_pure: bool = True


def expand(t: Translator, recipe: Entry, site: Site) -> Operand | None:
    for variant in recipe.variants:
        is_unboxed = False
        for test in variant.tests:
            subject = site.holes.get(test.subject) or site.types.get(test.subject)
            if not holds(t, test, subject, site.target, variant.place):
                break
            is_unboxed |= test.predicate == "unboxed"
        else:
            if variant.template == "none":
                return None
            try:
                result = _filled(t, compiled(t.book, recipe, variant.template, variant.place), site)
            except _DeclinedError:
                continue
            t.variants_used.add(variant.place)
            source = recipe.first("nullable")
            is_nullable = site.holes[source].nullable if source in site.holes else "nullable" in recipe.properties
            is_nullable = is_nullable or variant.template.startswith("$nullable(")
            is_nullable = is_nullable or t.is_lifted(site.result)
            return replace(result, nullable=is_nullable and not is_unboxed)
    return None


def expand_text(t: Translator, entry: Entry, text: str, site: Site) -> Operand:
    """For a template that is a property's value."""
    return _filled(t, compiled(t.book, entry, text, entry.place), site)


def macro(t: Translator, name: str, arguments: Sequence[Operand], types: Sequence[TypeRef] = ()) -> Operand | None:
    entry = t.book.macro(name)
    if entry is None:
        return None
    declared = entry.holes or []
    if len(declared) != len(arguments):
        raise entry.place.error(f"`${name}` takes {len(declared)} arguments, and is called with {len(arguments)}")
    bindings = dict(zip(entry.type_parameters, types, strict=False))
    holes = {}
    for hole, argument in zip(declared, arguments, strict=True):
        if hole.type in entry.type_parameters and argument.type != UNKNOWN:
            bindings.setdefault(hole.type, boxed(argument.type))
        if argument.type == UNKNOWN:
            java_type = (
                bindings.get(hole.type) or PRIMITIVES.get(hole.type) or (STRING if hole.type == "String" else OBJECT)
            )
            is_nullable = t.is_lifted(java_type) or (hole.admits_null and t.may_be_null(java_type))
            argument = replace(argument, type=java_type, nullable=is_nullable)
        holes[hole.name] = argument if hole.admits_null else replace(conversions.unwrapped(t, argument), nullable=False)
    return expand(t, entry, Site(holes, bindings, UNKNOWN))


def as_function(t: Translator, function: Node, java_type: TypeRef) -> Operand:
    """A lambda as a value of a Java functional type."""
    java_type = concrete(t, denotable(t, java_type))
    entry = t.book.type_recipe(java_type.name)
    if java_type.kind == NAMED and java_type.name not in t.book.java:
        adapter = Node("type", (csharp_type(t, java_type), ".", ADAPTER))
        return Operand(tree.new(adapter, function), java_type, exact=False, function=function)
    if entry is None or not entry.first("lambda"):
        if entry and not entry.template.startswith(("Func", "Action")) and not is_delegate(t, java_type):
            return Operand(tree.todo(f"A lambda cannot become a {java_type.name} in C#.", function), java_type)
        return Operand(function, java_type, exact=False, function=function)
    site = Site({"function": Operand(function, UNKNOWN)}, type_arguments(t, java_type), java_type)
    return Operand(expand_text(t, entry, entry.first("lambda"), site).code, java_type, exact=False, function=function)


def typed(t: Translator, value: Operand, java_type: TypeRef | None = None) -> Node:
    """The code, with a cast if it has no type of its own."""
    if tree.bare(value.code).kind in ("lambda", "collection") or value.code == _NULL:
        return tree.cast(csharp_type(t, java_type or value.place or value.type, lifted=value.type == NULL), value.code)
    return value.code


def _filled(t: Translator, template: Template, site: Site) -> Operand:
    if t.expansion_depth > _DEEPEST:
        raise template.place.error("this recipe calls itself without end")
    bindings: Bindings = []
    holes = dict(site.holes)
    for name in holes_to_bind(holes, template.occurrences, site.is_pure):
        holes[name] = kept(holes[name], name, bindings)
    is_statement = site.target is UNUSED or site.result == VOID
    t.expansion_depth += 1
    try:
        with t.conditionally():
            value = _Filling(t, template, holes, site.types).value(template.node, is_statement)
    finally:
        t.expansion_depth -= 1
    if value.code.kind == "statements" and not is_statement:
        raise template.place.error("statements need a `void` method, or `when unused`")
    effect = max([READS, *[hole.effect for hole in site.holes.values()]]) if site.is_pure else ACTS
    result = site.result if site.result != UNKNOWN else value.type
    if value.code.kind == "lambda":
        value = as_function(t, value.code, result)
        effect = effect if bindings else STABLE
    elif template.node.kind == "hole":
        effect = effect if bindings else value.effect
        value = replace(value, exact=value.exact and value.type == result, constant=None)
    else:
        value = Operand(value.code, result, function=value.function, exact=not has_subtypes(t, result))
    if bindings and not is_statement and not (site.hoists and t.prelude is not None):
        value = replace(value, code=typed(t, value, result), function=None)
    return replace(value, code=after(t, bindings, value.code, site.hoists, is_statement), type=result, effect=effect)


class _Filling:
    def __init__(self, t: Translator, template: Template, holes: dict[str, Operand], types: dict[str, TypeRef]) -> None:
        self._t, self._holes, self._types = t, holes, types
        self._place: Place = template.place
        self._receivers = template.receivers
        self._has_spread = False
        self._variables = {variable: Variable(variable.name, is_temporary=True) for variable in template.variables}
        self._seen: set[str] = set()

    def value(self, node: Node, as_statement: bool = False) -> Operand:
        kind = node.kind
        if kind == "hole":
            return self._hole(str(node.parts[0]))
        if kind in ("invoke", "java_call"):
            name, head, *arguments = node.parts
            assert isinstance(head, Node)
            if kind == "java_call":
                return self._java_call(self.value(head), str(name), self._values(arguments), as_statement)
            types = [self._type(str(argument)) for argument in head.parts]
            return self._invoke(str(name), types, self._values(arguments), as_statement)
        code = self._code(node)
        return Operand(code, UNKNOWN, STABLE if is_simple(code) else ACTS, function=code if kind == "lambda" else None)

    def _values(self, nodes: Sequence[Part]) -> list[Operand]:
        return [self.value(node) for node in nodes if isinstance(node, Node)]

    def _code(self, node: Node) -> Node:
        kind, first = node.kind, node.parts[0] if node.parts else ""
        if kind in ("literal", "type", "dot"):
            return node
        if kind in ("hole", "invoke", "java_call"):
            value = self.value(node)
            self._has_spread |= value.code.kind in ("spread", "spread_array")
            return typed(self._t, value) if kind == "hole" and first in self._receivers else value.code
        if kind == "type_hole":
            return csharp_type(self._t, self._type(str(first)))
        if kind == "effect" and isinstance(first, Node):
            return tree.discarded(self.value(first, as_statement=True).code)
        parts: list[Part] = []
        for part in node.parts:
            if type(part) is Node:
                parts.append(self._code(part))
            else:
                parts.append(self._variables.get(part, part) if type(part) is Variable else part)
        if kind == "cast" and self._is_generic(node.parts[-1]) and isinstance(parts[-1], Node):
            parts[-1] = tree.cast(tree.literal("object"), parts[-1])
        if kind == "lifted" and isinstance(parts[0], Node):
            return tree.nullable(parts[0])
        if kind in ("block", "statements"):
            return Node(kind, tuple(tree.flattened(parts)))
        if kind == "lambda" and isinstance(parts[-1], Node) and parts[-1].kind == "statements":
            parts[-1] = tree.block([parts[-1]])
        if kind == "prefix" and first == "!" and isinstance(parts[1], Node):
            return (
                tree.negation(parts[1].parts[0])
                if isinstance(parts[1].parts[0], Node)
                else Node(kind, tuple(parts), node.precedence)
            )
        code = Node(kind, tuple(self._spread(kind, parts) if self._has_spread else parts), node.precedence)
        return without_identity(code) if kind == "call" else code

    def _is_generic(self, part: Part) -> bool:
        """Whether it is a hole that has a type parameter's type, where the template expects an object."""
        hole = tree.bare(part) if isinstance(part, Node) else None
        return (
            hole is not None
            and hole.kind == "hole"
            and denotable(self._t, self._holes[str(hole.parts[0])].type).kind == VARIABLE
        )

    def _spread(self, container: str, parts: list[Part]) -> list[Part]:
        for index, part in enumerate(parts):
            if isinstance(part, Node) and part.kind == "spread_array":
                if container == "initialiser":
                    raise _DeclinedError
                parts[index] = Node("syntax", (".. ", *part.parts) if container == "collection" else part.parts)
            elif isinstance(part, Node) and part.kind == "spread" and not part.parts:
                while index and parts[index - 1] in (",", " ", ""):
                    parts[index := index - 1] = ""
        return parts

    def _hole(self, name: str) -> Operand:
        if name not in self._holes:
            raise self._place.error(f"there is no hole `${name}`")
        value = self._holes[name]
        if name in self._seen:  # a second copy must not declare the same variables
            value = replace(value, code=tree.substituted(value.code, {}))
        self._seen.add(name)
        return value

    def _type(self, name: str) -> TypeRef:
        found = self._types.get(name) or PRIMITIVES.get(name) or {"String": STRING, "Object": OBJECT}.get(name)
        if found is None:
            raise self._place.error(f"there is no type parameter `{name}`")
        return found

    def _invoke(self, name: str, types: list[TypeRef], arguments: list[Operand], as_statement: bool) -> Operand:
        t = self._t
        if name in self._holes:
            return self._call_function(self._holes[name], arguments, as_statement)
        if name == "spread" and len(arguments) == 1:
            elements = arguments[0].elements
            if elements is None:
                return Operand(Node("spread_array", (arguments[0].code,)), UNKNOWN)
            return Operand(Node("spread", tuple(tree.listed([element.code for element in elements]))), UNKNOWN)
        if name == "todo" and len(arguments) == 2:
            reason = unquoted(arguments[0])
            t.intended_todos.add(reason)
            return replace(arguments[1], code=t.flagged(arguments[1].code, reason, t.current_call), function=None)
        if name == "boxed" and len(types) == len(arguments) == 1:
            box = boxed(types[0])
            cast = tree.member(arguments[0].code, tree.generic("Cast", [csharp_type(t, box)]))
            return Operand(tree.call(cast), UNKNOWN, ACTS) if t.is_lifted(box) else arguments[0]
        if name == "nullable" and len(arguments) == 1:
            return arguments[0]
        if name == "exact" and len(types) == len(arguments) == 1:
            code = arguments[0].code
            return Operand(
                tree.cast(csharp_type(t, types[0]), code) if has_subtypes(t, types[0]) else code, types[0], ACTS
            )
        if name not in CONVERTERS and t.book.macro(name) is None:
            raise self._place.error(f"`${name}` is no hole, macro or converter")
        result = CONVERTERS[name](t, arguments) if name in CONVERTERS else macro(t, name, arguments, types)
        if result is None:
            raise _DeclinedError
        return result

    def _call_function(self, callee: Operand, arguments: list[Operand], as_statement: bool) -> Operand:
        t = self._t
        signature = function_type(t.table, callee.type)
        result = signature.result if signature else UNKNOWN
        codes = [argument.code for argument in arguments]
        if callee.function and (body := inlined(callee.function, codes, as_statement)):
            return Operand(body, result, STABLE if is_simple(body) else ACTS, t.may_be_null(result))
        for symbol in classes_of(t.table, callee.type):
            for ancestor in symbol.ancestors:
                entry = t.book.type_recipe(ancestor)
                if entry and entry.first("lambda") and (method := t.table[ancestor].function):
                    return self._java_call(callee, method.name, arguments, as_statement)
        return Operand(tree.call(typed(t, callee), *codes), result, ACTS, t.may_be_null(result))

    def _java_call(self, receiver: Operand, name: str, arguments: list[Operand], as_statement: bool) -> Operand:
        result = calls.call_by_name(self._t, receiver, name, arguments, UNUSED if as_statement else None)
        if result is None:
            raise _DeclinedError
        return result

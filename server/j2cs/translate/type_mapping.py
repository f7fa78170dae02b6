"""The C# type of a Java type."""

import re

from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import ABSTRACT, ARRAY, FINAL, NAMED, PRIMITIVE, VARIABLE, WILDCARD, TypeRef
from j2cs.catalog.java import short_name
from j2cs.java.source_class import SourceClass
from j2cs.java.symbols import ClassSymbol
from j2cs.java.types import ANY, CAPTURE, INTERSECTION, MISSING, NULL_TYPE, OBJECT, erasure, extends, unboxed
from j2cs.mapping.answers import Suggestion
from j2cs.recipes.principal import dotnet_type
from j2cs.syntax.parsing import text_of
from j2cs.translate import tree
from j2cs.translate.captures import type_variables_around
from j2cs.translate.context import Translator
from j2cs.translate.library_bases import NO_BASE, base_heading
from j2cs.translate.naming import namespace_of, own_type
from j2cs.translate.nulls import ANY_TYPE, nulls_in
from j2cs.translate.open_classes import is_unbounded
from j2cs.translate.printer import identifier
from j2cs.translate.survey import source_class
from j2cs.translate.templates import Template, compiled
from j2cs.translate.tree import Imported, Node

APPENDABLE = "java.lang.Appendable"
COMPARABLE = "java.lang.Comparable"
ENUM = "java.lang.Enum"

JDK_PACKAGES = ("java.", "javax.", "org.w3c.", "org.xml.", "org.ietf.")

_DYNAMIC = Node("type", ("dynamic",))
_MAKES_CACHE = re.compile(rb"removeEldestEntry|LinkedHashMap\s*<[^;]*?,\s*true\s*\)")


def csharp_type(t: Translator, ref: TypeRef, lifted: bool = False) -> Node:
    """`lifted` makes a struct `T?`."""
    ref = denotable(t, ref)
    if (lifted and ref.kind != PRIMITIVE and t.is_value(ref)) or t.is_lifted(ref):
        return tree.nullable(_plain_type(t, ref))
    return _plain_type(t, ref)


def _plain_type(t: Translator, ref: TypeRef) -> Node:
    if ref.args or not (ref.kind == PRIMITIVE or (ref.kind == NAMED and ref.name in t.book.java)):
        return _spelled(t, ref)
    if ref.name not in t.plain_types:
        t.plain_types[ref.name] = _spelled(t, ref)
    return t.plain_types[ref.name]


def _spelled(t: Translator, ref: TypeRef) -> Node:
    if ref.kind == PRIMITIVE:
        return Node("type", ("bool" if ref.name == "boolean" else ref.name,))
    if ref.kind == ARRAY:
        return Node("type", (csharp_type(t, ref.args[0], has_null_elements(t, ref.args[0])), "[]"))
    if ref.kind == VARIABLE:
        return Node("type", (identifier(ref.name),))
    if ref.kind == MISSING:
        named = tree.generic(
            identifier(ref.name.rpartition(".")[2]), [csharp_type(t, argument) for argument in ref.args]
        )
        return tree.todo(f"{ref.name} is from a library that j2cs does not know.", _DYNAMIC if t.must_build else named)
    symbol = t.table.find(ref.name) if ref.kind == NAMED else None
    if symbol is None:
        return tree.todo("The type is unknown here.", _DYNAMIC)
    if is_open(t, ref):
        return open_interface(t, symbol)
    if _is_any_object(ref):
        return Node("type", ("object",))
    arguments = type_arguments(t, ref)
    if recipe := t.book.type_recipe(ref.name):
        return _filled(t, compiled(t.book, recipe, recipe.template, recipe.place, is_type=True), arguments)
    if ref.name not in t.book.java:
        around = type_variables_around(symbol) if isinstance(symbol, SourceClass) else []
        return own_type(t, symbol, [csharp_type(t, argument) for argument in (*arguments.values(), *around)])
    return _guessed(t, ref.name, [csharp_type(t, argument) for argument in arguments.values()])


def denotable(t: Translator, ref: TypeRef) -> TypeRef:
    """C# has no wildcards and no intersections, so each stands for its bound."""
    if ref.kind < VARIABLE:
        return ref
    while ref.kind in (WILDCARD, CAPTURE, INTERSECTION, NULL_TYPE):
        if ref.kind == INTERSECTION:
            symbol = t.table.find(ref.args[0].name)
            is_marker = (
                symbol is not None and symbol.is_interface and symbol.package.startswith(("java.io", "java.lang"))
            )
            ref = (
                OBJECT
                if is_marker and symbol and not symbol.function
                else OBJECT
                if ref.args[0].name == "java.lang.Comparable"
                else ref.args[0]
            )
        else:
            ref = ref.args[-1] if ref.args else OBJECT
    return erasure(ref) if ref.kind == VARIABLE and ref.name in t.erased else ref


def type_arguments(t: Translator, ref: TypeRef) -> dict[str, TypeRef]:
    """By parameter name, as C# has them."""
    symbol = t.table[ref.name]
    if not (parameters := symbol.type_parameters):
        return {}
    given = ref.args if len(ref.args) == len(parameters) else [ANY] * len(parameters)
    return {
        parameter.name: denotable(t, argument)
        if argument.kind < WILDCARD
        else _for_wildcard(t, symbol, parameter, argument)
        for parameter, argument in zip(parameters, given, strict=True)
    }


def _for_wildcard(t: Translator, symbol: ClassSymbol, parameter: TypeRef, argument: TypeRef) -> TypeRef:
    has_lower_bound = argument.name == "super" or (argument.kind == CAPTURE and len(argument.args) > 1)
    if has_lower_bound and not symbol.ancestors.keys().isdisjoint(("java.lang.Iterable", "java.util.Map")):
        return OBJECT  # it may hold anything already
    if not is_unbounded(argument) or symbol.id in t.book.java:
        return denotable(t, argument)
    bound = erasure(parameter)
    is_endless = bound.kind != NAMED or (t.table[bound.name].type_parameters and bound.name not in t.open_classes)
    return OBJECT if is_endless else bound


def concrete(t: Translator, ref: TypeRef) -> TypeRef:
    """With the type arguments that C# has for its wildcards, or for none."""
    if ref.kind != NAMED or (ref.args and all(argument.kind < WILDCARD for argument in ref.args)):
        return ref
    symbol = t.table.find(ref.name)
    return TypeRef(ref.name, tuple(type_arguments(t, ref).values())) if symbol and symbol.type_parameters else ref


def is_open(t: Translator, ref: TypeRef) -> bool:
    """Whether it is one of the project's generic types without its type arguments, as `Box<?>` is."""
    if ref.kind != NAMED or ref.name not in t.open_classes:
        return False
    given = [wildcard_for(each) if each.kind == VARIABLE and each.name in t.erased else each for each in ref.args]
    wildcards = [argument for argument in given if argument.kind in (WILDCARD, CAPTURE)]
    return not ref.args or (any(map(is_unbounded, wildcards)) if t.table[ref.name].function else bool(wildcards))


def wildcard_for(variable: TypeRef) -> TypeRef:
    return ANY if erasure(variable) == OBJECT else extends(erasure(variable))


def open_name(symbol: ClassSymbol) -> str:
    return identifier("IAny" + symbol.id.removeprefix(symbol.package).replace(".", ""))


def open_interface(t: Translator, symbol: ClassSymbol) -> Node:
    namespace = (
        namespace_of(symbol.package, t.options, t.survey) if symbol.package != t.file.scope.outline.package else ""
    )
    return Node("type", (*([Imported(namespace)] if namespace else ()), open_name(symbol)))


def is_dynamic(t: Translator, ref: TypeRef) -> bool:
    """Whether C# has no type for it yet."""
    if ref.kind == MISSING:
        return t.must_build
    if ref.kind != NAMED or ref.name not in t.book.java or t.book.type_recipe(ref.name):
        return False
    return _guess(t, ref.name) is None


def constraints_of(t: Translator, variable: TypeRef) -> list[TypeRef]:
    """The bounds that C# can state."""
    kept = [bound for bound in variable.args if _can_constrain(t, bound)]
    return list({dotnet_type(t.book, bound.name) or bound.name: bound for bound in kept}.values()) if kept[1:] else kept


def is_class(t: Translator, ref: TypeRef) -> bool:
    """Whether C# knows that it is a reference type."""
    if ref.kind != VARIABLE:
        return not (t.is_value(ref) or t.is_optional(ref))
    bounds = [t.table[bound.name] for bound in constraints_of(t, ref) if bound.kind == NAMED and not is_open(t, bound)]
    return any(not bound.is_interface and bound.id != "java.lang.Number" for bound in bounds)


def _can_constrain(t: Translator, bound: TypeRef) -> bool:
    symbol = t.table.find(bound.name) if bound.kind == NAMED else None
    if symbol is None or bound.name in (OBJECT.name, COMPARABLE, ENUM, APPENDABLE):  # recipes take any two values
        return bound.kind == VARIABLE
    if bound.name in t.book.java:
        is_exact = all(argument.kind != WILDCARD for argument in bound.args)
        return (has_subtypes(t, bound) and is_exact) or (
            "java.lang.Throwable" in symbol.ancestors and not is_dynamic(t, bound)
        )
    return not symbol.flags & FINAL and (is_open(t, bound) or concrete(t, bound) == bound)


def _is_any_object(ref: TypeRef) -> bool:
    """C# has no type that every enum, or every comparable value, has. Recipes take any object for one."""
    return ref.name in (ENUM, COMPARABLE)


def has_type_arguments(t: Translator, ref: TypeRef) -> bool:
    """Whether the C# type has any: `Class<T>` is just `Type`."""
    symbol = t.table.find(ref.name)
    if symbol is None or not symbol.type_parameters or _is_any_object(ref) or is_dynamic(t, ref):
        return False
    entry = t.book.type_recipe(ref.name)
    return entry is None or "$" in entry.template


def base_type(t: Translator, ref: TypeRef) -> Node | None:
    """What a subclass of that JDK type derives from, if its recipe says."""
    entry = base_heading(t, t.table[ref.name])
    if entry is None or entry.first("base") == NO_BASE:
        return None
    return _filled(t, compiled(t.book, entry, entry.first("base"), entry.place, is_type=True), type_arguments(t, ref))


def variable_type(t: Translator, ref: TypeRef, users: JavaNode) -> TypeRef:
    """The type to declare, where what the variable is given would not fit the written one."""
    if ref.name in t.open_classes and ref.args and (users.type == "variable_declarator" or set(ref.args) == {OBJECT}):
        name = re.escape(ref.name.rpartition(".")[2])
        if re.search(
            rf"=\s*\((?:[\w.]+\.)?{name}\s*(?:<[^()]*>)?\)(?!\s*super\.clone)", text_of(users)
        ) and not t.is_peer(ref):
            return TypeRef(ref.name)  # Java does not check that cast, so the object may have any type arguments
    # An OrderedDictionary cannot hold the helper that an LRU cache becomes.
    is_cache = ref.name == "java.util.LinkedHashMap" and _MAKES_CACHE.search(users.text or b"")
    return TypeRef("java.util.Map", ref.args) if is_cache else ref


def has_null_elements(t: Translator, element: TypeRef) -> bool:
    """Whether `Integer[]` is `int?[]`. All the files of a project must agree on that."""
    name = element.name.rpartition(".")[2]
    if element.kind != NAMED or not t.is_value(element) or not t.must_build:
        return not t.nulls.element_types.isdisjoint((ANY_TYPE, name))
    memo, key = t.survey.memo(t.table), (has_null_elements, element.name)
    if key not in memo:
        written = re.compile(re.escape(name.encode()) + rb"\s*(?:\[|\.\.\.)")
        tops = (source_class(t.table, top) for tops in t.survey.packages.values() for top in tops)
        files = [top.outer.file.outline for top in tops if top and written.search(top.outline.node.text or b"")]
        memo[key] = any(not nulls_in(file).element_types.isdisjoint((ANY_TYPE, name)) for file in files)
    return bool(memo[key])


def is_boxed(ref: TypeRef) -> bool:
    return ref.kind == NAMED and unboxed(ref).kind == PRIMITIVE


def is_delegate(t: Translator, ref: TypeRef) -> bool:
    mapped = dotnet_type(t.book, ref.name) if ref.kind == NAMED else None
    return mapped is not None and t.book.dotnet[mapped].kind == "delegate"


def has_subtypes(t: Translator, ref: TypeRef) -> bool:
    """Whether a recipe's result may have a narrower C# type than this one, as a `List<T>` is for an `IList<T>`."""
    ref = denotable(t, ref)
    if ref.kind != NAMED or t.is_value(ref):
        return False
    mapped = dotnet_type(t.book, ref.name)
    return bool(mapped) and (
        t.book.dotnet[str(mapped)].kind == "interface" or bool(t.book.dotnet[str(mapped)].flags & ABSTRACT)
    )


def _filled(t: Translator, template: Template, arguments: dict[str, TypeRef]) -> Node:
    def fill(node: Node) -> Node:
        if node.kind == "type_hole":
            if node.parts[0] not in arguments:
                raise template.place.error(f"the type has no parameter `{node.parts[0]}`")
            return csharp_type(t, arguments[str(node.parts[0])])
        parts = tuple(fill(part) if isinstance(part, Node) else part for part in node.parts)
        return tree.nullable(parts[0]) if node.kind == "lifted" and isinstance(parts[0], Node) else Node("type", parts)

    return fill(template.node)


def _guessed(t: Translator, type_id: str, arguments: list[Node]) -> Node:
    if (guess := _guess(t, type_id)) is None:
        return tree.todo(f"{type_id} has no recipe.", _DYNAMIC)
    name = guess.api.removeprefix(f"{guess.namespace}.")
    arity = len(t.book.dotnet[guess.id].type_parameters) if guess.id in t.book.dotnet else 0
    named = tree.generic(Imported(guess.namespace, name), [*arguments, *[csharp_type(t, OBJECT)] * arity][:arity])
    return tree.todo(f"{name} is a guess for {short_name(type_id)}, which has no recipe.", named)


def _guess(t: Translator, type_id: str) -> Suggestion | None:
    """A guess for one of the JDK's types would not fit the recipes around it."""
    if t.must_build and type_id.startswith(JDK_PACKAGES):
        return None
    answer = t.model.answer(type_id, 1)
    is_guessed = answer.verdict == "equivalent" or (answer.verdict == "unsure" and not t.must_build)
    return answer.suggestions[0] if is_guessed and answer.suggestions else None

"""Catch clauses that take what Java's would."""

from collections.abc import Iterator

from msgspec.structs import replace
from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import NAMED, TypeRef
from j2cs.java.outline import name_of
from j2cs.java.relations import is_subtype, least_upper_bound
from j2cs.java.types import UNKNOWN
from j2cs.memo import cache_on_first
from j2cs.recipes import helpers
from j2cs.recipes.book import RecipeBook
from j2cs.recipes.dotnet_names import find_type, lineage, namespaces_of
from j2cs.recipes.principal import dotnet_type
from j2cs.syntax.parsing import operands
from j2cs.translate import tree
from j2cs.translate.context import Local, Translator
from j2cs.translate.operands import CAUGHT
from j2cs.translate.statements import block_of
from j2cs.translate.tree import Imported, Node, Part
from j2cs.translate.type_mapping import csharp_type, is_dynamic

_ROOT = "System.Exception"
_THROWABLE = "java.lang.Throwable"
_UNCHECKED = "java.lang.RuntimeException"
# Packages whose exceptions reach only a program that names them.
_OPTIONAL = ("java.net", "java.nio", "java.util.zip", "java.util.concurrent", "java.sql", "java.security", "javax")
# Libraries whose exceptions are looked for only in a file that has the word, so that no other needs their packages.
_LIBRARIES = {
    b"junit": ("org.junit", "junit.", "org.opentest4j"),
    b"jackson": ("com.fasterxml",),
    b"gson": ("com.google",),
}


def catch_clause(t: Translator, clause: JavaNode, earlier: list[JavaNode], later: list[JavaNode]) -> Node:
    if all(is_dynamic(t, alternative) for alternative in _alternatives(t, clause)):
        return _unported_clause(t, clause)
    # What a clause for a Java subclass has taken is rightly gone. Any other overlap is a loss.
    earlier, later = ([other for other in others if _takes(t, other)] for others in (earlier, later))
    subclasses = [other for other in earlier if _is_subclass_clause(t, other, clause)]
    rivals = {name for other in earlier if other not in subclasses for name in _takes(t, other)}
    gone = {name for other in subclasses for name in _takes(t, other)}
    own = [name for name in _takes(t, clause) if name not in gone] or _takes(t, clause)
    narrower = [
        name
        for other in (*later, *(_unrelated_around(t, clause) if own != [_ROOT] else ()))
        for name in _takes(t, other)
        if any(_is_within(t, name, mine) for mine in own) and name not in own
    ]
    declared = least_upper_bound(t.table, _alternatives(t, clause))
    declared = declared if declared.kind == NAMED else TypeRef(_THROWABLE)
    if declared.name == _UNCHECKED and own == [_ROOT]:
        narrower += [name for name in _checked_around(t, clause) if name not in rivals]
    name, body = name_of(operands(clause)[0]), clause.child_by_field_name("body")
    variable = t.declare(name, declared, nullable=False)
    is_single = len(own) == 1
    common = own[0] if is_single else _ROOT if declared.name in t.book.java else declared
    if common == _ROOT:
        t.locals[name] = Local(variable, replace(t.locals[name].value, api=CAUGHT))
    block = block_of(t, body)
    is_unreachable = bool(set(own) & (rivals | gone))
    tests: list[Part] = (
        [] if is_single else [variable, " is ", *tree.listed([shown_exception(t, each) for each in own], " or ")]
    )
    if narrower:
        excluded = tree.listed([shown_exception(t, each) for each in dict.fromkeys(narrower)], " and not ")
        tests += [" && " if tests else "", variable, " is not ", *excluded]
    if not tests and any(set(own) >= set(_takes(t, other)) for other in later):
        tests = ["true"]  # C# rejects a later clause that it can prove dead
    is_named = any(part is variable for part in (*tests, *tree.descendants(block)))
    head = shown_exception(t, common)
    if is_unreachable:
        head = t.flagged(
            head, "In .NET, an earlier clause takes some of the exceptions that Java sends here.", operands(clause)[0]
        )
    if any(is_dynamic(t, alternative) for alternative in _alternatives(t, clause)):
        head = t.flagged(head, ".NET has no counterpart of one of these exceptions.", operands(clause)[0])
    named: tuple[Part, ...] = (" ", tree.declare(variable)) if is_named else ()
    return Node("scope", (" catch (", head, *named, ")", *((" when (", *tests, ")") if tests else ()), block))


def _unported_clause(t: Translator, clause: JavaNode) -> Node:
    """C# has no type for the exception, so nothing throws it yet. The clause is kept, and takes nothing."""
    variable = t.declare(name_of(operands(clause)[0]), TypeRef(_THROWABLE), nullable=False)
    head = t.flagged(shown_exception(t, _ROOT), ".NET has no such exception: say what to catch.", operands(clause)[0])
    block = block_of(t, clause.child_by_field_name("body"))
    return Node("scope", (" catch (", head, " ", tree.declare(variable), ") when (false)", block))


def exception_pattern(t: Translator, ref: TypeRef) -> Node | None:
    """For `instanceof`, where a JDK exception and its subclasses are several .NET types."""
    if not t.book.type_recipe(ref.name) or _THROWABLE not in t.table[ref.name].ancestors:
        return None
    shown = [shown_exception(t, each) for each in caught_types(t.book, ref.name, _unused_packages(t))]
    return Node("pattern", ("(", *tree.listed(shown, " or "), ")")) if len(shown) > 1 else None


@cache_on_first
def caught_types(book: RecipeBook, type_id: str, unused_packages: tuple[str, ...] = ()) -> list[str]:
    """The .NET exceptions that stand for a JDK exception or one of its subclasses."""
    found = _standing_for(book, type_id, unused_packages)
    return [name for name in found if not any(other != name and _is_subtype(book, name, other) for other in found)]


@cache_on_first
def _standing_for(book: RecipeBook, type_id: str, unused_packages: tuple[str, ...]) -> list[str]:
    found = []
    for other in dict.fromkeys([*book.type_ids(), type_id]):  # a learned recipe's type is not among those
        if (
            (other == type_id or other.endswith(("Exception", "Error", "Throwable")))
            and other in book.java
            and type_id in book.table[other].ancestors
            and (other == type_id or not other.startswith(unused_packages))
        ):
            entry = book.type_entry(other)
            extra = (
                [find_type(book.dotnet, name, 0, namespaces_of(book, entry)) or name for name in entry.words("catches")]
                if entry
                else []
            )
            found += [dotnet_type(book, other) or (entry.template if entry else ""), *extra]
    return [name for name in dict.fromkeys(found) if name]


def _unused_packages(t: Translator) -> tuple[str, ...]:
    return unnamed_packages(t) if t.is_self_contained else _unnamed_libraries(t)


def _unnamed_libraries(t: Translator) -> tuple[str, ...]:
    return tuple(package for word, packages in _LIBRARIES.items() if not t.mentions(word) for package in packages)


def unnamed_packages(t: Translator) -> tuple[str, ...]:
    """Those with exceptions of their own that the file shows no sign of."""
    owners = {selection.member.owner for selection in t.facts.selections.values()}
    return _unnamed_libraries(t) + tuple(
        package
        for package in _OPTIONAL
        if not t.mentions(package.encode()) and not any(owner.startswith(package) for owner in owners)
    )


def _unrelated_around(t: Translator, clause: JavaNode) -> Iterator[JavaNode]:
    """Outer clauses for unchecked exceptions that Java's clause lets pass."""
    caught = _alternatives(t, clause)
    for part in _handlers_around(clause.parent or clause):
        if part.type == "catch_clause" and all(
            is_subtype(t.table, outer, TypeRef(_UNCHECKED))
            and not any(is_subtype(t.table, outer, o) or is_subtype(t.table, o, outer) for o in caught)
            for outer in _alternatives(t, part)
        ):
            yield part


def _checked_around(t: Translator, clause: JavaNode) -> Iterator[str | TypeRef]:
    """The checked exceptions that outer clauses or the method's caller expect, where .NET can tell them apart."""
    unchecked = _standing_for(t.book, _UNCHECKED, ())
    for ref in _expected_around(t, clause.parent or clause):
        symbol = t.table.find(ref.name)
        if symbol is None or "java.lang.Exception" not in symbol.ancestors or _UNCHECKED in symbol.ancestors:
            continue
        if ref.name not in t.book.java:
            yield ref
        elif (mapped := dotnet_type(t.book, ref.name)) and mapped not in unchecked:
            yield mapped


def _expected_around(t: Translator, node: JavaNode) -> Iterator[TypeRef]:
    for part in _handlers_around(node):
        yield from _alternatives(t, part) if part.type == "catch_clause" else map(t.written_type, operands(part))


def _handlers_around(node: JavaNode) -> Iterator[JavaNode]:
    while node.parent is not None and node.type not in ("lambda_expression", "class_body"):
        if node == node.parent.child_by_field_name("body"):
            yield from (part for part in node.parent.children if part.type in ("catch_clause", "throws"))
        node = node.parent


def _is_subclass_clause(t: Translator, narrow: JavaNode, wide: JavaNode) -> bool:
    return all(any(is_subtype(t.table, n, w) for w in _alternatives(t, wide)) for n in _alternatives(t, narrow))


def _alternatives(t: Translator, clause: JavaNode) -> list[TypeRef]:
    unions = [part for part in operands(operands(clause)[0]) if part.type == "catch_type"]
    return [t.written_type(written) for union in unions for written in operands(union)] or [UNKNOWN]


def _takes(t: Translator, clause: JavaNode) -> list[str | TypeRef]:
    """.NET types by id, helpers by name, and the rest as Java types."""
    found: list[str | TypeRef] = []
    for ref in (ref for ref in _alternatives(t, clause) if not is_dynamic(t, ref)):
        found += caught_types(t.book, ref.name, _unused_packages(t)) if t.book.type_recipe(ref.name) else [ref]
    return [_ROOT] if _ROOT in found else list(dict.fromkeys(found))


def _is_within(t: Translator, narrow: str | TypeRef, wide: str | TypeRef) -> bool:
    if isinstance(narrow, TypeRef):
        symbol = t.table.find(narrow.name)
        mapped = [dotnet_type(t.book, name) for name in symbol.ancestors] if symbol else []
        narrow = next(filter(None, mapped), _ROOT)
    return isinstance(wide, str) and _is_subtype(t.book, narrow, wide)


def _is_subtype(book: RecipeBook, narrow: str, wide: str) -> bool:
    if wide in (_ROOT, narrow):
        return True
    if base := book.helpers.bases.get(narrow):
        declared = None if base.name in book.helpers.types else find_type(book.dotnet, base.name, 0, base.namespaces)
        return _is_subtype(book, declared or base.name, wide)
    return any(declaration.id == wide for declaration in lineage(book.dotnet, narrow))


def shown_exception(t: Translator, caught: str | TypeRef) -> Node:
    if isinstance(caught, TypeRef):
        return csharp_type(t, caught)
    namespace, _, name = caught.rpartition(".")
    return Node("type", (Imported(namespace, name) if namespace else Imported(helpers.NAMESPACE, name, name),))

"""`try`: resources, and catch clauses that take what Java's would."""

from functools import cache

from tree_sitter import Node as JavaNode

from j2cs.catalog.declarations import NAMED, TypeRef
from j2cs.java.attribution.flow import returns_in
from j2cs.java.outline import name_of
from j2cs.java.relations import is_subtype, least_upper_bound
from j2cs.java.types import UNKNOWN
from j2cs.recipes import helpers
from j2cs.recipes.book import RecipeBook
from j2cs.recipes.dotnet_names import find_type, lineage, namespaces_of
from j2cs.recipes.principal import dotnet_type
from j2cs.syntax.parsing import operands
from j2cs.translate import tree
from j2cs.translate.calls import call_by_name
from j2cs.translate.context import Translator, statement
from j2cs.translate.operands import UNUSED
from j2cs.translate.statements import block_of, declaration
from j2cs.translate.tree import Imported, Node, Part
from j2cs.translate.type_mapping import csharp_type

_ROOT = "System.Exception"
_THROWABLE = "java.lang.Throwable"


@statement("try_statement", "try_with_resources_statement")
def try_statement(t: Translator, node: JavaNode) -> list[Node]:
    resources = node.child_by_field_name("resources")
    body = _guarded(t, operands(resources) if resources else [], node.child_by_field_name("body"))
    catches = [part for part in operands(node) if part.type == "catch_clause"]
    parts: list[Part] = [
        _catch(t, clause, catches[:index], catches[index + 1 :]) for index, clause in enumerate(catches)
    ]
    for clause in [part for part in operands(node) if part.type == "finally_clause"]:
        keyword = tree.literal(" finally")
        if any(True for _ in returns_in(clause)):
            keyword = t.flagged(keyword, "C# cannot return from a finally block.", None)
        parts += [keyword, block_of(t, operands(clause)[0])]
    if not parts:
        return list(tree.flattened(body.parts)) if resources else [body]
    return [tree.line("try", body, *parts)]


@cache
def caught_types(book: RecipeBook, type_id: str) -> list[str]:
    """The .NET exceptions that stand for a JDK exception or one of its subclasses."""
    found = []
    for other in book.type_ids():
        if (
            other.endswith(("Exception", "Error", "Throwable"))
            and other in book.java
            and type_id in book.table[other].ancestors
        ):
            entry = book.type_entry(other)
            extra = (
                [find_type(book.dotnet, name, 0, namespaces_of(book, entry)) or name for name in entry.words("catches")]
                if entry
                else []
            )
            found += [dotnet_type(book, other) or (entry.template if entry else ""), *extra]
    found = [name for name in dict.fromkeys(found) if name]
    return [name for name in found if not any(other != name and _is_subtype(book, name, other) for other in found)]


def _guarded(t: Translator, resources: list[JavaNode], body: JavaNode | None) -> Node:
    if not resources:
        return block_of(t, body)
    resource = resources[0]
    declared = declaration(t, resource, resource, may_be_const=False) if resource.child_by_field_name("type") else None
    value = t.locals[name_of(resource)].value if declared else t.operand(resource.child(0))
    closing = call_by_name(t, value, "close", [], UNUSED)
    inner = _guarded(t, resources[1:], body)
    if closing is None or (tree.bare(closing.code).kind == "call" and "Dispose" in _words(closing.code)):
        is_stacked = (
            len(resources) > 1
            and len(inner.parts) == 1
            and isinstance(inner.parts[0], Node)
            and inner.parts[0].parts[:1] == ("using (",)
        )
        used = tree.statements(tree.flattened(inner.parts)) if is_stacked else inner
        return tree.block([Node("scope", ("using (", *(declared or [value.code]), ")", used))])
    opening = [tree.line(*declared, ";")] if declared else []
    ending = tree.block([tree.discarded(closing.code)])
    if not ending.parts:
        return tree.block([tree.block([*opening, *tree.flattened(inner.parts)])])
    if value.nullable:
        ending = tree.block([tree.line("if (", value.code, " != null)", ending)])
    return tree.block([*opening, tree.line("try", inner, " finally", ending)])


def _words(code: Node) -> list[str]:
    return [part for part in tree.descendants(code) if isinstance(part, str)]


def _catch(t: Translator, clause: JavaNode, earlier: list[JavaNode], later: list[JavaNode]) -> Node:
    # What a clause for a Java subclass has taken is rightly gone. Any other overlap is a loss.
    subclasses = [other for other in earlier if _is_subclass_clause(t, other, clause)]
    rivals = {name for other in earlier if other not in subclasses for name in _takes(t, other)}
    gone = {name for other in subclasses for name in _takes(t, other)}
    own = [name for name in _takes(t, clause) if name not in gone] or _takes(t, clause)
    narrower = [
        name
        for other in later
        for name in _takes(t, other)
        if any(_is_within(t, name, mine) for mine in own) and name not in own
    ]
    declared = least_upper_bound(t.table, _alternatives(t, clause))
    declared = declared if declared.kind == NAMED else TypeRef(_THROWABLE)
    name, body = name_of(operands(clause)[0]), clause.child_by_field_name("body")
    variable = t.declare(name, declared, nullable=False)
    block = block_of(t, body)
    is_single = len(own) == 1
    is_unreachable = bool(set(own) & (rivals | gone))
    tests: list[Part] = [] if is_single else [variable, " is ", *tree.listed([_shown(t, each) for each in own], " or ")]
    if narrower:
        excluded = tree.listed([_shown(t, each) for each in dict.fromkeys(narrower)], " and not ")
        tests += [" && " if tests else "", variable, " is not ", *excluded]
    if not tests and any(set(own) >= set(_takes(t, other)) for other in later):
        tests = ["true"]  # C# rejects a later clause that it can prove dead
    is_named = any(part is variable for part in (*tests, *tree.descendants(block)))
    head = _shown(t, own[0] if is_single else _ROOT)
    if is_unreachable:
        head = t.flagged(
            head, "In .NET, an earlier clause takes some of the exceptions that Java sends here.", operands(clause)[0]
        )
    named: tuple[Part, ...] = (" ", tree.declare(variable)) if is_named else ()
    return Node("scope", (" catch (", head, *named, ")", *((" when (", *tests, ")") if tests else ()), block))


def _is_subclass_clause(t: Translator, narrow: JavaNode, wide: JavaNode) -> bool:
    return all(any(is_subtype(t.table, n, w) for w in _alternatives(t, wide)) for n in _alternatives(t, narrow))


def _alternatives(t: Translator, clause: JavaNode) -> list[TypeRef]:
    unions = [part for part in operands(operands(clause)[0]) if part.type == "catch_type"]
    return [t.written_type(written) for union in unions for written in operands(union)] or [UNKNOWN]


def _takes(t: Translator, clause: JavaNode) -> list[str | TypeRef]:
    """.NET types by id, helpers by name, and the rest as Java types."""
    found: list[str | TypeRef] = []
    for ref in _alternatives(t, clause):
        found += caught_types(t.book, ref.name) if t.book.type_recipe(ref.name) else [ref]
    return [_ROOT] if _ROOT in found else list(dict.fromkeys(found))


def _is_within(t: Translator, narrow: str | TypeRef, wide: str | TypeRef) -> bool:
    if isinstance(narrow, TypeRef):
        symbol = t.table.find(narrow.name)
        mapped = [dotnet_type(t.book, name) for name in symbol.ancestors] if symbol else []
        narrow = next(filter(None, mapped), _ROOT)
    return isinstance(wide, str) and _is_subtype(t.book, narrow, wide)


def _is_subtype(book: RecipeBook, narrow: str, wide: str) -> bool:
    return wide == _ROOT or any(declaration.id == wide for declaration in lineage(book.dotnet, narrow))


def _shown(t: Translator, caught: str | TypeRef) -> Node:
    if isinstance(caught, TypeRef):
        return csharp_type(t, caught)
    namespace, _, name = caught.rpartition(".")
    return Node("type", (Imported(namespace, name) if namespace else Imported(helpers.NAMESPACE, name, name),))

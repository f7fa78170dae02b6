"""The .NET APIs that a recipe stands for."""

import re

from tree_sitter import Node

from j2cs.catalog.declarations import EXTENSION, Member, TypeDeclaration
from j2cs.catalog.dotnet import type_text
from j2cs.memo import cache_on_first
from j2cs.recipes.book import RecipeBook
from j2cs.recipes.dotnet_names import extension_methods, find_type, lineage, namespaces_of
from j2cs.recipes.entries import Entry
from j2cs.recipes.template_syntax import MARK, hole_name, parse_template
from j2cs.syntax.parsing import operands, text_of

WITHOUT_API = ("language", "none")


@cache_on_first
def principal_apis(book: RecipeBook, recipe: Entry) -> list[list[TypeDeclaration | Member]]:
    """The overloads of each API, the principal one first. Empty if the recipe says `language` or `none`."""
    if recipe.first("api") in WITHOUT_API:
        return []
    found = []
    for name in recipe.words("api") or [_outermost(recipe)]:
        bare, _, first = name.removesuffix(")").partition("(")
        if not (overloads := _starting_with(_named(book, recipe, bare), first)):
            problem = f".NET has no `{name}`" if recipe.first("api") else "the principal API is not plain to see"
            raise recipe.place.error(f"{problem}: name it with `api Type.Member`, `api language` or `api none`")
        found.append(overloads)
    return found


@cache_on_first
def dotnet_type(book: RecipeBook, type_id: str) -> str | None:
    """The id of the .NET type that a Java type becomes, if it is one of the catalog's."""
    entry = book.type_recipe(type_id)
    if entry is None:
        return None
    name, arity = _type_name(parse_template(entry.template, entry.place, is_type=True))
    return find_type(book.dotnet, name, arity, namespaces_of(book, entry))


def arguments_passed(recipe: Entry, member: Member) -> int | None:
    """How many arguments the template gives that member, if it calls it."""
    name = _type_name_of(member) if member.kind == "constructor" else member.name
    pending = [parse_template(recipe.template, recipe.place)]
    for node in pending:
        pending += node.named_children
        if (arguments := node.child_by_field_name("arguments")) is not None:
            callee = node.named_children[0]
            if _type_name(callee.child_by_field_name("name") or callee)[0] == name:
                # A macro without arguments, such as `$equality<K>()`, stands for one that is seldom passed.
                return sum(not re.fullmatch(rf"{MARK}\w+(<.*>)?\(\)", text_of(given)) for given in operands(arguments))
    return None


def _starting_with(overloads: list[TypeDeclaration | Member], first: str) -> list[TypeDeclaration | Member]:
    """For `Member(Type)`, the shortest overload whose first argument is of that type."""
    if not first:
        return overloads
    members = sorted((each for each in overloads if isinstance(each, Member)), key=lambda each: len(each.parameters))
    for member in members:
        parameters = member.parameters[1:] if member.flags & EXTENSION else member.parameters
        if parameters and type_text(parameters[0].type) == first:
            return [member]
    return []


def _type_name_of(member: Member) -> str:
    return member.owner.rpartition(".")[2].partition("`")[0]


def _named(book: RecipeBook, recipe: Entry, name: str) -> list[TypeDeclaration | Member]:
    """`Type`, `Type.Member`, or just `Member` of the recipe's own C# type. `Task<>` picks the generic one."""
    namespaces = namespaces_of(book, recipe)

    def candidates(written: str) -> list[str]:
        bare, _, arguments = written.partition("<")
        arities = [arguments.count(",") + 1] if arguments else range(5)
        return [found for arity in arities if (found := find_type(book.dotnet, bare, arity, namespaces))]

    if recipe.kind == "type":
        return [book.dotnet[type_id] for type_id in candidates(name)[:1]]
    owner, _, member = name.rpartition(".")
    member = "#ctor" if member == "new" else member
    own = [] if owner else list(filter(None, [dotnet_type(book, recipe.owner)]))
    ancestry = [declared for type_id in own or candidates(owner) for declared in lineage(book.dotnet, type_id)]
    if not owner:
        extending = [extension_methods(book.dotnet, namespace).get(member) for namespace in namespaces]
        ancestry += [book.dotnet[type_id] for type_id in (*filter(None, extending), "System.Object")]
    for declaration in ancestry:
        wanted = f"{declaration.id}.{member}"
        overloads = [m for m in declaration.members if m.id.partition("(")[0].partition("``")[0] == wanted]
        if overloads:
            return list(overloads)
    return []


def _outermost(recipe: Entry) -> str:
    node: Node | None = parse_template(recipe.template, recipe.place, is_type=recipe.kind == "type")
    if node and recipe.kind == "type":
        name, arity = _type_name(node)
        return f"{name}<{',' * (arity - 1)}>" if arity else name
    while node is not None:
        if node.type == "object_creation_expression":
            name, arity = _type_name(node.named_children[0])
            return f"{name}<{',' * (arity - 1)}>.new" if arity else f"{name}.new"
        if node.type == "element_access_expression" and hole_name(node.children[0]) == "this":
            return "Chars" if recipe.owner.startswith("java.lang.") else "Item"
        if node.type == "member_access_expression":
            receiver, (member, _) = node.children[0], _type_name(node.children[-1])
            if hole_name(receiver) == "this":
                return member
            owner = _type_name(receiver)[0]
            is_type = receiver.type != "invocation_expression" and not hole_name(receiver)
            return f"{owner}.{member}" if is_type else ""
        node = node.child_by_field_name("value") if node.type == "cast_expression" else next(iter(operands(node)), None)
    return ""


def _type_name(node: Node) -> tuple[str, int]:
    if node.type == "generic_name":
        return text_of(node.children[0]), len(operands(node.children[1]))
    if node.type == "nullable_type":
        return _type_name(node.children[0])
    if node.type == "qualified_name":
        name, arity = _type_name(node.children[-1])
        return f"{text_of(node.children[0])}.{name}", arity
    return text_of(node), 0

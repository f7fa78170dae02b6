"""The C# names of the project's own namespaces, classes and members."""

from collections.abc import Sequence

from j2cs.catalog.declarations import ABSTRACT, FINAL, PRIVATE, PROTECTED, PUBLIC, STATIC, Member
from j2cs.java.source_class import SourceClass
from j2cs.java.symbols import ClassSymbol
from j2cs.java.types import OBJECT, VOID
from j2cs.translate import tree
from j2cs.translate.accessors import getter_of, is_getter, is_property, property_for
from j2cs.translate.captures import type_variables_around
from j2cs.translate.companions import companion_parts, is_in_companion, is_split
from j2cs.translate.context import Translator
from j2cs.translate.families import family, founder, library_root, overridden_by, subtypes
from j2cs.translate.library_bases import (
    abstract_before,
    base_override,
    inherited_name,
    inherited_properties,
    is_redeclared,
)
from j2cs.translate.options import DEFAULTS, Options
from j2cs.translate.overloads import distinction
from j2cs.translate.ported import overriding_name, ported_member
from j2cs.translate.printer import identifier
from j2cs.translate.shapes import OUTER, is_component, is_inner, is_local
from j2cs.translate.spelling import (
    barred_names,
    class_name,
    companion_name,
    method_names,
    pascal_case,
    property_name,
    relatives,
    type_names,
)
from j2cs.translate.survey import Survey, remembered
from j2cs.translate.tree import Imported, Node

# Translations use these so often that a namespace should not hide them.
_DOTNET_TYPES = (
    "Action",
    "Array",
    "Attribute",
    "Exception",
    "File",
    "Math",
    "Path",
    "Stream",
    "Task",
    "Thread",
    "Type",
)


def namespace_of(package: str, options: Options = DEFAULTS, survey: Survey | None = None) -> str:
    """A namespace cannot have the full name of a class, so `a.task` is `A.Tasks` if there is a class `a.Task`."""
    known = survey.namespaces if survey else {}
    if package not in known:
        known[package] = _namespace(package, options, survey)
    return known[package]


def _namespace(package: str, options: Options, survey: Survey | None) -> str:
    chosen, rest = options.split_package(package)
    parts = package.split(".")
    for index in range(len(parts) - len(rest), len(parts)):
        name, parent = pascal_case(parts[index]), ".".join(parts[:index])
        classes = survey.packages.get(parent, ()) if survey else ()
        wishes = (name, f"{name}es" if name.endswith(("s", "x", "ch", "sh")) else f"{name}s", f"{name}Types")
        chosen.append(
            next(
                (wish for wish in wishes[name in _DOTNET_TYPES :] if f"{parent}.{wish}".lstrip(".") not in classes),
                name,
            )
        )
    return ".".join(chosen)


def own_type(t: Translator, symbol: ClassSymbol, arguments: Sequence[Node] | None) -> Node:
    """No `arguments` means what holds its static members."""
    if not isinstance(symbol, SourceClass):
        return tree.generic(class_name(symbol), arguments or ())
    if arguments is None and is_split(symbol) and companion_parts(t, symbol):
        return _named(t, symbol, companion_name(symbol), (), None, is_before_dot=True)
    is_before_dot = arguments is None
    if arguments is None:
        is_inside = (
            t.owner is not None and symbol in t.owner.scope.enclosing_classes() and not is_in_companion(t, symbol)
        )
        arguments = [tree.literal(each.name if is_inside else "object") for each in symbol.type_parameters]
    if symbol.type_parameters and is_inner(symbol) and not symbol.outline.node.child_by_field_name("type_parameters"):
        return _named(t, symbol, class_name(symbol), (), arguments, is_before_dot)
    return _named(t, symbol, class_name(symbol), arguments, None, is_before_dot)


def static_holder(t: Translator, member: Member, name: str) -> Node | None:
    """What must stand before a static member's name. None where the name alone means that member."""
    owner = t.table[member.owner]
    is_loose = t.owner is None and isinstance(owner, SourceClass) and owner.outline.node.parent is None
    if (
        name.lstrip("@") not in t.locals
        and name != "field"
        and (is_loose or _is_in_scope(t, owner, name, in_companion=is_split(owner)))
    ):
        return None
    return own_type(t, owner, None)


@remembered
def member_name(t: Translator, member: Member) -> str:
    owner = t.table[member.owner]
    if not isinstance(owner, SourceClass):
        return pascal_case(member.name)
    if member.kind == "field" and not is_component(owner, member):
        getter = property_for(t, member)
        return member_name(t, getter) if getter else _field_name(t, owner, member)
    if getter := member if is_getter(t, member) else getter_of(t, member):
        return property_name(getter.name)
    if root := library_root(t, member):
        given = (
            inherited_name(t, owner, each) for each in (*overridden_by(t, member), root) if each.owner in t.book.java
        )
        default = {"hashCode": "GetHashCode", "close": "Dispose"}.get(member.name) or pascal_case(member.name)
        if (name := next((name for name in given if name is not None), None)) is not None:
            # No member has its class's name, and a class that is an Iterator and an Enumeration has one `Next`.
            is_taken = (name or default) == class_name(owner) or (name and _has_twin(owner, member, name))
            if base_override(t, member) or not is_taken:
                return name or pascal_case(member.name) + distinction(t, member) * is_redeclared(t, root)
        elif member.name in ("hashCode", "close") or default not in barred_names(t, owner):
            return overriding_name(t, member, default) + distinction(t, member) * (not ported_member(t, member))
    return _method_name(t, member) + distinction(t, member)


def _has_twin(owner: ClassSymbol, method: Member, name: str) -> bool:
    others = owner.methods(name[0].lower() + name[1:]) if pascal_case(method.name) != name else ()
    return any(len(each.parameters) == len(method.parameters) for each in others)


def name_in(t: Translator, symbol: ClassSymbol, member: Member) -> str:
    """For a member that may be a library's, as one of the project's types has it."""
    if member.owner not in t.book.java:
        return member_name(t, member)
    return inherited_name(t, symbol, member) or pascal_case(member.name)


def marker_name(t: Translator, constructor: Member) -> str:
    """The empty struct that sets a constructor apart from another with the same C# parameters, if one does."""
    word = distinction(t, constructor)
    if not word:
        return ""
    declared = t.table[constructor.owner].declared(constructor.name)
    number = [each.id for each in declared if distinction(t, each) == word].index(constructor.id)
    return f"From{word}{number + 1 if number else ''}"


def default_body_name(t: Translator, method: Member) -> str:
    """C# cannot call a default method from its override, so one that an override may call has its body in another."""
    owner = t.table[method.owner]
    if not owner.is_interface or method.owner in t.book.java or method.flags & (ABSTRACT | STATIC | PRIVATE):
        return ""
    is_called = method.name in t.survey.super_calls or any(
        abstract_before(t, each, method) for each in subtypes(t, owner)
    )
    return f"Default{member_name(t, method)}" if is_called else ""


@remembered
def _method_name(t: Translator, method: Member) -> str:
    if (first := founder(t, method)).id != method.id and is_property(t, first) == is_property(t, method):
        return _method_name(t, first)
    name, members = pascal_case(method.name), family(t, method)
    owners = [t.table[each.owner] for each in members if each.owner not in t.book.java]

    def is_free(wish: str) -> bool:
        is_another = wish != name
        return not any(
            wish in barred_names(t, owner)
            or (is_another and any(wish in method_names(t, each) for each in relatives(t, owner)))
            or (
                method.flags & STATIC
                and isinstance(owner, SourceClass)
                and wish == companion_name(owner)
                and owner.type_parameters
            )
            or (wish != method.name and owner.declared(wish))
            or (wish in ("Name", "Ordinal") and owner.kind == "enum" and not method.parameters)
            for owner in owners
        )

    if name == "Equals" and owners[0].kind == "record":  # C# would take it for the record's own equality
        wishes = ["IsEqualTo"]
    elif name.startswith("_") and name.strip("_"):  # a field or a variable may have that very name
        name = f"{pascal_case(name.strip('_'))}Core"
        wishes = [name]
    elif is_property(t, method):
        wishes = [name, f"{name}Value"]
    elif method.flags & STATIC and method.type != VOID:
        wishes = [name, f"Create{name}" if not name.startswith("Get") else f"{name}Of"]
    elif method.type != VOID and not method.parameters:
        wishes = [name, f"Get{name}" if not name.startswith("Get") else f"{name}Value"]
    else:
        wishes = [name]
    return next(filter(is_free, wishes), f"{name}Core")


def _field_name(t: Translator, owner: SourceClass, field: Member) -> str:
    """An enum's constants keep their names, which programs print and parse."""
    is_constant = field.flags & STATIC and field.flags & FINAL
    is_looked_up = field.name in t.survey.reflected or (
        t.survey.lists_fields and not (is_constant and field.name.isupper())
    )
    is_enum_constant = (
        owner.kind == "enum" and field.type == owner.raw and is_constant and _is_enum_constant(owner, field)
    )
    name, kept = pascal_case(field.name), identifier(field.name)
    is_renamed = (is_constant or field.flags & (PUBLIC | PROTECTED)) and not (is_looked_up or is_enum_constant)
    if is_renamed and name != kept and name not in _taken_from_fields(t, owner):
        fields = _field_names(t, owner)[name]
        if len(fields) == 1:
            return name
    is_barred = kept in barred_names(t, owner) or kept in method_names(t, owner)
    if is_enum_constant and _has_only_constants(t, owner):
        return kept
    return (
        identifier(f"{field.name}_") if is_barred or (kept == OUTER and (is_inner(owner) or is_local(owner))) else kept
    )


@remembered
def _has_only_constants(t: Translator, enum: SourceClass) -> bool:
    return len(enum.outline.members) == sum(part.type == "enum_constant" for part in enum.outline.parts)


def _is_enum_constant(owner: SourceClass, field: Member) -> bool:
    return any(declared.node.type == "enum_constant" for declared in owner.outline.members.get(field.name, ()))


@remembered
def _taken_from_fields(t: Translator, symbol: ClassSymbol) -> frozenset[str]:
    names = set(barred_names(t, symbol))
    for each in relatives(t, symbol):
        names.update(_possible_method_names(t, each))
    return frozenset(names)


@remembered
def _possible_method_names(t: Translator, symbol: ClassSymbol) -> frozenset[str]:
    if not isinstance(symbol, SourceClass):
        return (
            method_names(t, symbol)
            | inherited_properties(t, symbol)
            | {pascal_case(name) for name in symbol.declared_names() if symbol.is_interface}
        )
    return method_names(t, symbol) | set(map(property_name, symbol.outline.members))


@remembered
def _field_names(t: Translator, symbol: ClassSymbol) -> dict[str, list[str]]:
    """The fields that would be renamed to each name, or have it already."""
    found: dict[str, list[str]] = {}
    for name in symbol.declared_names():
        for member in symbol.declared(name):
            is_plain = (
                member.flags & PRIVATE and not (member.flags & STATIC and member.flags & FINAL) and name[:1].islower()
            )
            if member.kind == "field" and not is_plain:
                found.setdefault(pascal_case(name), []).append(name)
    return found


def _named(
    t: Translator,
    symbol: SourceClass,
    name: str,
    own: Sequence[Node],
    borrowed: Sequence[Node] | None,
    is_before_dot: bool,
) -> Node:
    """`borrowed` are the outer class's type arguments, which an inner class's type carries."""
    outer = symbol.outer.owner
    if outer is not None and is_local(symbol) and _is_inherited_otherwise(t, outer):
        return Node("type", (own_type(t, outer, _own_arguments(outer)), ".", tree.generic(name, own)))
    if is_local(symbol) or (outer is not None and outer.outline.node.parent is None):
        return tree.generic(name, own)
    if outer is None:
        return tree.generic(Imported(namespace_of(symbol.package, t.options, t.survey), name), own)
    is_static = not is_inner(symbol)
    if borrowed is None and not is_static:
        borrowed = _outer_arguments(t, outer)
    is_same = borrowed is None or ["".join(tree.words(each)) for each in borrowed] == [
        p.name for p in outer.type_parameters
    ]
    if is_same and _is_in_scope(t, outer, name, in_companion=is_static and is_split(outer), is_type=not is_before_dot):
        return tree.generic(name, own)
    around = [tree.literal(variable.name) for variable in type_variables_around(outer)]
    holder = own_type(t, outer, [*(borrowed or ()), *around] if around or not is_static else None)
    return Node("type", (holder, ".", tree.generic(name, own)))


def _is_inherited_otherwise(t: Translator, outer: SourceClass) -> bool:
    """Inside a nested subclass of a generic class, a bare name would mean the one nested in that subclass's base."""
    around = t.owner.scope.enclosing_classes() if t.owner and outer.type_parameters else ()
    return any(each.ancestors.get(outer.id, outer.this) != outer.this for each in around) and not is_in_companion(
        t, outer
    )


def _own_arguments(symbol: SourceClass) -> list[Node]:
    return [tree.literal(variable.name) for variable in (*symbol.type_parameters, *type_variables_around(symbol))]


def _outer_arguments(t: Translator, outer: SourceClass) -> list[Node]:
    """For an inner class with type parameters of its own, whose Java type does not carry the outer ones."""
    from j2cs.translate.type_mapping import csharp_type  # which names classes through this module

    around = t.owner.scope.enclosing_classes() if t.owner else ()
    seen = next((each.ancestors[outer.id] for each in around if outer.id in each.ancestors), outer.raw)
    arguments = seen.args or [OBJECT] * len(outer.type_parameters)
    return [csharp_type(t, argument) for argument in arguments]


def _is_in_scope(t: Translator, owner: ClassSymbol, name: str, in_companion: bool, is_type: bool = False) -> bool:
    """Whether C#, looking outwards from the current class, first meets that name in `owner`. A type skips members."""
    for around in t.owner.scope.enclosing_classes() if t.owner else ():
        is_aside = is_in_companion(t, around)
        if around is owner and is_aside == in_companion:
            return True
        for ancestor in (around.id,) if is_aside else around.ancestors:
            each = t.table[ancestor]
            if each is owner and not (in_companion or owner.is_interface or is_aside or owner.type_parameters):
                return True
            if each is not owner and name in (type_names if is_type else _possible_names)(t, each):
                return False
    return False


@remembered
def _possible_names(t: Translator, symbol: ClassSymbol) -> frozenset[str]:
    """All that its members may be called."""
    declared = [name for each in symbol.declared_names() for name in (each, pascal_case(each))]
    return _possible_method_names(t, symbol) | {
        *declared,
        *(["GetType", "GetHashCode"] if not symbol.supertypes else ()),
    }

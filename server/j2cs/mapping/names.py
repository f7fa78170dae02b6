"""From what people type, such as `map.put`, `List::add` or `new File(path)`, to the Java APIs that they may mean."""

import difflib
import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from j2cs.catalog import java
from j2cs.catalog.declarations import NAMED, OBSOLETE, VARARGS, Member, TypeDeclaration
from j2cs.mapping.bundle import Bundle
from j2cs.mapping.families import family
from j2cs.mapping.inheritance import erased_parameters, visible_members
from j2cs.mapping.ranking.queries import LIBRARY_ID, UNKNOWN_TYPE
from j2cs.mapping.usage import JAVA_USAGE, Usage, read_usage

_MOST_GUESSES = 3
_MOST_OWNERS = 5  # of a member whose receiver is unknown
_MINOR_SHARE = 0.02  # a type used less than this share of its namesake is not meant: `List` is not java.awt.List

_PRIMITIVES = ("boolean", "byte", "char", "double", "float", "int", "long", "short")
_EXACT_ID = re.compile(r"([a-z]\w*\.)+[\w.$]+#[\w$<>]+\([\w.$,\[\]]*\)")
_LITERALS = {
    "String": re.compile(r'"(\\.|[^"\\])*"'),
    "char": re.compile(r"'(\\.\w*|[^'\\])'"),
    "double": re.compile(r"(?<![\w.])\d+\.\d+\b"),
    "int": re.compile(r"(?<![\w.])\d+\b"),
    "boolean": re.compile(r"\b(true|false)\b"),
}
_TYPE_ARGUMENTS = re.compile(r"<(?!init>)[\w\s.,?&\[\]]*>")
_ARGUMENTS = re.compile(r"\(([^()]*)\)")
_DECORATION = re.compile(r"^(import\s+(static\s+)?|@)|(\[\]|\.class|[\s;,])+$")
_NEW = re.compile(r"^new\s+([\w.$]+)")


@dataclass(frozen=True)
class Found:
    ids: tuple[str, ...] = ()  # most used first
    guesses: tuple[str, ...] = ()  # "did you mean", when there are no ids


class NameSearch:
    def __init__(self, bundle: Bundle) -> None:
        self._bundle = bundle
        self._catalog = bundle.java

    def find(self, query: str) -> Found:
        """An exact id gives one id at most, whether or not the JDK has it."""
        if (declared := java.find(self._catalog, query)) and declared.id == query:
            return Found((query,))
        if library_id := self._in_library(query):
            return Found((library_id,))
        found = self._search(*_parse(query))
        if len(found.ids) > 1 and _EXACT_ID.fullmatch(query):
            return Found(guesses=found.ids[:_MOST_GUESSES])
        return found

    def _in_library(self, query: str) -> str | None:
        """The id of an API that is named with a package, if that package is not the JDK's."""
        names, arguments = _parse(query)
        types = [position for position, name in enumerate(names) if name[:1].isupper()]
        if not types or types[0] < 2:
            return None
        package = ".".join(names[: types[0]])
        if any(type_id.startswith(f"{package}.") for type_id in self._catalog.type_ids):
            return None
        if LIBRARY_ID.fullmatch(query) and "#" in query:
            return query
        is_member = len(names) - 1 != types[-1] or (len(types) > 1 and names[-1].isupper())
        if is_member:
            api = f"{'.'.join(names[:-1])}#{names[-1]}"
        else:
            api = ".".join(names) + ("" if arguments is None else f"#{java.CONSTRUCTOR}")
        if arguments is not None:
            api += f"({','.join(map(self._argument_type, arguments))})"
        return api if LIBRARY_ID.fullmatch(api) else None

    def _argument_type(self, argument: str) -> str:
        name, bracket, _ = argument.split()[0].partition("[")
        types = [declaration.id for declaration in self._types_named(name)] if _simple(name)[:1].isupper() else []
        known = name if name in _PRIMITIVES else next(iter(types), UNKNOWN_TYPE)
        return known + "[]" * bool(bracket)

    def _search(self, names: list[str], arguments: list[str] | None) -> Found:
        for length in range(len(names), 0, -1):
            types = self._types_named(".".join(names[:length]))
            if types and (found := self._follow(types, names[length:], arguments)).ids:
                return found
            if types and (in_library := self._follow(self._in_shipped(names[:length]), names[length:], arguments)).ids:
                return in_library  # `Logger.debug` is not java.util.logging's
            if types and not _is_variable(names[0], names[1:]):
                return found
        if _is_variable(names[0], names[1:]) and (found := self._from_variable(names, arguments)).ids:
            return found
        return Found(guesses=self._similar(names))

    def _follow(self, types: list[TypeDeclaration], names: list[str], arguments: list[str] | None) -> Found:
        """Along a chain such as `System.out.println`, from the types that it starts with."""
        if not names:
            if arguments is None:
                return Found(tuple(declaration.id for declaration in types))
            names = [java.CONSTRUCTOR]
        visible = [member for declaration in types for member in visible_members(self._catalog, declaration)]
        members = self._by_use(_named(visible, names[0]))
        if not members:
            owners = {member.name: member.owner for member in reversed(self._by_use(visible))}
            return Found(guesses=tuple(f"{owners[name]}#{name}" for name in _close(names[0], list(owners))))
        if len(names) == 1:
            return Found(tuple(member.id for member in _taking(members, arguments)))
        first = members[0]
        result = first.owner if first.kind == "constructor" else first.type.name if first.type.kind == NAMED else ""
        return self._follow([self._catalog[result]], names[1:], arguments) if result in self._catalog else Found()

    def _from_variable(self, names: list[str], arguments: list[str] | None) -> Found:
        """`userList.add` tells its type by its last word. `sb.append` and a bare `substring` do not."""
        if len(names) > 1 and (types := self._types_named(re.split("(?=[A-Z])|_", names[0])[-1])):
            found = self._follow(types, names[1:], arguments)
            if found.ids:
                return found
        namesakes = self._members_by_name.get(names[-1].lower(), [])
        namesakes = [member for member in namesakes if member.name.isupper() == names[-1].isupper()]  # `int` is no INT
        members = _taking(self._by_use(namesakes), arguments)
        owners = list(dict.fromkeys(member.owner for member in members))[:_MOST_OWNERS]
        return Found(tuple(member.id for member in members if member.owner in owners))

    def _similar(self, names: list[str]) -> tuple[str, ...]:
        """Guesses for a query whose type is unknown."""
        position = next((index for index, name in enumerate(names) if name[:1].isupper()), 0)
        rest = names[position + 1 :]
        guesses: list[str] = []
        for name in _close(names[position], list(self._types_by_name)):
            found = self._follow(self._types_named(name), rest, None)
            guesses += map(family, found.ids or found.guesses)
        if not guesses and _is_variable(names[0], names[1:]):
            for name in _close(names[-1], list(self._members_by_name)):
                guesses.append(family(self._by_use(self._members_by_name[name])[0].id))
        return tuple(dict.fromkeys(guesses))[:_MOST_GUESSES]

    def _types_named(self, name: str) -> list[TypeDeclaration]:
        ids = sorted(self._types_ending_in(name), key=self._uses, reverse=True)
        least = _MINOR_SHARE * self._uses(ids[0]) if ids else 0
        return [self._catalog[id_] for id_ in ids if self._uses(id_) >= least or self._is_users(id_)]

    def _in_shipped(self, names: list[str]) -> list[TypeDeclaration]:
        ids = self._types_ending_in(".".join(names))
        return [self._catalog[type_id] for type_id in ids if self._catalog.library_of(type_id)]

    def _is_users(self, type_id: str) -> bool:
        return (library := self._catalog.library_of(type_id)) is not None and not library.is_shipped

    def _by_use(self, members: list[Member]) -> list[Member]:
        """No uses of a library's members were counted, so of those the plainest comes first."""

        def order(member: Member) -> tuple[int, int, int]:
            if self._catalog.library_of(member.owner):
                return 0, member.flags & OBSOLETE, len(member.parameters)
            return -self._uses(member.id), 0, 0

        return sorted({member.id: member for member in members}.values(), key=order)

    def _uses(self, java_id: str) -> int:
        return self._usage.get(java_id, 0)

    @cached_property
    def _usage(self) -> Usage:
        return read_usage(self._bundle, JAVA_USAGE)

    def _types_ending_in(self, name: str) -> list[str]:
        """In any case: `entry`, `map.entry`, `util.map.entry` or the whole id."""
        ending = f".{name.lower()}"
        named = self._types_by_name.get(ending.rpartition(".")[2], [])
        return [type_id for type_id in named if f".{type_id.lower()}".endswith(ending)]

    @cached_property
    def _types_by_name(self) -> dict[str, list[str]]:
        """By simple name, in lower case."""
        types = defaultdict(list)
        for type_id in self._catalog.type_ids:
            types[type_id.rpartition(".")[2].lower()].append(type_id)
        return types

    @cached_property
    def _members_by_name(self) -> dict[str, list[Member]]:
        members = defaultdict(list)
        for type_id in self._catalog.type_ids:
            is_likely = type_id in self._catalog.platform or self._is_users(type_id)
            for member in self._catalog[type_id].members if is_likely else ():
                members[member.name.lower()].append(member)
        return members


def _parse(query: str) -> tuple[list[str], list[str] | None]:
    """The names of a chain, and the arguments of its last call if it ends in one."""
    text = _DECORATION.sub("", query.strip().strip("`"))
    if re.fullmatch(r'"[\w.#<>(),\[\]]+"', text):  # a cell of a CSV file
        text = text.strip('"')
    for type_name, literal in _LITERALS.items():
        text = literal.sub(type_name, text)
    while _TYPE_ARGUMENTS.search(text):
        text = _TYPE_ARGUMENTS.sub("", text)
    text = _NEW.sub(rf"\1.{java.CONSTRUCTOR}", text).replace("...", "[]")
    is_call, listed = text.endswith(")"), ""
    while calls := _ARGUMENTS.findall(text):
        listed, text = calls[-1], _ARGUMENTS.sub("", text)
    names = [name.strip() for name in re.split(r"[.#$]|::", text.partition("(")[0].rstrip(".#:"))]
    arguments = [argument.strip() for argument in listed.split(",") if argument.strip()]
    return [java.CONSTRUCTOR if name == "new" else name for name in names], arguments if is_call else None


def _is_variable(name: str, rest: list[str]) -> bool:
    """Not a type, and not the start of a package, whose APIs must not be taken for the JDK's."""
    is_constant = not rest and name.isupper()
    is_package = name in ("java", "javax") or any(later[:1].isupper() for later in rest)
    return (name[:1].islower() or is_constant) and not is_package


def _named(members: list[Member], name: str) -> list[Member]:
    return [m for m in members if m.name == name] or [m for m in members if m.name.lower() == name.lower()]


def _taking(members: list[Member], arguments: list[str] | None) -> list[Member]:
    """The overloads that the arguments single out, by their types or else by their number."""
    if arguments is None:
        return members
    callables = [member for member in members if member.kind != "field"]
    types = [_simple(argument.split()[0]) for argument in arguments]
    return (
        [member for member in callables if list(map(_simple, erased_parameters(member))) == types]
        or [member for member in callables if _accepts(member, len(arguments))]
        or members
    )


def _accepts(member: Member, count: int) -> bool:
    return count >= len(member.parameters) - 1 if member.flags & VARARGS else count == len(member.parameters)


def _simple(type_name: str) -> str:
    return type_name.rpartition(".")[2]


def _close(name: str, names: list[str]) -> list[str]:
    spellings = {known.lower(): known for known in names}
    return [spellings[match] for match in difflib.get_close_matches(name.lower(), spellings, _MOST_GUESSES, 0.8)]

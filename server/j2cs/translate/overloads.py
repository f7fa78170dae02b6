"""Overloads that C# cannot tell apart, since several Java types become one: `String`, `File` and `Path` all do."""

from collections.abc import Sequence

from j2cs.catalog.declarations import ARRAY, NAMED, PRIMITIVE, STATIC, VARARGS, VARIABLE, Member, TypeRef
from j2cs.catalog.java import erased_name
from j2cs.java.relations import member_bindings, seen_through
from j2cs.java.symbols import ClassSymbol
from j2cs.java.types import MISSING, OBJECT, STRING
from j2cs.translate.context import Translator
from j2cs.translate.families import family, founder, overridden_by
from j2cs.translate.spelling import pascal_case
from j2cs.translate.survey import remembered


@remembered
def distinction(t: Translator, member: Member) -> str:
    """The Java types that set it apart from an overload with the same C# signature, which needs no such word."""
    if not member.parameters or member.owner in t.book.java:
        return ""
    if (original := founder(t, member)).id != member.id:
        return distinction(t, original)
    own = [each for each in family(t, member) if each.owner not in t.book.java]
    first = [each for each in own if all(other.owner in t.book.java for other in overridden_by(t, each))]
    return next(filter(None, (_distinction(t, each) for each in first)), "")


def _distinction(t: Translator, member: Member) -> str:
    owner = t.table[member.owner]
    named = _overloads(owner, member)
    if len(named) > 2 and not any(each.flags & VARARGS for each in named):
        named = _by_signature(t, owner, member).get(_signature(t, owner, member), [])
    rivals = [each for each in named if each.id != member.id and not (each.owner != owner.id and each.flags & STATIC)]
    if not (twins := [each for each in rivals if _are_twins(t, owner, member, each)]):
        return ""
    first = min([member, *twins], key=lambda each: _rank(t, owner, each))
    if first is member:
        return ""
    word = _difference(member, first)
    rank = _rank(t, owner, member)
    earlier = sum(
        each is not first and _difference(each, first) == word and _rank(t, owner, each) < rank for each in twins
    )
    return word + (str(earlier + 1) if earlier else "")


def _overloads(owner: ClassSymbol, member: Member) -> Sequence[Member]:
    return owner.declared(member.name) if member.kind == "constructor" else owner.methods(member.name)


def _by_signature(t: Translator, owner: ClassSymbol, member: Member) -> dict[tuple[str, ...], list[Member]]:
    """The overloads of its name."""
    memo, key = t.survey.memo(t.table), (_by_signature, f"{owner.id}#{member.name}")
    if key not in memo:
        found: dict[tuple[str, ...], list[Member]] = {}
        for each in _overloads(owner, member):
            found.setdefault(_signature(t, owner, each), []).append(each)
        memo[key] = found
    groups: dict[tuple[str, ...], list[Member]] = memo[key]
    return groups


def _are_twins(t: Translator, owner: ClassSymbol, first: Member, second: Member) -> bool:
    """Also where they are the same only for a call that gives its varargs one by one."""
    lengths = {len(first.parameters), len(second.parameters)}
    if len(lengths) > 1 and not (first.flags | second.flags) & VARARGS:
        return False
    signatures = _signature(t, owner, first), _signature(t, owner, second)
    if signatures[0] == signatures[1]:
        return True
    for count in (*lengths, min(lengths) - 1) if (first.flags | second.flags) & VARARGS else ():
        spelled = [
            _spread(each, signature[1:], count) for each, signature in zip((first, second), signatures, strict=True)
        ]
        written = [_spread(each, [erased_name(p.type) for p in each.parameters], count) for each in (first, second)]
        if spelled[0] is not None and spelled[0] == spelled[1] and written[0] != written[1]:
            return True
    return False


def _spread(member: Member, types: Sequence[str], count: int) -> list[str] | None:
    """The parameters' types for that many arguments."""
    if not member.flags & VARARGS:
        return list(types) if len(types) == count else None
    extra = count - len(types) + 1
    return [*types[:-1], *[types[-1].removesuffix("[]")] * extra] if extra >= 0 else None


def _difference(member: Member, other: Member) -> str:
    pairs = zip(member.parameters, other.parameters, strict=False)
    words = dict.fromkeys(_word(mine.type) for mine, theirs in pairs if _word(mine.type) != _word(theirs.type))
    return "".join(words) or "Core"


def _rank(t: Translator, owner: ClassSymbol, member: Member) -> tuple[bool, int, int]:
    """What is inherited keeps its name, and then what takes strings, and then what comes first."""
    is_new = member.owner == owner.id and not overridden_by(t, member)
    strings = sum(_word(parameter.type).startswith(_word(STRING)) for parameter in member.parameters)
    return is_new, -strings, [each.id for each in t.table[member.owner].declared(member.name)].index(member.id)


def _signature(t: Translator, owner: ClassSymbol, member: Member) -> tuple[str, ...]:
    bindings = dict(member_bindings(t.table, owner.this, member) or {})
    bindings.update((each.name, TypeRef(str(index), (), VARIABLE)) for index, each in enumerate(member.type_parameters))
    originals = (member, *overridden_by(t, member))  # a box that a type argument gave is not `T?`
    types = [
        _spelled(
            t,
            seen_through(parameter.type, bindings),
            all(each.parameters[index].type.kind != VARIABLE for each in originals),
        )
        for index, parameter in enumerate(member.parameters)
    ]
    return str(len(member.type_parameters) if member.kind == "method" else 0), *types


def _spelled(t: Translator, ref: TypeRef, is_lifted: bool = False) -> str:
    """A text that is the same for two Java types if their C# types are."""
    if ref.kind == MISSING:
        return "object" if t.must_build else ref.name
    if ref.kind in (PRIMITIVE, VARIABLE):
        return "bool" if ref.name == "boolean" else ref.name
    if ref.kind == ARRAY:
        return f"{_spelled(t, ref.args[0])}[]"
    if ref.kind != NAMED:
        return _spelled(t, ref.args[-1] if ref.args else OBJECT)
    parameters = t.table[ref.name].type_parameters
    arguments = [_spelled(t, argument) for argument in ref.args or [OBJECT] * len(parameters)]
    if (entry := t.book.type_recipe(ref.name)) is None:
        return "object" if ref.name in t.book.java else f"{ref.name}<{','.join(arguments)}>"
    text = entry.template
    for parameter, argument in zip(parameters, arguments, strict=False):
        text = text.replace(f"${parameter.name}", argument)
    is_box = is_lifted and ref.name.startswith("java.lang.") and t.is_value(ref)
    return (
        text.removesuffix("?") + "?" * is_box
        if not (text.endswith("?") and t.is_value((ref.args or [ref])[0]))
        else text
    )


def _word(ref: TypeRef) -> str:
    if ref.kind == ARRAY:
        return f"{_word(ref.args[0])}Array"
    if ref.kind == VARIABLE:
        return _word(ref.args[0]) if ref.args else "Object"
    name = ref.name.rpartition(".")[2]
    return pascal_case(name) if ref.kind == PRIMITIVE else name.replace("$", "_")

"""Pairs the functions of a Java project with those of its C# port, by class, name and arity."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from j2cs.mapping.words import core, words
from j2cs_training.corpus.shards import Function, MinedFile

FunctionPair = tuple[Function, Function]

# Functions that every port renames, because each language's library calls them.
_RENAMED: Final = {"close": "dispose", "iterator": "enumerator", "size": "count"}
_LEAST_SHARED_NAMES: Final = 3
_LEAST_OVERLAP: Final = 0.5
_COMMON_NAME: Final = 20  # a function name that more classes have tells nothing about which class it is

_Key = tuple[str, str]
_Class = dict[_Key, list[Function]]


def pair_functions(java: Iterable[MinedFile], csharp: Iterable[MinedFile]) -> list[FunctionPair]:
    return [
        pair
        for original, ported in _pair_classes(_classes(java), _classes(csharp))
        for key, overloads in original.items()
        for pair in _pair_overloads(overloads, ported.get(key, []))
    ]


def _classes(files: Iterable[MinedFile]) -> dict[str, list[_Class]]:
    """Under each name, the classes that have it: packages and namespaces are too often rearranged to be of use."""
    found: dict[tuple[str, str], _Class] = defaultdict(lambda: defaultdict(list))
    for file in files:
        for function in file.functions:
            found[file.path, function.owner][_key(function)].append(function)
    by_name = defaultdict(list)
    for (_, owner), functions in found.items():
        by_name[".".join("".join(sorted(words(part))) for part in owner.split("."))].append(dict(functions))
    return by_name


def _key(function: Function) -> _Key:
    if function.kind == "constructor":
        return "constructor", ""
    name = core(function.name.removesuffix("Async"))
    if function.kind == "initializer":
        return "initializer", name
    writes = function.kind == "setter" or words(function.name)[:1] == ["set"]
    return "setter" if writes else "method", _RENAMED.get(name, name)


def _pair_classes(java: dict[str, list[_Class]], csharp: dict[str, list[_Class]]) -> Iterator[tuple[_Class, _Class]]:
    for name, originals in java.items():
        if name in csharp:
            yield from ((original, _most_alike(original, csharp[name])) for original in originals)
    # A renamed class is known by the names of its functions.
    renamed = [ported for name, namesakes in csharp.items() if name not in java for ported in namesakes]
    holders = defaultdict(list)
    for number, ported in enumerate(renamed):
        for key in ported:
            holders[key].append(number)
    for original in (original for name, namesakes in java.items() if name not in csharp for original in namesakes):
        votes = Counter(number for key in original if len(holders[key]) <= _COMMON_NAME for number in holders[key])
        for number, shared in votes.most_common(1):
            if shared >= _LEAST_SHARED_NAMES and _overlap(original, renamed[number]) >= _LEAST_OVERLAP:
                yield original, renamed[number]


def _most_alike(original: _Class, namesakes: Sequence[_Class]) -> _Class:
    return max(namesakes, key=lambda ported: _overlap(original, ported))


def _overlap(original: _Class, ported: _Class) -> float:
    return 2 * len(original.keys() & ported.keys()) / (len(original) + len(ported))


def _pair_overloads(originals: Sequence[Function], ported: Sequence[Function]) -> Iterator[FunctionPair]:
    if len(originals) == len(ported) == 1:
        yield originals[0], ported[0]
        return
    for arity in sorted({function.parameters for function in originals}):
        mine, theirs = ([function for function in side if function.parameters == arity] for side in (originals, ported))
        if len(mine) == len(theirs):  # ports keep the order of overloads
            yield from zip(mine, theirs, strict=True)

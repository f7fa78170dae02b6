"""Finds the Java API that a question names, as `hashmap putIfAbsent` does."""

import re
from functools import cached_property
from typing import Final, NamedTuple

from j2cs.catalog import java
from j2cs.mapping.bundle import Bundle
from j2cs.mapping.inheritance import visible_members
from j2cs.mapping.usage import JAVA_USAGE, Usage, read_usage

_NAME: Final = re.compile(r"[A-Za-z_]\w*")
_ARGUMENTS: Final = re.compile(r"\([^()]*\)|<[^<>]*>")
_PACKAGE: Final = re.compile(r"\bjavax?(?:\.[a-z]\w*)+\.(?=[A-Z])")
_FRAME: Final = re.compile(
    r"c ?#|\.net\b|\b(?:java(?:'s)?|jdk|csharp|dotnet|equivalents?|counterpart|alternative|replacement|version|instead"
    r"|analog(?:ue)?|like|same|as|what(?:'s)?|is|there|the|an?|of|for|to|in|how|do|i|use|write|call|method|class)\b",
    re.IGNORECASE,
)
_MEMBER_OF_TYPE: Final = re.compile(r"\b([A-Za-z]\w*)(?:\.|#|::)([a-z]\w*|[A-Z][A-Z_\d]+)\b")
_CAMEL_CASE: Final = re.compile(r"[a-z]+[A-Z]\w*")
_PASCAL_CASE: Final = re.compile(r"[A-Z][a-z]")  # which is how C# names its members
_COMPOUND: Final = re.compile(r"[a-z][A-Z]")
_MOST_NAMES: Final = 5
_LONGEST: Final = 200


class Named(NamedTuple):
    id: str  # of the most used overload
    chance: float  # that the question is about it


class JavaNames:
    def __init__(self, bundle: Bundle) -> None:
        self._bundle = bundle

    def find(self, question: str) -> Named | None:
        text = _PACKAGE.sub("", _ARGUMENTS.sub(" ", question[:_LONGEST]))
        bare = _NAME.findall(_FRAME.sub(" ", text))
        for owner, name in _MEMBER_OF_TYPE.findall(text):
            if found := self._member(owner, name):
                return Named(found, 0.97 if len(bare) <= 3 else 0.6)
        # Words that frame a question may be part of a name, as in `list index of`.
        for names in (_NAME.findall(text), bare):
            if 1 < len(names) <= _MOST_NAMES and (named := self._type_and_member(names)):
                return named
        if len(bare) == 1 and _CAMEL_CASE.fullmatch(bare[0]):
            namesakes = [api for api in self._usage if f"#{bare[0]}(" in api]
            return Named(self._most_used(namesakes), 0.85) if namesakes else None
        if len(bare) == 1 and (types := self._types_named(bare[0])):
            is_said = "java" in question.lower() or not bare[0][1:].islower()
            return Named(types[0], 0.85 if is_said else 0.4)
        return None

    def warm(self) -> None:
        _ = self._usage, self._types

    def _type_and_member(self, names: list[str]) -> Named | None:
        for cut in range(len(names) - 1, 0, -1):
            name = "".join(names[cut:])
            if _PASCAL_CASE.match(name) or not (found := self._member("".join(names[:cut]), name)):
                continue
            if not name.islower() and cut == len(names) - 1:
                return Named(found, 0.95)
            if name != "tostring":  # `file to string` is English
                is_code = names[0][0].isupper() or _COMPOUND.search(self._types_named("".join(names[:cut]))[0])
                return Named(found, 0.9 if is_code else 0.4)
        return None

    def _member(self, owner: str, name: str) -> str:
        catalog, wanted = self._bundle.java, name.lower().replace("_", "")
        for type_id in self._types_named(owner)[:2]:
            members = visible_members(catalog, catalog[type_id])
            if found := [member.id for member in members if member.name.lower().replace("_", "") == wanted]:
                return self._most_used(found)
        return ""

    def _types_named(self, name: str) -> list[str]:
        """Most used first. An obscure class of the JDK, such as `Line` or `Option`, is not what is meant."""
        found = self._types.get(name.lower(), [])
        is_exact = {type_id: java.short_name(type_id) == name for type_id in found}
        found = [type_id for type_id in found if is_exact[type_id] or not _is_obscure(type_id)]
        return sorted(found, key=lambda type_id: -self._usage.get(type_id, 0))

    def _most_used(self, ids: list[str]) -> str:
        return max(ids, key=lambda api: self._usage.get(api, 0))

    @cached_property
    def _usage(self) -> Usage:
        return read_usage(self._bundle, JAVA_USAGE)

    @cached_property
    def _types(self) -> dict[str, list[str]]:
        types: dict[str, list[str]] = {}
        for type_id in self._bundle.java.type_ids:
            types.setdefault(type_id.rpartition(".")[2].lower(), []).append(type_id)
        return types


def _is_obscure(type_id: str) -> bool:
    return type_id.startswith(("javax.", "java.awt.", "java.lang.classfile.", "org.w3c.", "java.beans.", "java.rmi."))

"""What is shown of an API that answers a question. `ask --json` prints these as they are."""

import re
from typing import Any

from msgspec import Struct

from j2cs.catalog import dotnet, java
from j2cs.catalog.declarations import OBSOLETE, Member, TypeDeclaration
from j2cs.search.calls import call_snippet, type_name
from j2cs.syntax.parsing import LanguageName

NOTHING_FITS = "Nothing fits. Say what the code should do, as in: read a file line by line."


class Result(Struct, frozen=True, omit_defaults=True):
    api: str  # the short form: System.IO.File.ReadLines, java.nio.file.Files#lines
    id: str  # of the overload that is shown
    language: LanguageName
    kind: str  # a member's or a type's
    signature: str
    namespace: str  # or package
    imported: str  # what the using or the import names
    using: str  # that line; empty where none is ever needed
    snippet: str
    obsolete: bool
    confidence: float  # from 0 to 1
    summary: str = ""
    url: str = ""
    package: str = ""  # on NuGet, if one is needed
    java: str = ""  # the counterpart in the other language
    csharp: str = ""
    file: str = ""  # relative to the folder that was searched
    line: int | None = None  # from 0
    character: int | None = None  # from 0, in UTF-16, at the name

    @property
    def counterpart(self) -> str:
        if self.java:
            return f"Java: {java.short_name(self.java).replace('#', '.').replace(f'.{java.CONSTRUCTOR}', '()')}"
        return self.csharp and f".NET: {self.csharp.replace(f'.{dotnet.CONSTRUCTOR}', '()')}"


def result_of(language: LanguageName, owner: TypeDeclaration, member: Member | None, **details: Any) -> Result:
    declared = member or owner
    if language == "java":
        api, signature = java.without_overload(declared.id), java.signature(declared)
        imported = f"{owner.namespace}.{type_name(owner).partition('.')[0]}".lstrip(".")
        using = "" if owner.namespace in ("", "java.lang") else f"import {imported};"
    else:
        api, signature = dotnet.short_id(declared.id), dotnet.signature(declared)
        imported = "" if owner.id in dotnet.KEYWORD_TYPES.values() else owner.namespace
        using = imported and f"using {imported};"
    snippet, obsolete = call_snippet(language, owner, member), bool((declared.flags | owner.flags) & OBSOLETE)
    return Result(
        api,
        declared.id,
        language,
        declared.kind,
        signature,
        owner.namespace,
        imported,
        using,
        snippet,
        obsolete,
        **details,
    )


def javadoc_url(owner: TypeDeclaration, member: Member | None) -> str:
    """Empty for a class outside the JDK. Javadoc spells a variable arity with dots, and a generic parameter erased."""
    if not owner.module.startswith(("java.", "jdk.")):
        return ""
    page = f"{owner.module}/{owner.namespace.replace('.', '/')}/{type_name(owner)}.html"
    anchor = f"#{member.id.partition('#')[2]}" if member else ""
    if member and "..." in java.signature(member):
        anchor = re.sub(r"\[\]\)$", "...)", anchor)
    return f"https://docs.oracle.com/en/java/javase/25/docs/api/{page}{anchor.replace('<init>', '%3Cinit%3E')}"

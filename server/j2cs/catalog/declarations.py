"""Declarations of both languages, as the catalogs store them.

Kinds and flags are plain integers: resolvers test them millions of times, and enum members are slow to reach.
"""

from typing import Final, Literal

from msgspec import Struct

# TypeRef.kind
NAMED: Final = 0  # a class, interface or struct; `args` are its type arguments
PRIMITIVE: Final = 1  # Java only
ARRAY: Final = 2  # `args` is the element type
VARIABLE: Final = 3  # a type parameter; `args` are its bounds, where they are known
WILDCARD: Final = 4  # Java only; named "?", "extends" or "super"; `args` is the bound

# Flags of types and members
PUBLIC: Final = 1
PROTECTED: Final = 2
PRIVATE: Final = 4
STATIC: Final = 8
ABSTRACT: Final = 16
FINAL: Final = 32
OBSOLETE: Final = 64
VARARGS: Final = 128  # Java's `...`, C#'s `params`
EXTENSION: Final = 256  # a C# extension member, or a class that declares one
OVERRIDE: Final = 512
SETTABLE: Final = 1024  # a C# property or indexer with a setter

TypeKind = Literal["class", "interface", "enum", "record", "annotation", "struct", "delegate"]
MemberKind = Literal["method", "constructor", "field", "property", "indexer", "event", "operator"]


class TypeRef(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    name: str
    args: tuple["TypeRef", ...] = ()
    kind: int = NAMED


class Parameter(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    name: str
    type: TypeRef
    modifier: str = ""  # C#: "ref", "out" or "in"
    optional: bool = False


class Member(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    id: str
    owner: str
    name: str
    kind: MemberKind
    flags: int
    type: TypeRef  # the result, or the type of a field or property
    parameters: tuple[Parameter, ...] = ()
    type_parameters: tuple[TypeRef, ...] = ()
    owner_text: str = ""  # .NET only: the owner as C# spells it, such as `List<T>.Enumerator`


class TypeDeclaration(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    id: str
    namespace: str  # or Java package
    kind: TypeKind
    flags: int
    type_parameters: tuple[TypeRef, ...] = ()
    supertypes: tuple[TypeRef, ...] = ()  # a class's base class comes first
    members: tuple[Member, ...] = ()
    module: str = ""  # or .NET assembly

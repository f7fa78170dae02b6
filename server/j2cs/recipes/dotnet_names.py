"""What the simple names in a template mean in .NET."""

from collections.abc import Iterable, Iterator

from j2cs.catalog.declarations import EXTENSION, TypeDeclaration
from j2cs.catalog.store import Catalog
from j2cs.memo import cache_on_first
from j2cs.recipes.book import RecipeBook
from j2cs.recipes.entries import Entry

COMMON_NAMESPACES = [
    f"System{suffix}"
    for suffix in (
        "",
        ".Collections.Generic",
        ".Linq",
        ".Text",
        ".IO",
        ".Globalization",
        ".Threading",
        ".Threading.Tasks",
        ".Text.RegularExpressions",
        ".Numerics",
        ".Collections.Concurrent",
        ".Collections.ObjectModel",
        ".Diagnostics",
        ".Reflection",
    )
]
KEYWORD_TYPES = {
    "bool": "Boolean",
    "byte": "Byte",
    "sbyte": "SByte",
    "char": "Char",
    "short": "Int16",
    "ushort": "UInt16",
    "int": "Int32",
    "uint": "UInt32",
    "long": "Int64",
    "ulong": "UInt64",
    "float": "Single",
    "double": "Double",
    "decimal": "Decimal",
    "string": "String",
    "object": "Object",
    "void": "Void",
}


def namespaces_of(book: RecipeBook, entry: Entry) -> list[str]:
    heading = book.type_entry(entry.owner) if entry.kind == "member" else None
    return [*entry.words("using"), *(heading.words("using") if heading else ()), *COMMON_NAMESPACES]


def find_type(catalog: Catalog, name: str, arity: int | None, namespaces: Iterable[str]) -> str | None:
    """The id of the type that a simple or qualified name means. No `arity` means the least."""
    name = KEYWORD_TYPES.get(name, name)
    suffixes = [f"`{count}" if count else "" for count in ([arity] if arity is not None else range(5))]
    ids = (f"{prefix}{name}{suffix}" for prefix in ("", *(f"{n}." for n in namespaces)) for suffix in suffixes)
    return next((type_id for type_id in ids if type_id in catalog), None)


def lineage(catalog: Catalog, type_id: str) -> Iterator[TypeDeclaration]:
    """A type, and then its supertypes."""
    queue = [type_id]
    for name in queue:
        if declaration := catalog.get(name):
            yield declaration
            queue += [parent.name for parent in declaration.supertypes if parent.name not in queue]


@cache_on_first
def extension_methods(catalog: Catalog, namespace: str) -> dict[str, str]:
    """The class that declares each, by name."""
    ids = [name for name in _extension_classes(catalog) if name.rpartition(".")[0] == namespace]
    return {m.name: name for name in reversed(ids) for m in catalog[name].members if m.flags & EXTENSION}


@cache_on_first
def _extension_classes(catalog: Catalog) -> list[str]:
    return [name for name in catalog.type_ids if name.endswith(("Extensions", ".Enumerable"))]

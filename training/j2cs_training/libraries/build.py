"""From the declarations of libraries, and from ports, to a model's library parts."""

from collections.abc import Callable, Mapping, Sequence
from typing import Final

import msgspec
from msgspec.structs import replace

from j2cs.catalog.libraries import Library, Mappings, packed
from j2cs.catalog.store import Catalog
from j2cs.mapping.bundle import LIBRARY
from j2cs.recipes.book import RecipeBook
from j2cs.syntax.parsing import LanguageName
from j2cs_training.libraries.calls import joined, replaced_types
from j2cs_training.libraries.declaring import Declared, remembered
from j2cs_training.libraries.matching import Matcher
from j2cs_training.libraries.recipes import RecipeWriter

# Part of the key that a result is remembered by. Raise it when the matching or its recipes change.
_MATCHER_VERSION: Final = 2


def with_libraries(platforms: Mapping[LanguageName, Catalog], libraries: Sequence[Library]) -> tuple[Catalog, Catalog]:
    """Java's catalog and .NET's. An earlier library wins."""
    return (
        Catalog(platforms["java"].encoded, {library: library.java for library in libraries}),
        Catalog(platforms["csharp"].encoded, {library: library.dotnet for library in libraries}),
    )


def matched(
    declared: Declared, library: Library, book: RecipeBook, called: Mappings, progress: Callable[[str], None]
) -> Library:
    """The book's catalogs have the library. `called` is what ports put in the place of calls."""

    replaced = replaced_types(
        {api: found for api, found in called.items() if _is_in(book.java, library, api)}, book.dotnet
    )
    if not declared.java.types or not (declared.dotnet.types or replaced):
        return library

    def match() -> tuple[Mappings, dict[str, str]]:
        progress(f"Matching the members of {library.name}")
        matcher = Matcher(declared.java, declared.dotnet, book, replaced)
        mappings = _with_calls(matcher.mappings(), library, called, book.java)
        if library.is_shipped:  # its recipes are written, and checked
            return mappings, {}
        writer = RecipeWriter(book, mappings, matcher.fitter)
        return mappings, {type_.id: section for type_ in declared.java.types if (section := writer.section(type_))}

    key = [_MATCHER_VERSION, declared.java, declared.dotnet, declared.plan.shipped, called, list(book.dotnet.type_ids)]
    mappings, recipes = remembered(key, tuple[Mappings, dict[str, str]], match)
    return replace(library, packed_mappings=packed(mappings), packed_recipes=packed(recipes))


def with_calls(library: Library, called: Mappings, java: Catalog) -> Library:
    """For a library that the model has already."""
    mappings = _with_calls(library.mappings, library, called, java)
    return library if mappings == library.mappings else replace(library, packed_mappings=packed(mappings))


def _with_calls(mappings: Mappings, library: Library, called: Mappings, java: Catalog) -> Mappings:
    own = (api for api in called if _is_in(java, library, api))
    return mappings | {api: joined(mappings.get(api, ()), called[api]) for api in own}


def _is_in(java: Catalog, library: Library, api: str) -> bool:
    return java.library_of(api.partition("#")[0]) is library


def library_parts(libraries: Sequence[Library]) -> dict[str, bytes]:
    return {LIBRARY + library.name: msgspec.msgpack.encode(library) for library in libraries}

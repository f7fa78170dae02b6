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
from j2cs_training.corpus.mining import content_key
from j2cs_training.libraries.calls import joined
from j2cs_training.libraries.declaring import Declared, remembered
from j2cs_training.libraries.fitting import Fitter
from j2cs_training.libraries.matching import Matcher, Matches
from j2cs_training.libraries.recipes import RecipeWriter

_MATCHER_VERSION: Final = 1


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

    def match() -> Matches:
        progress(f"Matching the members of {library.name}")
        matcher = Matcher(declared.java, declared.dotnet)
        return matcher.matches(book, Fitter(book, matcher.ported))

    key = [_MATCHER_VERSION, content_key([declared.java, declared.dotnet])]
    found = remembered(key, Matches, match) if declared.java.types and declared.dotnet.types else Matches({}, set())
    library = with_calls(replace(library, packed_mappings=packed(found.mappings)), called)
    if library.is_shipped:  # its recipes are written, and checked
        return library
    # A member's recipe rests on its declarations, so there is none if the calls favour another.
    favoured = {api for api in found.exact if library.mappings[api][0].id == found.mappings[api][0].id}
    writer = RecipeWriter(book, Matches(library.mappings, favoured))
    sections = {type_.id: section for type_ in declared.java.types if (section := writer.section(type_))}
    return replace(library, packed_recipes=packed(sections))


def with_calls(library: Library, called: Mappings) -> Library:
    own = Catalog(library.java)
    changed = {
        api: joined(library.mappings.get(api, ()), found)
        for api, found in called.items()
        if api.partition("#")[0] in own
    }
    return replace(library, packed_mappings=packed(library.mappings | changed)) if changed else library


def library_parts(libraries: Sequence[Library]) -> dict[str, bytes]:
    return {LIBRARY + library.name: msgspec.msgpack.encode(library) for library in libraries}

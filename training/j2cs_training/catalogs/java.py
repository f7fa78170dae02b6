"""The Java catalog: what the `java.*` modules export, read from a JDK's src.zip by the server's own resolver."""

import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from j2cs.catalog.declarations import NAMED, Member, TypeDeclaration, TypeRef
from j2cs.catalog.store import Catalog, encode_catalog
from j2cs.errors import UserError
from j2cs.java.project import Project
from j2cs.java.source_class import SourceClass
from j2cs.java.symbols import VISIBLE, ClassSymbol
from j2cs.java.types import substitute
from j2cs.syntax.text import decode_source

_EXPORT = re.compile(rb"^\s*exports\s+([\w.]+)\s*;", re.MULTILINE)
_INTERNAL = ("sun.", "jdk.", "com.sun.")


def build_java_catalog(java_home: Path) -> list[TypeDeclaration]:
    return [exported_declaration(symbol, module) for module, symbol in exported_classes(java_home)]


def exported_classes(java_home: Path) -> Iterator[tuple[str, SourceClass]]:
    """Each public or protected class, with its module."""
    files = _sources(java_home / "lib" / "src.zip")
    exported = {
        f"{path.partition('/')[0]}/{package.decode().replace('.', '/')}"
        for path, source in files.items()
        if path.endswith("/module-info.java")
        for package in _EXPORT.findall(source)
    }
    if "java.base/java/lang" not in exported:
        raise UserError(f"{java_home} is too old a JDK: its src.zip has no java.base module.")
    project = Project(Catalog(encode_catalog([])), files)
    for path in sorted(files):
        if path.rpartition("/")[0] in exported:
            module, _, rest = path.removesuffix(".java").partition("/")
            symbol = project.compilation(path).find_top_level(rest.replace("/", "."))
            if isinstance(symbol, SourceClass):
                yield from ((module, visible) for visible in visible_classes(symbol))


def _sources(archive: Path) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(archive) as sources:
            names = [name for name in sources.namelist() if name.startswith("java.") and name.endswith(".java")]
            return {name: decode_source(sources.read(name), "utf-8") for name in names}
    except (OSError, zipfile.BadZipFile) as error:
        raise UserError(f"Cannot read {archive}. Name a JDK that includes its sources.") from error


def visible_classes(symbol: SourceClass) -> Iterator[SourceClass]:
    if symbol.flags & VISIBLE:
        yield symbol
        for name in symbol.outline.types:
            if nested := symbol.nested_class(name):
                yield from visible_classes(nested)


def exported_declaration(symbol: ClassSymbol, module: str = "") -> TypeDeclaration:
    """As code outside its package sees the class."""
    members = {m.id: m for name in symbol.declared_names() for m in symbol.declared(name) if m.flags & VISIBLE}
    supertypes = _visible_supertypes(symbol, symbol, members)
    return TypeDeclaration(
        symbol.id,
        symbol.package,
        symbol.kind,
        symbol.flags,
        symbol.type_parameters,
        tuple(dict.fromkeys(supertypes)),
        tuple(members.values()),
        module,
    )


def _visible_supertypes(symbol: ClassSymbol, through: ClassSymbol, members: dict[str, Member]) -> list[TypeRef]:
    """Replaces each hidden supertype by its own supertypes, and moves its members into `members`."""
    supertypes = []
    for direct in through.supertypes:
        if direct.kind != NAMED or (parent := symbol.table.find(direct.name)) is None:
            if not direct.name.startswith(_INTERNAL):
                supertypes.append(direct)  # of a missing library
            continue
        if parent.flags & VISIBLE and not parent.package.startswith(_INTERNAL):
            supertypes.append(symbol.ancestors[parent.id])
            continue
        for name in parent.declared_names():
            for member in (*symbol.methods(name), symbol.field(name)):
                if member and member.owner == parent.id and member.flags & VISIBLE:
                    exposed = _exposed(member, symbol, parent)
                    members.setdefault(exposed.id, exposed)
        supertypes += _visible_supertypes(symbol, parent, members)
    return supertypes


def _exposed(member: Member, symbol: ClassSymbol, hidden: ClassSymbol) -> Member:
    api = f"{symbol.id}#{member.id.partition('#')[2]}"
    bindings = hidden.bindings(symbol.ancestors[hidden.id]) or {}
    parameters = tuple(replace(p, type=substitute(p.type, bindings)) for p in member.parameters)
    result = symbol.this if member.type.name == hidden.id else substitute(member.type, bindings)
    return replace(member, id=api, owner=symbol.id, type=result, parameters=parameters)

"""Summaries of .NET APIs, read from the documentation files of an installed SDK. j2cs itself ships none."""

import mmap
import os
import re
import shutil
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from xml.etree import ElementTree

from j2cs.catalog.dotnet import CONSTRUCTOR, owner_of, short_id
from j2cs.catalog.store import Catalog

_INSTALL_FOLDERS = (
    "~/.dotnet",
    "/usr/share/dotnet",
    "/usr/lib/dotnet",
    "/usr/lib64/dotnet",
    "/usr/local/share/dotnet",
    "/opt/homebrew/opt/dotnet/libexec",
    "$ProgramFiles/dotnet",
)
_ELEMENT = b'<member name="X:'  # X is the kind of API
_END = b"</member>"
_TYPE = re.compile(rb'<member name="T:([^"]*)"')

_type_starts: dict[Path, dict[str, int]] = {}  # a type's members follow it, in a file of megabytes


def summary_of(catalog: Catalog, doc_id: str) -> str | None:
    """A library's is in the model, and the base library's in the SDK."""
    owner = owner_of(catalog, doc_id)
    library = catalog.library_of(owner.id)
    return library.summaries.get(doc_id) if library else summary(doc_id, owner.module)


def summary(doc_id: str, assembly: str) -> str | None:
    """Plain text, which a hover must still escape. `assembly` is the `module` of the API's type."""
    folder = installed_reference_folder()
    return _summary_in(folder / f"{assembly}.xml", doc_id) if folder else None


@cache
def installed_reference_folder() -> Path | None:
    """That of the first SDK found: in DOTNET_ROOT, behind `dotnet` on the PATH, or where installers put it."""
    return next(filter(None, map(newest_reference_folder, _roots())), None)


def newest_reference_folder(dotnet_root: Path) -> Path | None:
    """The newest reference pack of the base library."""
    runtimes = dotnet_root.glob("packs/Microsoft.NETCore.App.Ref/*/ref/*/System.Runtime.dll")
    return max((dll.parent for dll in runtimes), key=_version, default=None)


def plain_summary(member: ElementTree.Element) -> str:
    """The `<summary>` of a `<member>`, without markup."""
    element = member.find("summary")
    return "" if element is None else " ".join("".join(_texts(element)).split())


def _roots() -> Iterator[Path]:
    if named := os.environ.get("DOTNET_ROOT"):
        yield Path(named)
    if command := shutil.which("dotnet"):
        folder = Path(command).resolve().parent
        yield from (folder, folder.parent / "libexec", folder.parent / "lib" / "dotnet")  # the last two have wrappers
    yield from (Path(os.path.expandvars(folder)).expanduser() for folder in _INSTALL_FOLDERS)


def _version(folder: Path) -> tuple[list[int], bool]:
    """A release is newer than its previews."""
    number, _, preview = folder.parents[1].name.partition("-")
    return [int(part) for part in re.findall(r"\d+", number)], not preview


@lru_cache(maxsize=1024)
def _summary_in(path: Path, doc_id: str) -> str | None:
    try:
        with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as xml:
            if path not in _type_starts:
                _type_starts[path] = {found[1].decode(): found.start() for found in _TYPE.finditer(xml)}
            starts, name = _type_starts[path], doc_id.partition("(")[0]
            start = starts.get(name) or starts.get(name.rpartition(".")[0], 0)
            element = _element(xml, doc_id, start) or _element(xml, doc_id, 0)
        return plain_summary(ElementTree.fromstring(element)) or None
    except (OSError, ValueError, ElementTree.ParseError):  # a hover is still worth showing without a summary
        return None


def _element(xml: mmap.mmap, doc_id: str, after: int) -> bytes:
    """Empty if the file lacks it. Other elements refer to the id too, and are passed over."""
    wanted, at = f'{doc_id}">'.encode(), max(after, len(_ELEMENT))
    while (at := xml.find(wanted, at + 1)) >= 0:
        start = at - len(_ELEMENT)
        if xml[start : at - 2] == _ELEMENT[:-2]:
            return xml[start : xml.find(_END, at) + len(_END)]
    return b""


def _texts(element: ElementTree.Element) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        gap = "" if child.tag in ("see", "paramref", "typeparamref", "c", "a", "b", "i", "sup", "sub", "xref") else " "
        yield f"{gap}{''.join(_texts(child)) or _referent(child)}{gap}{child.tail or ''}"


def _referent(element: ElementTree.Element) -> str:
    """What an empty element such as `<see cref="T:System.String" />` stands for."""
    if target := element.get("cref") or element.get("uid"):
        kind, _, doc_id = target.rpartition(":")
        names = short_id(doc_id).removesuffix(f".{CONSTRUCTOR}").rstrip("*").split(".")
        return ".".join(names[-1 if kind in ("T", "") or CONSTRUCTOR in doc_id else -2 :])
    return element.get("langword") or element.get("name") or element.get("href") or ""

"""What to train on, as a TOML file or the command line says it."""

import glob
import os
import re
import tomllib
from pathlib import Path
from typing import Annotated, Final

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from j2cs.errors import UserError
from j2cs.syntax.text import read_text

_NAME: Final = r"^\w[\w.+-]{0,99}\Z"

Name = Annotated[str, msgspec.Meta(pattern=_NAME)]
Several = list[str] | str


class LibraryPlan(Struct, forbid_unknown_fields=True):
    name: Name
    java: Several = []  # folders of source or of .jar files, .jar files, or REPOSITORY@REVISION
    csharp: Several = []  # the same, with .dll files
    package: Annotated[str, msgspec.Meta(pattern=r"^[\w.-]*\Z")] = ""
    docs: Annotated[str, msgspec.Meta(pattern=r"^(https?://[^\s<>()]+)?\Z")] = ""
    include: Several = []  # packages, namespaces and types, or patterns with `*`
    exclude: Several = []
    define: Several = []  # symbols for `#if`
    shipped: bool = False


class PortPlan(Struct, forbid_unknown_fields=True):
    java: str
    csharp: str


class Plan(Struct, forbid_unknown_fields=True, rename="kebab"):
    name: Name | None = None
    extend: str | None = None  # the name or the path of a model
    from_scratch: bool = False
    libraries: list[LibraryPlan] = msgspec.field(default_factory=list, name="library")
    ports: list[PortPlan] = msgspec.field(default_factory=list, name="port")


def listed(several: Several) -> list[str]:
    return [several] if isinstance(several, str) else several


def checked(plan: Plan) -> Plan:
    """The command line's values are held to the same rules as a file's."""
    try:
        msgspec.convert(msgspec.to_builtins(plan), Plan)
    except msgspec.ValidationError as error:
        raise UserError(_explained(error)) from error
    names = [library.name.lower() for library in plan.libraries]
    if repeated := [name for name in names if names.count(name) > 1]:
        raise UserError(f"Two libraries are named {repeated[0]}. Give each its own name.")
    if empty := [library.name for library in plan.libraries if not (library.java or library.csharp)]:
        raise UserError(f"The library {empty[0]} has neither `java` nor `csharp`.")
    return plan


def read_plan(path: Path) -> Plan:
    """Its paths start at the file's own folder, and may have `~`, `$VARIABLES` and wildcards."""
    try:
        plan = msgspec.convert(tomllib.loads(read_text(path)), Plan)
    except tomllib.TOMLDecodeError as error:
        hint = " Write a path with backslashes in 'single quotes'." if re.search("scape|hex", str(error)) else ""
        raise UserError(f"{path}: {error}.{hint}") from error
    except RecursionError as error:
        raise UserError(f"{path}: nested too deeply") from error
    except msgspec.ValidationError as error:
        raise UserError(f"{path}: {_explained(error)}") from error

    def located(written: str) -> str:
        return str(path.parent / os.path.expanduser(os.path.expandvars(written)))  # noqa: PTH111 (Path's raises)

    def matching(several: Several) -> list[str]:
        paths = map(located, listed(several))
        return [found for each in paths for found in ([] if Path(each).exists() else sorted(glob.glob(each))) or [each]]  # noqa: PTH207

    return replace(
        plan,
        extend=located(plan.extend) if plan.extend and plan.extend.endswith(".j2cs") else plan.extend,
        libraries=[replace(each, java=matching(each.java), csharp=matching(each.csharp)) for each in plan.libraries],
        ports=[PortPlan(located(port.java), located(port.csharp)) for port in plan.ports],
    )


def name_after(location: str) -> str:
    """A library's name, from its folder or its file."""
    path = Path(os.path.realpath(location if Path(location).exists() else location.rpartition("@")[0] or location))
    names = [name for name in path.parts if name not in ("src", "main", "java", "lib", "libs", ".git", "repo")]
    name = re.sub(r"\.(jar|dll|git|toml)$", "", names[-1])
    return re.sub(r"[^\w.+-]+", "-", name).strip(".+-")[:100] or "library"


def _explained(error: msgspec.ValidationError) -> str:
    text = str(error)
    if "matching regex" not in text:
        return text
    where = text.rpartition(" - at ")[2]
    wanted = "an http or https address" if where.endswith(".docs`") else "letters, digits, dots and hyphens"
    return f"{where} must be {wanted}."

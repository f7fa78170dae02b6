"""Reads j2cs.toml."""

import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec

from j2cs.errors import UserError
from j2cs.locations import shipped
from j2cs.syntax.text import read_text
from j2cs.translate.options import DEFAULTS, Options
from j2cs.translate.printer import KEYWORDS

FILE_NAME = "j2cs.toml"

_DOTTED = re.compile(r"[^\W\d]\w*(\.[^\W\d]\w*)*")


class _Written(msgspec.Struct):
    name: str = ""
    main: str | None = None
    exclude: list[str] = []
    properties: bool = DEFAULTS.properties
    big_decimal: Literal["exact", "decimal"] = "exact"
    namespaces: dict[str, Any] = {}


class Config(NamedTuple):
    name: str = ""
    main: str | None = None  # the Java class that starts the program; empty for a library
    options: Options = DEFAULTS
    recipes: tuple[Path, ...] = ()  # files that go before the usual ones
    is_excluded: Callable[[str], bool] = lambda path: False  # takes an absolute path, with forward slashes


def config_for(source: Path) -> Config:
    """That of the nearest folder, at or above a source file or folder, that has the file."""
    source = source.resolve()
    path = next((folder / FILE_NAME for folder in (source, *source.parents) if (folder / FILE_NAME).is_file()), None)
    if path is None:
        return Config()
    import tomllib

    try:
        return _checked(tomllib.loads(read_text(path)), path.parent)
    except (ValueError, re.error, RecursionError) as error:  # tomllib, msgspec and pathspec all raise the first
        raise UserError(f"{path}: {error}") from error


def _checked(table: dict[str, Any], folder: Path) -> Config:
    if unknown := [key for key in table if key not in _Written.__struct_fields__]:
        raise ValueError(f"`{unknown[0]}` is not a setting. The settings are {', '.join(_Written.__struct_fields__)}.")
    written = msgspec.convert(table, _Written)
    if written.name and not re.fullmatch(r"\w[\w.-]*", written.name):
        raise ValueError("`name` may have only letters, digits, dots, hyphens and underscores.")
    namespaces = dict(_flattened(written.namespaces))
    for package, namespace in namespaces.items():
        if package in _Written.__struct_fields__ and not isinstance(namespace, str):
            raise ValueError(f"`{package}` must stand above the [namespaces] line.")
        if not _DOTTED.fullmatch(package):
            raise ValueError(f'`{package}` is not a package. Write "com.example" = "Example"; subpackages follow it.')
        if not (isinstance(namespace, str) and _DOTTED.fullmatch(namespace)) or KEYWORDS & set(namespace.split(".")):
            raise ValueError(f"{namespace!r}, given for {package}, is not a C# namespace.")
    recipes = (shipped("recipes/choices/decimal.recipes"),) if written.big_decimal == "decimal" else ()
    config = Config(written.name, written.main, Options(namespaces, written.properties), recipes)
    return config._replace(is_excluded=_matcher(written.exclude, folder)) if written.exclude else config


def _flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """To TOML, a package without quotes around it is a nest of tables."""
    for key, value in table.items():
        yield from _flattened(value, f"{prefix}{key}.") if isinstance(value, dict) else [(prefix + key, value)]


def _matcher(patterns: list[str], folder: Path) -> Callable[[str], bool]:
    from pathspec import GitIgnoreSpec

    spec = GitIgnoreSpec.from_lines(pattern.replace("\\", "/").removeprefix("./") for pattern in patterns)
    prefix = folder.as_posix().rstrip("/") + "/"
    return lambda path: spec.match_file(path.removeprefix(prefix))

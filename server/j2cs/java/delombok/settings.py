"""Reads `lombok.config`."""

import re
from collections.abc import Mapping
from pathlib import Path

from j2cs.java.lombok import Annotations
from j2cs.syntax.text import read_text

Settings = Mapping[str, str]  # by the key in lower case, without `lombok.`

_SETTING = r"(?m)^\s*(?:lombok\.)?([\w.]+)\s*(\+?)=\s*(.*?)\s*$"
# The annotation and the option that each setting is the default of.
_DEFAULTS = {
    "accessors.chain": ("Accessors", "chain"),
    "accessors.fluent": ("Accessors", "fluent"),
    "accessors.prefix": ("Accessors", "prefix"),
    "tostring.includefieldnames": ("ToString", "includeFieldNames"),
    "tostring.callsuper": ("ToString", "callSuper"),
    "tostring.onlyexplicitlyincluded": ("ToString", "onlyExplicitlyIncluded"),
    "equalsandhashcode.callsuper": ("EqualsAndHashCode", "callSuper"),
    "builder.classname": ("Builder", "builderClassName"),
}


def settings_for(source: Path) -> Settings:
    """Those of the file's folder and the folders above it. A nearer one wins."""
    found: dict[str, str] = {}
    for folder in source.absolute().parents:
        if (path := folder / "lombok.config").is_file():
            own: dict[str, str] = {}
            for key, adds, value in re.findall(_SETTING, read_text(path)):
                own[key.lower()] = f"{own.get(key.lower(), '') * bool(adds)} {value}".strip()
            found = own | found
            if own.get("config.stopbubbling", "").lower() == "true":
                break
    return found


def with_defaults(marks: Annotations, settings: Settings, has_superclass: bool) -> Annotations:
    """A class's annotations, with the options that the settings give them."""
    result = {name: dict(options) for name, options in marks.items()}
    implied = ("Accessors", *(("ToString", "EqualsAndHashCode") if marks.keys() & {"Data", "Value"} else ()))
    for key, (name, option) in _DEFAULTS.items():
        if key in settings and (name in marks or name in implied):
            value = settings[key]
            if option == "callSuper":
                value = "true" if value.lower() == "call" and has_superclass else "false"
            result.setdefault(name, {}).setdefault(
                option, value.lower() if value.lower() in ("true", "false") else value
            )
    return result

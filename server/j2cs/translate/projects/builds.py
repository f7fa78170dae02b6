"""What a module's Maven or Gradle file says about its folders. The build is never run."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from j2cs.errors import UserError
from j2cs.syntax.text import read_text

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

BUILD_FILES = ("pom.xml", "build.gradle.kts", "build.gradle", "build.xml")

_GRADLE_COMMENT = r"(?s)(\"[^\"\n]*\"|'[^'\n]*')|//[^\n]*|/\*.*?(?:\*/|\Z)"
_GRADLE_TOKEN = (  # a word is tried only from its start, or a long one would take quadratic time
    r"((?<![\w.])[\w.]++(?:\([^()\n]*+\))?(?=\s*+\{)|\([^()\n]*+\)(?=\s*+\{)|(?=\{))\s*+\{|\}"
    r"|(?<![\w.\[\]\"'])([\w.\[\]\"']*[sS]rcDirs?)\b([^\[\n}]*+(?:\[[^\[\]]*+\])?)"
)
_GRADLE_MAIN = r"\b(?:mainClass(?:Name)?|Main-Class)\b[\"']?\]?(?:\.set\(|\s*(?:[=:]|to))\s*[\"']([\w.]+)[\"']"


class ResourceFolder(NamedTuple):
    path: str  # relative to the module
    is_test: bool
    target: str = ""  # its place on the class path
    includes: tuple[str, ...] = ()  # Ant patterns
    excludes: tuple[str, ...] = ()


class Build(NamedTuple):
    test_folders: tuple[str, ...] = ()
    resources: tuple[ResourceFolder, ...] = ()
    main_class: str = ""


def read_build(path: Path) -> Build:
    if not path.is_file():
        raise UserError(f"{path}: not a regular file")
    if path.name == "pom.xml":
        return _maven(path)
    return _gradle(read_text(path)) if path.name.startswith("build.gradle") else Build()


def _maven(path: Path) -> Build:
    from xml.etree import ElementTree

    try:
        pom = ElementTree.fromstring(read_text(path).lstrip())
    except ElementTree.ParseError as error:
        raise UserError(f"{path}: {error}") from error
    properties = {element.tag.rpartition("}")[2]: element.text or "" for element in pom.iterfind("{*}properties/*")}
    properties |= {"basedir": ".", "project.basedir": "."}

    def texts(parent: "Element", route: str) -> tuple[str, ...]:
        found = parent.iterfind(re.sub(r"\w+", r"{*}\g<0>", route))
        filled = (
            re.sub(r"\$\{([^${}]*)\}", lambda name: properties.get(name[1], name[0]), e.text or "") for e in found
        )
        return tuple(text.strip() for text in filled if text.strip() and "${" not in text)

    resources = [
        ResourceFolder(
            folder,
            kind == "testResource",
            "".join(texts(resource, "targetPath")),
            texts(resource, "includes/include"),
            texts(resource, "excludes/exclude"),
        )
        for kind in ("resource", "testResource")
        for resource in pom.iterfind(f"{{*}}build/{{*}}{kind}s/{{*}}{kind}")
        for folder in texts(resource, "directory")
    ]
    mains = [*texts(pom, ".//mainClass"), properties.get("exec.mainClass", ""), properties.get("start-class", "")]
    return Build(texts(pom, "build/testSourceDirectory"), tuple(resources), next(filter(None, mains), "").strip())


def _gradle(script: str) -> Build:
    """A script can compute anything, so only folders that it spells out are seen."""
    script = re.sub(_GRADLE_COMMENT, lambda found: found[1] or "", script)
    blocks: list[str] = []
    test_folders, resources = [], []
    for token in re.finditer(_GRADLE_TOKEN, script):
        if token[2]:
            context = " ".join([*blocks, token[2]]).lower()
            folders = re.findall(r"[\"']([^\"'$,]+)[\"']", token[3])
            if "resources" in context:
                resources += [ResourceFolder(folder, "test" in context) for folder in folders]
            elif "test" in context:
                test_folders += folders
        elif token[1] is not None:
            blocks.append(token[1])
        elif blocks:
            blocks.pop()
    main = re.search(_GRADLE_MAIN, script)
    return Build(tuple(test_folders), tuple(resources), main[1] if main else "")

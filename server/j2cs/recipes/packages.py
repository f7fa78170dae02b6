"""The NuGet packages that translations need besides the base library."""

import re
from typing import NamedTuple


class Package(NamedTuple):
    name: str
    version: str


XUNIT = Package("xunit.v3", "3.2.2")

_BY_NAMESPACE = {
    "Microsoft.Extensions.Logging": Package("Microsoft.Extensions.Logging", "10.0.0"),
    "Xunit": XUNIT,
}
_USING = re.compile(r"\nusing (?:static )?([\w.]+);")
_QUALIFIED = re.compile(r"global::([\w.]+)")


def package_of(name: str) -> Package | None:
    """For a namespace, or the full name of a type or a member."""
    return next((package for space, package in _BY_NAMESPACE.items() if f"{name}.".startswith(f"{space}.")), None)


def packages_needed(csharp: str) -> set[Package]:
    """For the text of a translated file, or of the helpers' file."""
    names = [*_USING.findall(f"\n{csharp}"), *_QUALIFIED.findall(csharp)]
    return set(filter(None, map(package_of, names)))

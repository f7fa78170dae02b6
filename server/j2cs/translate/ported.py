"""Methods that override a library's, and so must take the shape that its port gave them."""

from typing import TYPE_CHECKING

from j2cs.catalog import dotnet
from j2cs.catalog.declarations import FINAL, STATIC, Member
from j2cs.java.relations import overridden_library_method

if TYPE_CHECKING:
    from j2cs.translate.context import Translator


def ported_member(t: "Translator", method: Member) -> Member | None:
    """The .NET member that the overridden method became, if C# lets that be overridden."""
    original = overridden_library_method(t.table, method)
    match = t.book.for_member(original) if original and t.book.java.library_of(original.owner) else None
    learned = match.recipe.first("learned") if match else ""
    found = dotnet.find(t.book.dotnet, learned) if learned else None
    return found if isinstance(found, Member) and not found.flags & (FINAL | STATIC) else None


def overriding_name(t: "Translator", method: Member, usual: str) -> str:
    """A method that a property forwards to keeps its usual name, unless the property has that."""
    if (ported := ported_member(t, method)) is None:
        return usual
    if ported.kind == "method":
        return ported.name
    return f"Get{usual}" if usual == ported.name else usual

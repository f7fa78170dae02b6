"""What a resolver finds in a file."""

from typing import Literal

from msgspec import Struct

UseKind = Literal["call", "new", "field", "reference", "type", "override", "foreign"]  # foreign: of a missing library


class Use(Struct, frozen=True, array_like=True, gc=False):
    """One mention of a catalog type or member. `start` and `end` are the byte offsets of its name."""

    start: int
    end: int
    api: str
    kind: UseKind
    exact: bool = True  # False when only the overload is in doubt: a Java `api` then has no parameter list


def use_touching(uses: list[Use], offset: int) -> Use | None:
    """The one whose name is at an offset, or ends there."""
    touching = [use for use in uses if use.start <= offset <= use.end]
    return touching[-1] if touching else None

"""What a resolver finds in a file."""

from typing import Literal

from msgspec import Struct

UseKind = Literal["call", "new", "field", "reference", "type", "override"]


class Use(Struct, frozen=True, array_like=True, gc=False):
    """One mention of a catalog type or member. `start` and `end` are the byte offsets of its name."""

    start: int
    end: int
    api: str
    kind: UseKind
    exact: bool = True  # False when only the overload is in doubt: a Java `api` then has no parameter list

"""What a search of the catalogs gives."""

from typing import Final, Literal, NamedTuple

Language = Literal["dotnet", "java"]

CONFIDENT: Final = 0.5  # under this, even the first hit is only a guess


class Hit(NamedTuple):
    api: str  # without parameters or arity
    id: str  # of the overload or the type to show
    confidence: float  # the chance that it answers the question
    counterpart: str = ""  # in the other language, where a recipe or a label names one

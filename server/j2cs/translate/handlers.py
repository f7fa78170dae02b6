"""Importing this registers every kind of Java node and every converter."""

from j2cs.translate import (
    arrays,
    assignments,
    exceptions,
    lambdas,
    literals,
    loops,
    operators,
    patterns,
    references,
    switches,
)

__all__ = [
    "arrays",
    "assignments",
    "exceptions",
    "lambdas",
    "literals",
    "loops",
    "operators",
    "patterns",
    "references",
    "switches",
]

"""A digest that is made and used in one expression, which .NET does with one static call."""

from collections.abc import Sequence

from j2cs.java.types import UNKNOWN
from j2cs.translate.context import Translator
from j2cs.translate.expansion import CONVERTERS
from j2cs.translate.operands import Operand
from j2cs.translate.printer import print_tree
from j2cs.translate.tree import Imported, Node

_CREATED = "IncrementalHash.CreateHash(HashAlgorithmName."


def hash_class(_: Translator, arguments: Sequence[Operand]) -> Operand | None:
    """`SHA256` for `MessageDigest.getInstance("SHA-256")`."""
    name = print_tree([arguments[0].code]).code.strip().removeprefix(_CREATED).removesuffix(")")
    return Operand(Node("type", (Imported("System.Security.Cryptography", name),)), UNKNOWN) if name.isalnum() else None


CONVERTERS.update(hashClass=hash_class)

"""Decides the tests of a recipe's variants."""

import re

from j2cs.catalog.declarations import ARRAY, NAMED, PRIMITIVE, VARIABLE, TypeRef
from j2cs.catalog.java import erased_name, without_overload
from j2cs.java.relations import classes_of
from j2cs.java.types import BOOLEAN, CHAR, NULL, PRIMITIVES, boxed, erasure, unboxed
from j2cs.recipes.entries import Place, Test
from j2cs.translate.context import Translator
from j2cs.translate.operands import UNUSED, Operand, Target
from j2cs.translate.type_mapping import denotable, is_class


def holds(t: Translator, test: Test, subject: Operand | TypeRef | None, target: Target | None, place: Place) -> bool:
    if not test.subject:
        is_unboxed = target is not None and target.type.kind == PRIMITIVE
        return is_unboxed if test.predicate == "unboxed" else (target is UNUSED) == (test.predicate == "unused")
    if subject is None:
        raise place.error(f"there is no hole or type parameter `{test.subject}`")
    found = _of_value(test.predicate, subject) if isinstance(subject, Operand) else None
    if _is_lifted(t, subject) and test.predicate in (*PRIMITIVES, "value"):
        found = False  # the variant is for `int`, and this is `int?`
    if found is None:
        found = _of_type(
            t, test.predicate, denotable(t, subject.type if isinstance(subject, Operand) else subject), place
        )
    return found != test.negated


def _is_lifted(t: Translator, subject: Operand | TypeRef) -> bool:
    return subject.nullable and t.is_lifted(subject.type) if isinstance(subject, Operand) else t.is_lifted(subject)


def constant_text(value: Operand) -> str | None:
    if value.constant is None:
        return None
    if value.type == CHAR:
        return chr(int(value.constant))
    return str(value.constant).lower() if value.type == BOOLEAN else str(value.constant)


def _of_value(predicate: str, value: Operand) -> bool | None:
    if predicate.startswith("/"):
        text = constant_text(value)
        return text is not None and re.fullmatch(predicate[1:-1], text, re.DOTALL) is not None
    if "#" in predicate:
        return f".{without_overload(value.api)}".endswith(f".{predicate}")
    return {
        "constant": value.constant is not None,
        "null": value.type == NULL,
        "nonnull": not value.nullable,
        "natural": value.natural,
        "lambda": value.function is not None,
        "spread": value.elements is not None,
        "empty": value.elements == (),
    }.get(predicate)


def _of_type(t: Translator, predicate: str, ref: TypeRef, place: Place) -> bool:
    match predicate:
        case "value":
            return t.is_value(ref)
        case "generic":
            return ref.kind == VARIABLE
        case "reference":
            return is_class(t, ref)
        case "array":
            return ref.kind == ARRAY
        case "own":
            return ref.kind == NAMED and ref.name not in t.book.java
    if predicate == "Object":  # everything is one, so the test means that nothing more is known
        return ref.name == "java.lang.Object"
    if predicate.islower() and "." not in predicate and predicate.rstrip("[]") not in PRIMITIVES:
        raise place.error(f"`{predicate}` is not a test that applies here")
    names = [erased_name(erasure(ref)), unboxed(ref).name] if ref.kind != VARIABLE else []
    names += [name for symbol in classes_of(t.table, boxed(ref)) for name in symbol.ancestors if ref.kind != ARRAY]
    return f".{predicate} " in f".{' .'.join(names)} "

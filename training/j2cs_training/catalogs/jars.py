"""Java declarations from the class files of a .jar."""

import struct
import zipfile
import zlib
from collections import Counter
from pathlib import Path
from typing import Final

from j2cs.catalog.declarations import (
    ABSTRACT,
    FINAL,
    OBSOLETE,
    PRIVATE,
    PROTECTED,
    PUBLIC,
    STATIC,
    VARARGS,
    Member,
    Parameter,
    TypeDeclaration,
    TypeKind,
    TypeRef,
)
from j2cs.catalog.java import CONSTRUCTOR, erased_name
from j2cs.errors import UserError
from j2cs.java.members import new_field, new_method
from j2cs.java.types import OBJECT
from j2cs.mapping.words import words
from j2cs_training.catalogs.class_files import ClassFile, Entry
from j2cs_training.catalogs.jvm_signatures import SignatureReader

_FLAGS: Final = {0x1: PUBLIC, 0x2: PRIVATE, 0x4: PROTECTED, 0x8: STATIC, 0x10: FINAL, 0x400: ABSTRACT}
_VISIBLE, _STATIC, _VARARGS, _SYNTHETIC = 0x5, 0x8, 0x80, 0x1000
_KINDS: Final[dict[int, TypeKind]] = {0x2000: "annotation", 0x200: "interface", 0x4000: "enum"}


def read_jar(path: Path) -> list[TypeDeclaration]:
    """Every named class, since a hidden one may lend its members to a public one. Only visible members are read."""
    try:
        with zipfile.ZipFile(path) as jar:
            names = [name for name in jar.namelist() if name.endswith(".class") and not name.startswith("META-INF/")]
            files = [ClassFile(jar.read(name)) for name in names if not name.endswith("-info.class")]
        classes = {file.name: file for file in files}
        readers = [_ClassReader(file, classes) for file in classes.values()]
        return [reader.declaration() for reader in readers if reader.is_named]
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error
    except (zipfile.BadZipFile, zlib.error, struct.error, LookupError, RuntimeError, EOFError) as error:
        raise UserError(f"{path} is not a readable .jar file ({error})") from error


class _ClassReader:
    def __init__(self, file: ClassFile, classes: dict[str, ClassFile]) -> None:
        self._file = file
        self._nestings = file.nestings()
        nesting = self._nestings.get(file.name)
        self._access = nesting.access if nesting else file.access
        self.is_named = not self._access & _SYNTHETIC and (nesting is None or bool(nesting.outer))
        self._id = self._class_id(file.name)
        self._is_inner = nesting is not None and not nesting.access & _STATIC
        outer = classes.get(nesting.outer) if nesting and self._is_inner else None
        lender = _ClassReader(outer, classes) if outer else None
        self._variables: dict[str, TypeRef] = lender._variables if lender else {}
        header = self._reader(file.signature(file.attributes))
        own = header.type_parameters()
        self._variables = self._variables | {variable.name: variable for variable in own}
        self._type_parameters: tuple[TypeRef, ...] = own or (lender._type_parameters if lender else ())
        plain = [TypeRef(self._class_id(name)) for name in (file.parent, *file.interfaces) if name]
        self._supertypes = header.remaining_types() or plain

    def declaration(self) -> TypeDeclaration:
        file = self._file
        plain: TypeKind = "record" if "Record" in file.attributes else "class"
        kind = next((kind for flag, kind in _KINDS.items() if self._access & flag), plain)
        is_interface = kind in ("interface", "annotation")
        members = [
            *(self._field(field) for field in file.fields if _is_visible(field)),
            *(self._method(method) for method in file.methods if _is_visible(method)),
        ]
        return TypeDeclaration(
            self._id,
            file.name.rpartition("/")[0].replace("/", "."),
            kind,
            _flags(self._access, file.attributes) & ~(0 if kind == "class" else ABSTRACT) | FINAL * (kind == "enum"),
            self._type_parameters,
            tuple(ref for ref in self._supertypes if not (is_interface and ref == OBJECT)),
            tuple(members),
        )

    def _field(self, field: Entry) -> Member:
        type_ = self._reader(self._file.signature(field.attributes) or field.descriptor).type()
        return new_field(self._id, field.name, _flags(field.access, field.attributes), type_)

    def _method(self, method: Entry) -> Member:
        generic = self._file.signature(method.attributes)
        reader = self._reader(generic or method.descriptor)
        variables = reader.type_parameters()
        types, result = reader.method()
        if method.name == CONSTRUCTOR and self._is_inner and not generic:
            del types[:1]  # the outer instance
        kept = (self._file.parameter_names(method), self._file.initial_locals(method), _names_after(types))
        names = next(found[len(found) - len(types) :] for found in kept if len(found) >= len(types) and all(found))
        flags = _flags(method.access, method.attributes) | (VARARGS if method.access & _VARARGS else 0)
        return new_method(self._id, method.name, flags, result, list(map(Parameter, names, types)), variables)

    def _reader(self, signature: str) -> SignatureReader:
        return SignatureReader(signature, self._class_id, self._variables)

    def _class_id(self, name: str) -> str:
        nesting = self._nestings.get(name)
        return (
            f"{self._class_id(nesting.outer)}.{nesting.name}" if nesting and nesting.outer else name.replace("/", ".")
        )


def _is_visible(entry: Entry) -> bool:
    return bool(entry.access & _VISIBLE) and not entry.access & _SYNTHETIC and entry.name != "<clinit>"


def _flags(access: int, attributes: dict[str, bytes]) -> int:
    return sum(flag for bit, flag in _FLAGS.items() if access & bit) | (OBSOLETE if "Deprecated" in attributes else 0)


def _names_after(types: list[TypeRef]) -> list[str]:
    """For parameters whose names the compiler dropped: `string`, `string2`."""
    seen: Counter[str] = Counter()
    names = []
    for type_ in types:
        name = (words(erased_name(type_).rpartition(".")[2]) or ["value"])[-1]
        name = "value" if name == erased_name(type_).rstrip("[]") or name == "class" else name
        seen[name] += 1
        names.append(name + str(seen[name]) * (seen[name] > 1))
    return names

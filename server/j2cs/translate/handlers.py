"""Importing this registers every kind of Java node and every converter."""

import importlib
import pkgutil

from j2cs.translate import converters

_HANDLERS = [
    "arrays",
    "assignments",
    "casts",
    "classes.anonymous",
    "exceptions",
    "lambdas",
    "loops",
    "operators",
    "patterns",
    "switches",
]

for _name in (*_HANDLERS, *(f"converters.{module.name}" for module in pkgutil.iter_modules(converters.__path__))):
    importlib.import_module(f"j2cs.translate.{_name}")

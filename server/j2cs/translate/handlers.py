"""Importing this registers every kind of Java node and every converter."""

import importlib
import pkgutil

import j2cs.translate

for _module in pkgutil.walk_packages(j2cs.translate.__path__, "j2cs.translate."):
    importlib.import_module(_module.name)

"""Gives every expression a type and every name a declaration, from the top of a class down, as javac does."""

from j2cs.java.attribution import calls, creation, expressions, functional, names, statements, switches
from j2cs.java.attribution.declarations import attribute_file

# Each of these modules registers the kinds of node that it handles.
__all__ = ["attribute_file", "calls", "creation", "expressions", "functional", "names", "statements", "switches"]

"""Builds a j2cs model from source code."""

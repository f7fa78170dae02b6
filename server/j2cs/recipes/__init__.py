"""Exact rewrites of Java APIs as C#, kept as data. docs/recipes.md describes the format."""

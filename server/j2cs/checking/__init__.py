"""Checks recipes by running them in both languages. docs/recipe-checks.md describes how."""

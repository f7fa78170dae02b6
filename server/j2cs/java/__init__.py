"""Resolves Java source to the APIs that it uses."""

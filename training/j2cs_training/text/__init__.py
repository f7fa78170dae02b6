"""Vectors for what the documentation says of each API."""

"""Declarations: classes, interfaces, enums and records, and their members."""

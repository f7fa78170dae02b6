"""Translates Java that was pasted into a C# file."""

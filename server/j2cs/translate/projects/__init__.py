"""Translates a source tree into C# projects."""

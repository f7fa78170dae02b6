"""Resolves C# source to the APIs that it uses."""

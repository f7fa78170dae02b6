"""From Java to C#: a language server and a command line."""

__version__ = "0.1.0"

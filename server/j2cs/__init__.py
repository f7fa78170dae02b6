"""From Java to C#: a language server and a command line."""

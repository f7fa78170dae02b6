"""Java syntax to C# syntax, with recipes applied."""

"""Search in a tree of Java or C# sources."""

"""API ids, and the Java and .NET declarations that exist."""

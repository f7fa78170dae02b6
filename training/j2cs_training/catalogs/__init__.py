"""Builds the catalogs from a JDK and a .NET SDK."""

"""Finds the .NET candidates for a Java API, describes each by the evidence for it, and ranks them."""

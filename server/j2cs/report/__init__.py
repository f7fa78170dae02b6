"""What a source tree uses, beside the .NET equivalents."""

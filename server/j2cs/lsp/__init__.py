"""The language server: thin handlers over the other packages."""

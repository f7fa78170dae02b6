"""Teaches a model the libraries that a team uses: their declarations, and what each member became in .NET."""

"""Builds the ranker: its tables, its training examples and its networks."""

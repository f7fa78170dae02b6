"""Scores a model against labelled pairs."""

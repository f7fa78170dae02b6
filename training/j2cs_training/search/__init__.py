"""Trains the search for APIs by questions in English."""

"""Finds the API that answers a question in English."""

"""Ranks documents for a question: word translation, lexical matches and vectors, under a learned reranker."""

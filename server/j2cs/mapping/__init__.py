"""The model bundle, and the answers that it gives."""

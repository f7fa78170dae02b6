"""Comments and documentation, carried over."""

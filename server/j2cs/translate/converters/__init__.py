"""Rules too rich for a template. Each module registers its own in `expansion.CONVERTERS`."""

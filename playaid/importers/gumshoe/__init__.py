"""GUMSHOE stat blocks, as pasted text."""

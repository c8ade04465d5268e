"""A character: its keys, their limits and defaults, and its weapons."""

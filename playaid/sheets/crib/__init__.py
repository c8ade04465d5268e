"""The GM's rules at a glance."""

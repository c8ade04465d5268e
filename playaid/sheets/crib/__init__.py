"""The GM's one page of rules."""

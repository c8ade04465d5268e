"""A GM's pre-rolled scripts, as data."""

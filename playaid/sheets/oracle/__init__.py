"""The tables for solo play with no computer."""

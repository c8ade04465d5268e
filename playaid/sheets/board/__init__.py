"""The lead track's board."""

"""Markers, counters, chits and standees."""

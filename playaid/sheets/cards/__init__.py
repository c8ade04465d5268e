"""Poker-size cards: the lead track's complications, or the streak system's moves."""

"""The odds of a chase, from the same rules and tactics that play it: exact, or else simulated."""

"""Whatever answers the rules: seeded dice, tactics, and the loop that plays a chase."""

"""What the formats have in common: the result, the d100 formulas and weapons, and walking JSON."""

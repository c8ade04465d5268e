"""d100 stat blocks, as pasted text."""

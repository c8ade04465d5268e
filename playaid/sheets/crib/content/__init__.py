"""What the crib says, apart from how it is set: the page and the plain text are both made from this."""

"""Lines become sentences: placeholders, names, pronouns and agreement."""

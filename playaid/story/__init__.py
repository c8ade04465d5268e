"""The narrator: events become beats, beats choose lines, and lines become sentences."""

"""The scenario and its characters: what they are, and how they are read and checked."""

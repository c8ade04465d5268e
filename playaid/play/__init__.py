"""The game at the terminal: a person plays one side, and the oracle the other."""

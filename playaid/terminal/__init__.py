"""The game at the terminal: it shows a game's view, and passes on what is typed."""

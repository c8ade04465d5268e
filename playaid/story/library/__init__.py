"""Settings, pursuers and shared lines: reading them, and checking them."""

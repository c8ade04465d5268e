"""How the oracle chooses in a streak chase."""

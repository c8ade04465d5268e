"""How the oracle chooses on the lead track."""

"""The log: a row to fill in for each round."""

"""The players' cut-out cribs."""

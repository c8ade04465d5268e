"""Chases for horror role-playing games."""

"""Actors exported from Foundry VTT: a module for each of its game systems."""

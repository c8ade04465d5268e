"""The printed sheets: a file for each, over one kit of type, ornament and pages."""

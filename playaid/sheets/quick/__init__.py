"""The one-page script."""

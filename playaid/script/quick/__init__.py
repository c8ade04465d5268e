"""A script that fits one side of one page, as data."""

"""Characters from other tools, each read into the keys of a scenario."""

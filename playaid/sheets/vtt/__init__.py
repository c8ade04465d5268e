"""Images and Markdown for an online table."""

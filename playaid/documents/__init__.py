"""Transcripts and scripts: Jinja2 to HTML and Markdown, and WeasyPrint to PDF."""

"""The crib as Markdown, in parts that each fit in a message on Discord."""

from playaid.documents.templating import escaped_for_markdown

MESSAGE = 2000  # characters
BETWEEN = "\n\n---\n\n"
_HEADING = 100  # is kept for each part's own


def crib_markdown(title: str, part: str, sections: list[tuple[str, list[str]]]) -> str:
    """The words are our own. In the lines, *stars* mark bold."""
    parts = [""]
    for heading, lines in sections:
        rows = [f"### {heading}", *map(_line, lines)]
        text = "\n".join(rows)
        for piece in [text] if len(text) < MESSAGE - _HEADING else rows:
            if len(parts[-1]) + len(piece) >= MESSAGE - _HEADING:
                parts.append("")
            parts[-1] += f"\n{piece}"
    titles = (part.format(title=title, number=n + 1, count=len(parts)) for n in range(len(parts)))
    return (
        BETWEEN.join(f"## {t if parts[1:] else title}{text}" for t, text in zip(titles, parts, strict=True))
        + "\n"
    )


def _line(line: str) -> str:
    return "- " + escaped_for_markdown(line.removeprefix("- ")).replace("\\*", "**")

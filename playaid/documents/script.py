"""Scripts as a document."""

from collections.abc import Iterable

from playaid.documents import booklet, templating
from playaid.documents.shell import shell_command
from playaid.progress import Progress
from playaid.script.fitting import fit
from playaid.script.model import Script
from playaid.theme import Theme, theme_for


def rendered(
    scripts: Iterable[Script],
    form: str,
    paper: str = "a4",
    progress: Progress | None = None,
    theme: Theme | None = None,
) -> bytes:
    """`progress` is told what share of a PDF has been laid out."""
    values = {"scripts": (written := list(scripts)), "shell_command": shell_command, "fit": fit}
    if form == "md":
        return templating.markdown("script", **values).encode()

    def page(portion: booklet.Portion | None) -> str:
        return templating.html(
            "script", theme or theme_for(None, None), **values, paper=paper, portion=portion
        )

    return page(None).encode() if form == "html" else booklet.to_pdf(page, len(written), progress)

"""Scripts as a document."""

from collections.abc import Iterable, Iterator

from playaid.documents import pdf, templating
from playaid.documents.shell import shell_command
from playaid.script.model import Script

FORMATS = ("pdf", "html", "md")


def rendered(scripts: Iterable[Script], form: str, paper: str = "a4") -> Iterator[bytes]:
    """Made only when it is asked for, so that whoever writes it out sees a missing Pango."""
    values = {"scripts": list(scripts), "shell_command": shell_command}
    if form == "md":
        yield templating.markdown("script", **values).encode()
    else:
        page = templating.html("script", **values, paper=paper)
        yield pdf.to_pdf(page) if form == "pdf" else page.encode()

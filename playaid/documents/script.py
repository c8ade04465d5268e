"""Scripts as a document."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext

from playaid.documents import pdf, templating
from playaid.documents.shell import shell_command
from playaid.script.model import Script

_PAGES = 6  # to a script, or near enough for a progress bar


def rendered(
    scripts: Iterable[Script], form: str, paper: str = "a4", advance: Callable[[float], None] | None = None
) -> bytes:
    """`advance` is told what share of a PDF has been laid out."""
    written = list(scripts)
    if form == "md":
        return templating.markdown("script", scripts=written, shell_command=shell_command).encode()
    page = templating.html("script", scripts=written, shell_command=shell_command, paper=paper)
    if form == "html":
        return page.encode()
    with _watching(advance, _PAGES * len(written)) if advance else nullcontext():
        return pdf.to_pdf(page)


@contextmanager
def _watching(advance: Callable[[float], None], pages: int) -> Iterator[None]:
    """WeasyPrint tells of each page only in its log."""
    logger, done = logging.getLogger("weasyprint.progress"), 0

    def count(record: logging.LogRecord) -> bool:
        nonlocal done
        if str(record.msg).endswith("Page %d"):
            done += 1
        advance(0.9 * min(1, done / pages))  # the rest is writing the file
        return False

    level = logger.level
    logger.setLevel(logging.INFO)
    logger.addFilter(count)
    try:
        yield
    finally:
        logger.removeFilter(count)
        logger.setLevel(level)

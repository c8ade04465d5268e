"""Chapters as one PDF. A layout takes megabytes a page, so a long booklet is laid out in parts."""

import gc
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING, Any, NamedTuple

from playaid.documents import pdf
from playaid.progress import Progress

if TYPE_CHECKING:
    from playaid.documents.binding import Binding, Part

AT_ONCE = 5  # chapters; each part repeats the fonts, so fewer would make a larger file
_PAGES = 5  # to a chapter, or near enough for a progress bar
_POINTS = 0.75  # to a CSS pixel


class Portion(NamedTuple):
    """What of a booklet a template is to write."""

    chapters: range  # counted from 0; with none, it writes the title and the contents
    first_page: int = 1
    starts: tuple[int, ...] = ()  # each chapter's page, for the contents


def to_pdf(page: Callable[[Portion | None], str], count: int, progress: Progress | None) -> bytes:
    """`page` gives the HTML of a portion, or of the whole."""
    if progress:
        progress(0)
    if count <= AT_ONCE:
        with _watching(progress, _PAGES * count) if progress else nullcontext():
            return pdf.to_pdf(page(None))
    try:
        return _in_parts(page, count, progress)
    except pdf.NoPangoError as error:
        raise pdf.NoPangoError(page(None)) from error


def _in_parts(page: Callable[[Portion | None], str], count: int, progress: Progress | None) -> bytes:
    from playaid.documents.binding import Binding  # its library comes with WeasyPrint

    binding = Binding()
    body: list[Part] = []
    starts: list[int] = []
    for first in range(0, count, AT_ONCE):
        chapters = range(first, min(first + AT_ONCE, count))
        first_page = 1 + sum(len(part.pages) for part in body)
        document = pdf.laid_out(page(Portion(chapters, first_page)))
        starts += [first_page + mark[1][0] for mark in document.make_bookmark_tree()]
        body.append(_bind(document, binding))
        del document
        gc.collect()  # a layout is full of cycles, and would outlive the next
        if progress:
            progress(chapters.stop / (count + 1))
    front = _bind(pdf.laid_out(page(Portion(range(0), starts=tuple(starts)))), binding)
    return binding.finish(front, body)


def _bind(document: Any, binding: "Binding") -> "Part":
    # WeasyPrint drops a link whose anchor it cannot find.
    here = {name for page in document.pages for name in page.anchors}
    elsewhere = {link[1] for page in document.pages for link in page.links if link[0] == "internal"} - here
    document.pages[0].anchors.update(dict.fromkeys(sorted(elsewhere), (0, 0, 0, 0)))
    bookmarks = document.make_bookmark_tree(_POINTS, transform_pages=True)
    parts: list[Part] = []
    document.write_pdf(
        finisher=lambda _, made: parts.append(binding.add(made, bookmarks, elsewhere)), **pdf.TAGGED
    )
    return parts[0]


@contextmanager
def _watching(advance: Progress, pages: int) -> Iterator[None]:
    """WeasyPrint tells of each page only in its log."""
    logger, done = logging.getLogger("weasyprint.progress"), 0

    def count(record: logging.LogRecord) -> bool:
        nonlocal done
        done += str(record.msg).endswith("Page %d")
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

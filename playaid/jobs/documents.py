"""Sheets, kits, stories and scripts, as bytes."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from playaid.errors import InputError
from playaid.progress import Progress, counted
from playaid.scenario.model import Scenario
from playaid.sheets.options import PrintOptions
from playaid.theme import theme_for

if TYPE_CHECKING:
    from playaid.record.model import Record
    from playaid.sheets.printing import Printed


def print_handout(kind: str, scenario: Scenario, options: PrintOptions) -> "Printed":
    """One sheet, or the "kit"."""
    from playaid.sheets import printing

    if kind == "kit":
        return printing.print_kit(scenario, options)
    return printing.print_sheet(kind, scenario, options)


def write_story(
    records: Iterable["Record"],
    count: int,
    form: str,
    paper: str,
    progress: Progress | None = None,
    theme: str | None = None,
) -> Iterator[bytes]:
    """The document, in pieces that are made as they are taken."""
    from playaid.documents import formats

    formats.check_count(count, form)
    return formats.rendered(records, form, paper, progress if count > 1 else None, theme)


def write_script(
    scenario: Scenario,
    seed: str,
    count: int,
    form: str,
    paper: str,
    progress: Progress | None = None,
    theme: str | None = None,
) -> bytes:
    from playaid.documents.script import rendered
    from playaid.script.builder import scripts
    from playaid.story.library.index import Library

    written = counted(scripts(scenario, seed, count), count, progress)
    look = theme_for(theme, Library(scenario, with_kinds=False).conditions.get("era"))
    return rendered(written, form, paper, progress if count > 1 else None, look)


def online_table(scenario: Scenario, options: PrintOptions) -> tuple[dict[str, bytes], tuple[str, ...]]:
    """Each file by its name, and any warnings."""
    from playaid.documents.discord import crib_markdown
    from playaid.sheets.vtt import files

    table = files.online_table(scenario, options)
    crib = crib_markdown(table.title, table.part, table.crib)
    return table.images | {"crib.md": crib.encode()}, table.warnings


def write_quick_script(
    scenario: Scenario,
    seed: str,
    count: int,
    form: str,
    options: PrintOptions,
    progress: Progress | None = None,
) -> "Printed":
    """One page for each script."""
    from playaid.sheets.quick.layout import print_quick

    if form != "pdf":
        raise InputError(
            f"A quick script is a page to print, so it comes only as a PDF. For {form}, leave out --quick."
        )
    return print_quick(scenario, seed, count, options, progress)


def count_pages(pdf: bytes) -> int:
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as pages:
        return len(pages)


def page_image(pdf: bytes, number: int, dpi: int) -> bytes:
    from playaid.sheets.printing import as_images

    return next(as_images(pdf, dpi, number - 1))

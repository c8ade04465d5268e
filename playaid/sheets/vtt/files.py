"""All that an online table needs, as named files."""

from collections.abc import Callable
from typing import NamedTuple

from playaid import files
from playaid.cast.character import Character
from playaid.scenario.model import Scenario
from playaid.sheets.crib.text import crib_text
from playaid.sheets.document import Document, opened
from playaid.sheets.drawing.page import Box
from playaid.sheets.options import PrintOptions
from playaid.sheets.png import png_of
from playaid.sheets.tokens.disc import draw_disc
from playaid.sheets.vtt import screen
from playaid.sheets.words import words

_TOKEN, _TOKEN_PIXELS = 72.0, 400


class _System(NamedTuple):
    draw: Callable[[Document], None]
    screen: str
    has_marker: bool


_SYSTEMS = {
    "lead": _System(screen.draw_lead, "track", True),
    "streak": _System(screen.draw_streak, "tracker", False),
}


class Table(NamedTuple):
    images: dict[str, bytes]
    title: str  # of the crib
    part: str  # the same for one of its parts, with {title}, {number} and {count}
    crib: list[tuple[str, list[str]]]
    warnings: tuple[str, ...]


def online_table(scenario: Scenario, options: PrintOptions) -> Table:
    import pypdfium2

    system = _SYSTEMS[scenario.system]
    tokens: dict[str, Character | None] = {"marker": None} if system.has_marker else {}
    for who in scenario.cast:
        tokens["-".join(filter(None, (who.side, str(who.place + 1), files.slug(who.name, 24))))] = who
    with opened(scenario, options) as document:
        for name, holder in tokens.items():
            whole = Box(0, 0, _TOKEN, _TOKEN)
            draw_disc(document.image(name, whole), whole.centre, _TOKEN - 2, holder, scenario)
        system.draw(document)
        pdf, said = document.finish(), (words(f"crib-{scenario.system}")["title"], words("vtt")["part"])
        table = Table({}, *said, crib_text(scenario), document.warnings())
    with pypdfium2.PdfDocument(pdf) as pages:
        more = (f"{system.screen}-{number}" for number in range(2, len(pages)))
        for name, page in zip([*tokens, system.screen, *more], pages, strict=False):
            width = _TOKEN_PIXELS if name in tokens else screen.ACROSS * screen.PIXELS
            # The library rounds a size up, so the scale is a hair short.
            table.images[f"{name}.png"] = png_of(page, (width - 0.01) / page.get_width(), clear=True)
    return table

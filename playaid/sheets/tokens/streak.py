"""The streak system's tokens: a counter for each runner, marked like their standee."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from unicodedata import normalize

from playaid.cast.character import Character
from playaid.scenario import dials
from playaid.sheets.document import Document
from playaid.sheets.drawing.page import MM, Box, Page
from playaid.sheets.drawing.typeset import SMALLEST, plain, width
from playaid.sheets.tokens import chits, layout
from playaid.sheets.tokens.figures import figure_of
from playaid.sheets.tokens.standee import Standee
from playaid.sheets.words import words

_BLANK_RUNNERS = 6


def draw(document: Document) -> None:
    scenario, said = document.scenario, words("tokens")
    marks = dict(zip((who.name for who in scenario.quarry), monograms(scenario.quarry), strict=True))
    standees = [Standee(who.side, figure_of(who), who.name, marks.get(who.name)) for who in scenario.cast]
    slips = dials.in_force(scenario.rules)["lost-round"] == "slips"
    counters: list[layout.Piece] = []
    for name in list(marks) or [""] * _BLANK_RUNNERS:
        for row in [said["wins"], said["losses"]] if slips else [None]:
            counters.append(partial(_counter, monogram=marks.get(name), name=name, row=row))
    layout.draw(document, [], counters, standees)


def monograms(runners: Sequence[Character]) -> list[str]:
    """Initials, or the runner's number where initials would not tell two apart."""

    def initials(name: str) -> str:
        letters = [word[0].upper() for word in normalize("NFC", name).split() if word[0].isalpha()]
        return "".join(letters[:1] + letters[1:][-1:])

    found = [initials(who.name) for who in runners]
    counts = Counter(found)
    return [text if text and counts[text] == 1 else str(i + 1) for i, text in enumerate(found)]


def _counter(page: Page, cell: Box, monogram: str | None, name: str, row: str | None) -> None:
    """A runner's coin. `row` is the row of the tracker that it is for, where there are two."""
    (x, y), palette = cell.centre, page.palette
    radius = cell.w / 2 - chits.SAFE
    page.circle((x, y), radius, chits.tone(page, "quarry", palette.soft), 0.7, palette.quarry_tint)
    page.circle((x, y), radius * 0.9, palette.rule, 0.3)
    parts = name.split()
    captions = [row] if row else [*parts[-1:], *parts[:1]]
    lines = (plain(caption, "italic") for caption in captions if caption)
    caption = next((line for line in lines if width(line, SMALLEST) < 10.5 * MM), None)
    if caption:
        page.write(caption, (x, y + 3.3 * MM), SMALLEST, palette.soft, "centre")
    if monogram is None:
        page.rule(x - 4.5 * MM, y + (1.2 if caption else 2.5) * MM, 9 * MM)
        return
    line = plain(monogram, "display")
    size = min(15, 10.5 * MM / max(width(line, 1), 1))
    page.write(line, (x, y - (1.2 * MM if caption else 0)), size, palette.quarry, "centre")

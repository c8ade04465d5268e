"""Printing a sheet and reading it back as a viewer would."""

from contextlib import closing
from functools import cache
from itertools import takewhile
from math import hypot
from typing import Any, NamedTuple
from unittest.mock import patch

import pypdfium2 as pdfium
from pypdfium2 import raw

from playaid.odds.board import board_odds
from playaid.odds.length import likely_rounds
from playaid.scenario.model import Scenario
from playaid.scenario.reader import from_data, load
from playaid.sheets.options import PrintOptions
from playaid.sheets.printing import print_sheet

MM = 72 / 25.4
# Every theme, language and size at least once, and the widest of each together.
LOOKS = [
    {"theme": "deco", "lang": "en"},
    {"theme": "gaslight", "lang": "fr"},
    {"theme": "modern", "lang": "es"},
    {"theme": "deco", "lang": "de"},
    {"theme": "gaslight", "lang": "de", "large": True},
    {"theme": "modern", "lang": "en", "large": True},
    {"theme": "deco", "lang": "fr", "large": True},
]
LONG = "Lady Wilhelmina Featherstonehaugh-Cholmondeley of the Marshes beyond Wrexham, "
TURNED = {
    "lead": {
        "faster": "pursuer",
        "start": 5,
        "ties": "faster-on-success",
        "big": True,
        "helpers": True,
        "group": "half",
        "passengers": "roll",
        "time-limit": 1999,
        "check": "step",
        "extremes": True,
        "collapse": False,
        "ways": True,
        "luck": True,
        "leader": "turns",
    },
    "streak": {
        "ties": "pursuer",
        "sweep": "instead",
        "lost-round": "slips",
        "failed-hide": "runs",
        "after-catch": "stops",
    },
}


class Mark(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float
    size: float  # of its type; 0 for a drawing
    text: str = ""

    def overlaps(self, other: "Mark") -> bool:
        across = min(self.right, other.right) - max(self.left, other.left)
        return across > 0.6 and min(self.top, other.top) - max(self.bottom, other.bottom) > 0.6


class Sheet(NamedTuple):
    """One printed page."""

    width: float
    height: float
    text: str
    marks: list[Mark]


def crowded(system: str) -> Scenario:
    """The longest names, the largest cast, pools of every size and every dial turned."""

    def someone(number: int, pools: tuple[str, ...]) -> dict[str, object]:
        return {"name": f"{LONG}{number:02}"} | dict.fromkeys(pools, (30, 999, 8, 31)[number % 4])

    if system == "lead":
        cast = [someone(n, ("dex", "con", "hp", "drive")) for n in range(48)]
        sides = {"quarry": cast[:24], "pursuer": cast[24:], "vehicles": "pursuer"}
    else:
        pools = ("fleeing", "athletics", "mechanics", "stealth", "shooting", "health", "stability")
        hunter = someone(24, ("athletics", "scuffling", "health"))
        sides = {"quarry": [someone(n, pools) for n in range(24)], "pursuer": [hunter]}
    return from_data({"title": f"{LONG}II", "system": system, "rules": dict(TURNED[system]), **sides})


@cache
def scenario(system: str, cast: str) -> Scenario:
    if cast == "crowded":
        return crowded(system)
    if cast == "usual":
        return load("cannery" if system == "lead" else "house-party")
    rules = dict(TURNED[system]) if cast == "blank-turned" else {}
    return from_data({"system": system, "rules": rules}, blank=True)


# A board's odds and a log's length take longer to work out than to draw, and are the same on every paper.
_odds_once, _length_once = cache(board_odds), cache(likely_rounds)


def pages(kind: str, chase: Scenario, paper: str = "a4", **options: Any) -> list[Sheet]:
    with (
        patch("playaid.sheets.board.lead.board_odds", _odds_once),
        patch("playaid.sheets.log.rounds.likely_rounds", _length_once),
        patch("reportlab.rl_config.useA85", False),  # a slow wrapping, which the viewer would only take off
    ):
        pdf = print_sheet(kind, chase, PrintOptions(paper, **options)).pdf
    return read(pdf)


def read(pdf: bytes) -> list[Sheet]:
    with closing(pdfium.PdfDocument(pdf)) as document:
        return [_read(page) for page in document]


def overlapping(marks: list[Mark]) -> list[tuple[Mark, Mark]]:
    upwards = sorted(marks, key=lambda mark: mark.bottom)

    def level_with(i: int) -> list[Mark]:
        return list(takewhile(lambda other: other.bottom < upwards[i].top, upwards[i + 1 :]))

    return [
        (mark, other) for i, mark in enumerate(upwards) for other in level_with(i) if mark.overlaps(other)
    ]


def faults(printed: list[Sheet], large: bool = False, margin: float = 10) -> list[str]:
    """What no sheet may have: small type, words over words, or ink within `margin` mm of the edge."""
    found = []
    for number, page in enumerate(printed, 1):
        words = [mark for mark in page.marks if mark.size and mark.text.strip()]
        foot = min(mark.bottom for mark in words) + 4  # the credit line and the ruler
        least = [(mark, 7 if mark.bottom < foot else 14 if large else 9) for mark in words]
        found += [f"p{number}: {mark.size} pt: {mark.text}" for mark, size in least if mark.size < size]
        found += [f"p{number}: {a.text!r} is over {b.text!r}" for a, b in overlapping(words)]
        for mark in page.marks:
            # The viewer's bounds of a drawing allow a whole line's width, where half is inked.
            if (
                min(mark.left, mark.bottom, page.width - mark.right, page.height - mark.top)
                < margin * MM - 1.2
            ):
                found.append(f"p{number}: in the margin: {mark}")
    return found


def squares(page: Sheet, mm: float) -> list[Mark]:
    """The tick boxes of this size. A drawing's bounds take in its line."""
    drawn = [mark for mark in page.marks if not mark.size]
    return [
        m for m in drawn if all(0 <= side - mm * MM < 1.2 for side in (m.right - m.left, m.top - m.bottom))
    ]


def spaces(page: Sheet, mm: float) -> list[Mark]:
    """The outermost of each set of rings that is at least this wide."""
    found: list[Mark] = []
    for mark in page.marks:
        across = mark.right - mark.left
        is_ring = across >= mm * MM and abs(across - (mark.top - mark.bottom)) < 0.5
        if is_ring and all(abs(mark.left - other.left) > across / 2 for other in found):
            found.append(mark)
    return found


def ink(pdf: bytes) -> float:
    """The share of the first page that is black."""
    with closing(pdfium.PdfDocument(pdf)) as document:
        pixels = bytes(document[0].render(scale=1.5, grayscale=True).buffer)
    return 1 - sum(pixels) / (255 * len(pixels))


def _read(page: pdfium.PdfPage) -> Sheet:
    text = page.get_textpage()
    marks = [
        Mark(
            *thing.get_bounds(),
            round(thing.get_font_size() * hypot(*thing.get_matrix().get()[:2]), 2),
            thing.extract(),
        )
        if thing.type == raw.FPDF_PAGEOBJ_TEXT
        else Mark(*thing.get_bounds(), 0)
        for thing in page.get_objects(textpage=text)
    ]
    return Sheet(*page.get_size(), " ".join(text.get_text_range().replace("\ufffe", "-").split()), marks)

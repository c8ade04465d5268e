"""Pages of cards to cut out: the grid that suits the paper, its cut lines, the ruler and the credit."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple
from zlib import crc32

from playaid.sheets.document import Document
from playaid.sheets.drawing import ornament
from playaid.sheets.drawing.page import MM, Box, Page
from playaid.sheets.drawing.typeset import CREDIT_SIZE, Line, width, wrap

Card = Callable[[Page, Box], None]
Size = tuple[float, float]  # in millimetres
_POKER = 63.5, 88.9
_EDGE, _FOOT = 6.3 * MM, 3.6 * MM  # the paper's bare rim, and the strip for the credit inside it
_OVERRUN = 2.4 * MM  # of a cut line beyond the cards, to lay a ruler against
_BORDER = 3 * MM  # between the cut and the frame, so that a wandering cut still looks straight


class Grid(NamedTuple):
    width: float  # of a card, in millimetres before any enlarging
    height: float
    across: int
    down: int
    landscape: bool = False

    @property
    def card(self) -> Box:
        return Box(0, 0, self.width * MM, self.height * MM)

    @property
    def per_page(self) -> int:
        return self.across * self.down


def poker(document: Document) -> Grid:
    """True to size, to fit sleeves. Enlarged cards fit none, so they may give a little to save paper."""
    return _grid(document, _POKER if document.scale == 1 else (60, 82), _POKER)


def pocket(document: Document) -> Grid:
    """About a quarter of a page, before any enlarging."""
    return _grid(document, (83, 120), (99, 136))


def _grid(document: Document, least: Size, most: Size) -> Grid:
    """As many cards as the paper holds either way round, and then as large as they can be."""

    def fitted(landscape: bool) -> Grid:
        room = _room(document, landscape)
        w, h = room.w / MM, room.h / MM
        across, down = max(1, int(w / least[0])), max(1, int(h / least[1]))
        return Grid(min(most[0], w / across), min(most[1], h / down), across, down, landscape)

    return max(fitted(False), fitted(True), key=lambda grid: (grid.per_page, grid.width * grid.height))


def _room(document: Document, landscape: bool) -> Box:
    room = document.paper(landscape).inset((_EDGE + _OVERRUN) / document.scale)
    return room.top(room.h - _FOOT / document.scale)


def deal(
    document: Document,
    title: str,
    grid: Grid,
    cards: Sequence[Card],
    fillers: Iterator[Card],
    back: Card | None = None,
) -> None:
    """Print the cards, and as many of the fillers as make up the last page. Backs are on request."""
    waiting = iter(cards)
    (x, y), w, h = _room(document, grid.landscape).centre, grid.card.w * grid.across, grid.card.h * grid.down
    block = Box(x - w / 2, y - h / 2, w, h)
    for _ in range(max(1, ceil(len(cards) / grid.per_page))):
        page, paper = document.bare_page(title, landscape=grid.landscape)
        for place in _places(block, grid):
            (next(waiting, None) or next(fillers))(page, place)
        _cut_lines(page, block, grid)
        document.footer(page, block, paper.bottom - (_EDGE + CREDIT_SIZE * 0.6) / page.scale)
        if back and document.options.backs:
            _backs(document, title, grid, block, back)


def _places(block: Box, grid: Grid) -> list[Box]:
    return [place for row in block.rows(grid.down) for place in row.columns(grid.across)]


def _backs(document: Document, title: str, grid: Grid, block: Box, back: Card) -> None:
    """For paper turned on its long edge. There are no cut lines, which a printer's drift would show up."""
    page, paper = document.bare_page(title, landscape=grid.landscape, back=True)
    # A landscape page turns head over heels, and the ruler puts the block off centre that way.
    if grid.landscape and page.canvas:
        page.canvas.translate(paper.w, paper.h)
        page.canvas.rotate(180)
    for place in _places(block, grid):
        stamp(page, place, f"back of {title}", back)


def stamp(page: Page, place: Box, name: str, draw: Card) -> None:
    """Draw what many cards share. It is stored once for each place on the page, and then reused."""
    if page.canvas:
        key = f"Card{crc32(repr((name, place, page.height)).encode()):08x}"
        if not page.canvas.hasForm(key):
            page.canvas.beginForm(key)
            page.canvas.scale(
                page.scale, page.scale
            )  # stored as printed, so that its type reads true to size
            draw(page, place)
            page.canvas.endForm()
        page.canvas.saveState()
        page.canvas.scale(1 / page.scale, 1 / page.scale)
        page.canvas.doForm(key)
        page.canvas.restoreState()


def frame(page: Page, place: Box, colour: str) -> None:
    edge, palette = place.inset(_BORDER), page.palette._replace(heading=colour)
    if palette.panel == palette.paper:  # a page full of black frames would not save ink
        palette = palette._replace(heading=palette.rule, ornament=palette.rule)
    else:
        page.rect(edge.inset(0.6 * MM), None, fill=palette.panel)
    ornament.frame(replace(page, palette=palette), edge, 0.6 * MM)


def inside(place: Box) -> Box:
    """The room within a card's frame."""
    return place.inset(_BORDER + 2.3 * MM)


def divider(page: Page, box: Box, y: float) -> None:
    """A short rule with a lozenge at its middle."""
    x, reach, colour = box.centre[0], box.w * 0.3, page.palette.ornament
    for start in (x - reach - 5, x + 5):
        page.rule(start, y, reach, colour)
    ornament.bullet(page, (x, y), 2, colour, colour)


def balanced(text: Line, size: float, measure: float) -> list[Line]:
    """Lines of much the same length, so that centred text does not end on a stray word."""
    lines = wrap(text, size, measure)
    widths = [width(line, size) for line in lines]
    if len(lines) > 1 and widths[-1] < 0.6 * max(widths):
        mean = sum(widths) / len(lines)
        for share in (0.3, 0.6):
            narrower = wrap(text, size, mean + share * (max(widths) - mean))
            if len(narrower) == len(lines) and _words(narrower) == _words(lines):
                return narrower
    return lines


def _words(lines: Sequence[Line]) -> int:
    """How many words there are. A narrower measure makes more of them only by breaking one."""
    return sum(len("".join(span.text for span in line).split()) for line in lines)


def _cut_lines(page: Page, block: Box, grid: Grid) -> None:
    """Each runs the whole way across, because marks in the margin alone fall off with the first cut."""
    over = _OVERRUN / page.scale
    for i in range(grid.across + 1):
        x = block.x + i * grid.card.w
        page.path([(x, block.y - over), (x, block.bottom + over)], page.palette.rule, 0.3)
    for i in range(grid.down + 1):
        page.rule(block.x - over, block.y + i * grid.card.h, block.w + 2 * over, weight=0.3)

"""A surface to draw on, measured in points from the top left corner."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import groupby
from math import tau
from typing import Literal, NamedTuple

from reportlab.lib.colors import HexColor
from reportlab.lib.rl_accel import fp_str
from reportlab.pdfgen.canvas import Canvas

from playaid.sheets.drawing import fonts, typeset
from playaid.sheets.drawing.palette import Palette
from playaid.sheets.drawing.typeset import LEADING, Line
from playaid.theme import Theme

MM = 72 / 25.4
Point = tuple[float, float]
Ink = str | None  # a colour; None is no stroke or fill, or the usual colour for text
Align = Literal["left", "centre", "right"]
_SHARE: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}
_PAINT = {(False, False): "n", (True, False): "S", (False, True): "f*", (True, True): "B*"}  # stroke, fill
_TICKS, _TICK = 48, 0.4
_HALF_CAP = 0.33  # of the type's size: from the middle of a capital down to its baseline
_colour = cache(HexColor)  # ReportLab would parse the text again for every stroke
_numbers = lru_cache(maxsize=4096)(fp_str)  # as a PDF has them, which is slow, and most come up again


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def top(self, height: float) -> "Box":
        return self._replace(h=height)

    def below(self, height: float) -> "Box":
        """What is left under a strip of this height."""
        return self._replace(y=self.y + height, h=self.h - height)

    def left(self, width: float) -> "Box":
        return self._replace(w=width)

    def beyond(self, width: float) -> "Box":
        """What is left beside a strip of this width."""
        return self._replace(x=self.x + width, w=self.w - width)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        w = (self.w - gap * (count - 1)) / count
        return [self._replace(x=self.x + i * (w + gap), w=w) for i in range(count)]

    def rows(self, count: int) -> list["Box"]:
        return [self._replace(y=self.y + i * self.h / count, h=self.h / count) for i in range(count)]


@dataclass
class Unprinted:
    """What could not be printed as it was typed."""

    characters: set[str] = field(default_factory=set)
    shortened: set[str] = field(default_factory=set)


@dataclass
class Page:
    canvas: Canvas | None
    height: float
    palette: Palette
    unprinted: Unprinted
    theme: Theme
    scale: float = 1  # how much larger it all prints: divide by it for what must be true to size

    def dry_run(self) -> "Page":
        """A page that takes no ink, so that the code that draws a thing can also measure it."""
        return Page(None, self.height, self.palette, Unprinted(), self.theme, self.scale)

    def path(
        self, points: list[Point], stroke: Ink, weight: float = 0.5, fill: Ink = None, closed: bool = False
    ) -> None:
        if canvas := self._pen(stroke, weight, fill):
            start, *rest = (f"{_numbers(x)} {_numbers(self.height - y)}" for x, y in points)
            steps = [f"n {start} m", *(f"{point} l" for point in rest)]
            canvas.addLiteral(" ".join([*steps, "h"] if closed or fill else steps))
            canvas.addLiteral(_PAINT[bool(stroke), bool(fill)])

    def rule(self, x: float, y: float, length: float, stroke: Ink = None, weight: float = 0.4) -> None:
        self.path([(x, y), (x + length, y)], stroke or self.palette.rule, weight)

    def rect(self, box: Box, stroke: Ink, weight: float = 0.5, fill: Ink = None, radius: float = 0) -> None:
        if canvas := self._pen(stroke, weight, fill):
            place = box.x, self.height - box.bottom, box.w, box.h
            if radius:
                canvas.roundRect(*place, radius, stroke=bool(stroke), fill=bool(fill))
            else:
                canvas.rect(*place, stroke=bool(stroke), fill=bool(fill))

    def circle(
        self, centre: Point, radius: float, stroke: Ink, weight: float = 0.5, fill: Ink = None
    ) -> None:
        if canvas := self._pen(stroke, weight, fill):
            canvas.circle(centre[0], self.height - centre[1], radius, stroke=bool(stroke), fill=bool(fill))

    def ticked_ring(self, centre: Point, radius: float, depth: float, stroke: str) -> None:
        """A ring of fine radial ticks. As one dashed circle it is far quicker to write than as lines."""
        if self.canvas:
            self.canvas.setDash([_TICK, tau * radius / _TICKS - _TICK])
            self.circle(centre, radius, stroke, depth)
            self.canvas.setDash([])

    def write(
        self,
        line: Line,
        at: Point,
        size: float,
        colour: Ink = None,
        align: Align = "left",
        tracking: float = 0,
    ) -> float:
        """One line, whose capitals are centred on the height of `at`. Returns its width."""
        width = typeset.width(line, size) + tracking * (sum(len(span.text) for span in line) - 1)
        if self.canvas:
            baseline = self.height - at[1] - _HALF_CAP * size
            text = self.canvas.beginText(at[0] - width * _SHARE[align], baseline)
            text.setFillColor(_colour(colour or self.palette.ink))
            text.setCharSpace(tracking)
            for face, spans in groupby(line, lambda span: span.face):
                words = "".join(span.text for span in spans)
                self.unprinted.characters.update(c for c in set(words) if not fonts.font_for(c, face))
                for font, run in fonts.runs(words, face):
                    text.setFont(font, size)
                    text.textOut(run)
            self.canvas.drawText(text)
        return width

    def label(
        self, text: str, at: Point, size: float = typeset.SMALLEST, colour: Ink = None, align: Align = "left"
    ) -> float:
        """Spaced capitals. Returns their width."""
        line = typeset.plain(text.upper(), "bold")
        return self.write(line, at, size, colour or self.palette.soft, align, size * 0.08)

    def paragraph(
        self, text: Line, box: Box, size: float, colour: Ink = None, align: Align = "left"
    ) -> float:
        """Wrapped text from the top of the box. Returns its height."""
        return self.lines(typeset.wrap(text, size, box.w), box, size, colour, align)

    def fitted(self, text: Line, box: Box, largest: float, colour: Ink = None, align: Align = "left") -> None:
        """Text of any length, made small enough to stay inside the box."""
        lines, size, shortened = typeset.fit(text, largest, box.w, box.h)
        if shortened:
            self.unprinted.shortened.add("".join(span.text for span in text))
        self.centred(lines, box, size, colour, align)

    def centred(
        self, lines: Sequence[Line], box: Box, size: float, colour: Ink = None, align: Align = "centre"
    ) -> None:
        """Lines halfway down the box."""
        self.lines(lines, box.below((box.h - len(lines) * size * LEADING) / 2), size, colour, align)

    def lines(self, lines: Sequence[Line], box: Box, size: float, colour: Ink, align: Align) -> float:
        if self.canvas:
            for i, line in enumerate(lines):
                at = box.x + box.w * _SHARE[align], box.y + (i + 0.5) * size * LEADING
                self.write(line, at, size, colour, align)
        return len(lines) * size * LEADING

    def _pen(self, stroke: Ink, weight: float, fill: Ink) -> Canvas | None:
        if self.canvas:
            self.canvas.addLiteral(f"{_numbers(weight)} w")
            if stroke:
                self.canvas.addLiteral(f"{_numbers(*_colour(stroke).rgb())} RG")
            if fill:
                self.canvas.addLiteral(f"{_numbers(*_colour(fill).rgb())} rg")
        return self.canvas

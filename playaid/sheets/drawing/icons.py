"""An icon for each of the streak system's moves, drawn on a square from -10 to 10, with y downwards."""

from collections.abc import Callable
from itertools import pairwise
from math import cos, radians, sin
from typing import NamedTuple

from playaid.sheets.drawing.page import Page, Point


class _Pen(NamedTuple):
    page: Page
    centre: Point
    unit: float
    ink: str
    ground: str

    def line(self, weight: float, *xy: float) -> None:
        self.page.path(self._points(xy), self.ink, weight * self.unit)

    def shape(self, *xy: float, cut: bool = False) -> None:
        self.page.path(self._points(xy), None, fill=self.ground if cut else self.ink)

    def dot(self, x: float, y: float, radius: float, cut: bool = False) -> None:
        self.page.circle(
            self._points((x, y))[0], radius * self.unit, None, fill=self.ground if cut else self.ink
        )

    def ring(self, weight: float, radius: float) -> None:
        self.page.circle(self.centre, radius * self.unit, self.ink, weight * self.unit)

    def _points(self, xy: tuple[float, ...]) -> list[Point]:
        x, y = self.centre
        return [(x + a * self.unit, y + b * self.unit) for a, b in zip(xy[::2], xy[1::2], strict=True)]


def _arc(x: float, y: float, radius: float, start: float, end: float) -> list[float]:
    angles = (radians(start + (end - start) * i / 16) for i in range(17))
    return [n for angle in angles for n in (x + radius * cos(angle), y + radius * sin(angle))]


def _runner(pen: _Pen) -> None:
    pen.dot(4.6, -7.4, 2)
    pen.line(2.6, 3, -3.6, 0.6, 1.4)
    pen.line(1.6, -2.6, -1.8, -0.6, -4.6, 3, -3.9, 5.4, -0.8, 8.4, -2)
    pen.line(1.8, 3.2, 8.6, 4.6, 3.8, 0.6, 1.6, -1.6, 5.2, -6, 6)
    for y, start, end in ((-4.6, -8, -4.4), (-1.4, -9.6, -5.2), (1.8, -8.4, -3.4)):
        pen.line(0.7, start, y, end, y)


def _lifebuoy(pen: _Pen) -> None:
    for radius in (4.2, 8.2):
        pen.ring(0.8, radius)
    for angle in range(45, 360, 90):
        pen.shape(*_arc(0, 0, 8.9, angle - 17, angle + 17), *_arc(0, 0, 3.7, angle + 17, angle - 17))
    pen.ring(0.35, 9.9)


def _trestle(pen: _Pen) -> None:
    for side in (-1, 1):
        pen.line(1.3, side * 5, -7.4, side * 5, 2, side * 7, 7.4)
        pen.line(1.3, side * 5, 2, side * 3, 7.4)
    pen.shape(-9, -5.6, 9, -5.6, 9, 0.4, -9, 0.4)
    for x in (-8, -2.9, 2.2):
        pen.shape(x, -0.4, x + 3, -4.8, x + 5.6, -4.8, x + 2.6, -0.4, cut=True)


def _keyhole(pen: _Pen) -> None:
    pen.dot(0, -3.6, 5.6)
    pen.shape(-2.2, 0, 2.2, 0, 5, 9, -5, 9)
    pen.shape(*_arc(0, -1.2, 4.8, 210, 330), *_arc(0, -6, 4.8, 30, 150), cut=True)
    pen.dot(0.7, -3.6, 1.6)


def _breath(pen: _Pen) -> None:
    pen.line(1.3, -8, -3.2, *_arc(0, -5.9, 2.7, 90, -170))
    pen.line(1.3, -9.4, 0.2, *_arc(6.4, -2.6, 2.8, 90, -160))
    pen.line(1.3, -7, 3.6, *_arc(3, 6.1, 2.5, -90, 170))


def _revolver(pen: _Pen) -> None:
    pen.shape(-4.4, -4.6, 8.4, -4.6, 8.9, -5.8, 9.6, -5.8, 9.6, -2.6, 2, -2.6, 2, 0.4, -4.4, 0.4)
    pen.shape(-4, -4.6, -6, -2.6, -7.6, 0.6, -8.6, 6.6, -4.6, 6.6, -4.2, 2.4, -2.6, 0)
    pen.line(0.9, -4.6, -3.6, -6.4, -5.6, -7.2, -5.4)
    pen.line(0.7, *_arc(-1.4, 0.8, 2.3, -10, 190))
    pen.line(0.6, -1.6, 0, -1.8, 1, -1.2, 1.8)
    pen.line(0.6, 2, -1.6, 6, -1.6)
    for y in (-3.6, -2.3, -1):
        pen.shape(-2.8, y, 0.9, y, 0.9, y + 0.55, -2.8, y + 0.55, cut=True)


def _fork(pen: _Pen) -> None:
    for side in (-1, 1):
        pen.line(2.2, 0, 8.4, 0, 2, side * 5, -4)
        pen.shape(side * 7.8, -7.4, side * 7.4, -1, side * 1.6, -5.8)


def _claws(pen: _Pen) -> None:
    for x, y, k in ((-3.8, -2.8, 0.8), (0, 0, 1.1), (3.8, 2.8, 0.8)):
        outline = (
            (6, -8),
            (4, -3.2),
            (0.9, 1.1),
            (-2.4, 4.8),
            (-6, 8),
            (-3.9, 3.6),
            (-1.1, -0.7),
            (2.2, -4.6),
        )
        pen.shape(*(n for a, b in outline for n in (x + a * k, y + b * k)))


def _fall(pen: _Pen) -> None:
    pen.dot(6.8, -4.4, 2)
    pen.line(2.6, 3.2, -2.4, -1.6, -0.6)
    pen.line(1.5, 1.6, -8.4, 0.8, -5.2, 3.2, -2.4, 5, 1.2, 8, 2.8)
    pen.line(1.7, -8.6, -4.6, -5.6, -1.2, -1.6, -0.6, -2, 3, -5.6, 4.4)
    pen.shape(-4.8, 7.6, -3.4, 5.6, -1.2, 5, 0.8, 7.6)
    pen.line(0.7, -6.6, 7.6, 6.6, 7.6)


def _skull(pen: _Pen) -> None:
    pen.shape(*_arc(0, -1.8, 7, 140, 400), 4, 4.2, 3.8, 8.2, -3.8, 8.2, -4, 4.2)
    for side in (-1, 1):
        pen.dot(side * 2.9, -1, 2, cut=True)
    pen.shape(0, 1.2, 1.1, 3.6, -1.1, 3.6, cut=True)
    for x in (-2.2, -0.3, 1.6):
        pen.shape(x, 5.4, x + 0.6, 5.4, x + 0.6, 8.4, x, 8.4, cut=True)


def _paws(pen: _Pen) -> None:
    for x, y, k in ((-5.6, 6, 0.6), (2.6, -1, 1.15)):
        for a, b, radius in ((0, 0.8, 2), (-1.6, 2.4, 1.6), (1.6, 2.4, 1.6)):
            pen.dot(x + a * k, y + b * k, radius * k)
        for a, b in ((-4, -0.9), (-1.6, -3.5), (1.6, -3.5), (4, -0.9)):
            u, v = x + a * k, y + b * k
            pen.dot(u, v, 1.25 * k)
            pen.shape(u - k, v - 0.6 * k, u + a * k * 0.18, v - 3 * k, u + k, v - 0.6 * k)


def _wall(pen: _Pen) -> None:
    for course in range(5):
        y = -7.6 + course * 3.15
        joints = (-8.4, -5.6, 0, 5.6, 8.4) if course % 2 else (-8.4, -2.8, 2.8, 8.4)
        for left, right in pairwise(joints):
            pen.shape(left + 0.3, y, right - 0.3, y, right - 0.3, y + 2.55, left + 0.3, y + 2.55)


_ICONS: dict[str, Callable[[_Pen], None]] = {
    "distance": _runner,
    "help": _lifebuoy,
    "obstacle": _trestle,
    "hide": _keyhole,
    "breather": _breath,
    "shoot": _revolver,
    "split": _fork,
    "swipe": _claws,
    "trip": _fall,
    "scare": _skull,
    "gaining": _paws,
    "dead-end": _wall,
}


def draw(page: Page, move: str, centre: Point, size: float, ink: str, ground: str) -> None:
    if page.canvas:
        page.canvas.saveState()
        page.canvas.setLineCap(1)
        page.canvas.setLineJoin(1)
        _ICONS[move](_Pen(page, centre, size / 20, ink, ground))
        page.canvas.restoreState()

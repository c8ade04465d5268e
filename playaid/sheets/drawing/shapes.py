"""Drawings kept as data, in the little language that `assets/sheets/icons.toml` describes."""

import re
from math import cos, radians, sin

from playaid.sheets.drawing.page import Page, Point

_SQUARE = 20
_CUT_OUT = ("hole", "eye")
_ARC = 16  # straight pieces


def draw(page: Page, drawing: str, centre: Point, size: float, ink: str, ground: str) -> None:
    if page.canvas:
        page.canvas.saveState()
        page.canvas.setLineCap(1)
        page.canvas.setLineJoin(1)
        for line in drawing.splitlines():
            shape, *numbers = re.sub(r"\((.*?)\)", _arc, line).split()
            lengths = [float(number) * (size / _SQUARE) for number in numbers]
            _shape(page, shape, lengths, centre, ground if shape in _CUT_OUT else ink)
        page.canvas.restoreState()


def _arc(match: re.Match[str]) -> str:
    x, y, radius, start, end = map(float, match[1].split())
    angles = (radians(start + (end - start) * i / _ARC) for i in range(_ARC + 1))
    return " ".join(f"{x + radius * cos(angle)} {y + radius * sin(angle)}" for angle in angles)


def _shape(page: Page, shape: str, lengths: list[float], centre: Point, colour: str) -> None:
    def points(xy: list[float]) -> list[Point]:
        return [(centre[0] + x, centre[1] + y) for x, y in zip(xy[::2], xy[1::2], strict=True)]

    if shape == "line":
        page.path(points(lengths[1:]), colour, lengths[0])
    elif shape == "ring":
        page.circle(centre, lengths[1], colour, lengths[0])
    elif shape in ("dot", "eye"):
        page.circle(points(lengths[:2])[0], lengths[2], None, fill=colour)
    else:
        page.path(points(lengths), None, fill=colour)

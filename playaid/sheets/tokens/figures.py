"""The standees' silhouettes, from the outlines in `assets/sheets/figures.toml`."""

import re
from functools import cache
from itertools import pairwise
from math import acos, atan2, cos, hypot, pi, sin

from reportlab.lib.colors import HexColor

from playaid.cast.character import Character
from playaid.sheets.drawing.page import Box, Page
from playaid.sheets.words import words

_SQUARE = 100
_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_CUT_OUT = ("hole", "slit", "eye")
_ARC = 8  # straight pieces in the round end of a limb

Disc = tuple[float, ...]  # x, y and radius


def figure_of(who: Character) -> str:
    """A user's own kind of pursuer has no picture, so it takes its side's."""
    if who.kind in words("figures"):
        return str(who.kind)
    if who.side == "pursuer":
        return "pursuer"
    return "flapper" if who.pronouns == "she" else "runner"


def draw(page: Page, name: str, square: Box, ink: str, ground: str, mirrored: bool = False) -> None:
    if canvas := page.canvas:
        scale = square.w / _SQUARE
        canvas.saveState()
        canvas.translate(square.right if mirrored else square.x, page.height - square.y)
        canvas.scale(-scale if mirrored else scale, -scale)
        canvas.addLiteral(_code(name, ink, ground))
        canvas.restoreState()


@cache
def _code(name: str, ink: str, ground: str) -> str:
    """A figure as PDF operators, worked out once however often it is drawn."""
    code = ["1 J 1 j"]
    for line in words("figures")[name].splitlines():
        shape, rest = line.split(" ", 1)
        rgb = " ".join(f"{part:.3f}" for part in HexColor(ground if shape in _CUT_OUT else ink).rgb())
        if shape in ("line", "slit"):
            weight, path = rest.split(" ", 1)
            code.append(f"{rgb} RG {weight} w {_path(path)} S")
        elif shape in ("limb", "eye"):
            numbers = [float(number) for number in rest.split()]
            discs = [tuple(numbers[i : i + 3]) for i in range(0, len(numbers), 3)]
            joints = list(pairwise(discs)) or [(discs[0], discs[0])]
            code.append(f"{rgb} rg {' '.join(_hull(*joint) for joint in joints)} f")
        else:
            code.append(f"{rgb} rg {_path(rest)} f")
    return "\n".join(code)


def _path(svg: str) -> str:
    steps = re.findall(r"([MLCZ])([^MLCZ]*)", svg)
    return " ".join(f"{numbers} {_OPERATORS[letter]}" for letter, numbers in steps)


def _hull(one: Disc, two: Disc) -> str:
    """The outline of two discs and all that lies between them."""
    across, down = two[0] - one[0], two[1] - one[1]
    heading, length = atan2(down, across), hypot(across, down)
    spread = acos(max(-1, min(1, (one[2] - two[2]) / length))) if length else pi / 2
    points = []
    for (x, y, r), start, sweep in ((two, -spread, 2 * spread), (one, spread, 2 * (pi - spread))):
        angles = (heading + start + sweep * i / _ARC for i in range(_ARC + 1))
        points += [f"{x + r * cos(angle):.1f} {y + r * sin(angle):.1f}" for angle in angles]
    return f"{points[0]} m {' l '.join(points[1:])} l h"

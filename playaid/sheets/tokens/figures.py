"""Silhouettes, from the outlines in `assets/sheets/figures.toml` and `wardrobe.toml`."""

import re
from functools import cache
from itertools import pairwise
from math import acos, atan2, cos, hypot, pi, sin, tan

from reportlab.lib.colors import HexColor

from playaid import files
from playaid.sheets.drawing.page import Box, Page

_SQUARE, _USUAL_COVER = 100, 27
_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_CUT_OUT = ("hole", "slit", "eye")

Disc = tuple[float, ...]  # x, y and radius


def draw(page: Page, figure: str, square: Box, ink: str, ground: str, mirrored: bool = False) -> None:
    """`figure` lists drawings, the hindmost first, each perhaps moved: "thugs, bowler -12 2"."""
    if canvas := page.canvas:
        scale = square.w / _SQUARE
        canvas.saveState()
        canvas.translate(square.right if mirrored else square.x, page.height - square.y)
        canvas.scale(-scale if mirrored else scale, -scale)
        canvas.addLiteral("\n".join(["1 J 1 j", *(_placed(part, ink, ground) for part in figure.split(","))]))
        canvas.restoreState()


def cover(figure: str) -> float:
    """The share of its square that a figure inks, roughly."""
    return (
        float(files.asset("sheets", "figures.toml")["cover"].get(figure.partition(",")[0], _USUAL_COVER))
        / 100
    )


def _placed(part: str, ink: str, ground: str) -> str:
    name, *place = part.split()
    x, y, scale = (*place, *("0", "0", "1")[len(place) :])
    return f"q {scale} 0 0 {scale} {x} {y} cm\n{_code(name, ink, ground)}\nQ"


@cache
def _code(name: str, ink: str, ground: str) -> str:
    """A drawing as PDF operators, worked out once however often it is drawn."""
    drawings = files.asset("sheets", "figures.toml") | files.asset("sheets", "wardrobe.toml")
    code = []
    for line in drawings[name].splitlines():
        shape, rest = line.split(" ", 1)
        rgb = " ".join(f"{part:.3f}" for part in HexColor(ground if shape in _CUT_OUT else ink).rgb())
        if shape == "with":
            code.append(_placed(rest, ink, ground))
        elif shape in ("line", "slit"):
            weight, path = rest.split(" ", 1)
            code.append(f"{rgb} RG {weight} w {_path(path)} S")
        elif shape in ("limb", "eye"):
            numbers = [float(number) for number in rest.split()]
            discs = [tuple(numbers[i : i + 3]) for i in range(0, len(numbers), 3)]
            joints = list(pairwise(discs)) or [(discs[0], discs[0])]
            code.append(f"{rgb} rg {' '.join(_hull(*joint) for joint in joints)} f")
        else:  # one at a time, or shapes wound opposite ways would cancel
            code += [f"{rgb} rg {_path(outline)} f" for outline in re.findall(r"M[^M]*", rest)]
    return "\n".join(code)


def _path(svg: str) -> str:
    steps = re.findall(r"([MLCZ])([^MLCZ]*)", svg)
    return " ".join(f"{numbers} {_OPERATORS[letter]}" for letter, numbers in steps)


def _hull(one: Disc, two: Disc) -> str:
    """The outline of two discs and all that lies between them."""
    across, down = two[0] - one[0], two[1] - one[1]
    heading, length = atan2(down, across), hypot(across, down)
    spread = acos(max(-1, min(1, (one[2] - two[2]) / length))) if length else pi / 2
    steps: list[str] = []
    for disc, start, half in ((two, heading - spread, spread), (one, heading + spread, pi - spread)):
        steps.append(f"{_beside(disc, start, 0)} {'l' if steps else 'm'}")
        pull = 4 / 3 * tan(half / 4)  # with which a Bézier curve follows a circle
        for begin, end in ((start, start + half), (start + half, start + 2 * half)):
            steps.append(
                f"{_beside(disc, begin, pull)} {_beside(disc, end, -pull)} {_beside(disc, end, 0)} c"
            )
    return f"{' '.join(steps)} h"


def _beside(disc: Disc, angle: float, along: float) -> str:
    """A point on a disc's tangent at this angle, `along` radii from where it touches."""
    x, y, r = disc
    return f"{x + r * (cos(angle) - along * sin(angle)):.1f} {y + r * (sin(angle) + along * cos(angle)):.1f}"

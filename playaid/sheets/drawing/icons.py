"""An icon for each of the streak system's moves."""

from playaid import files
from playaid.sheets.drawing import shapes
from playaid.sheets.drawing.page import Page, Point


def draw(page: Page, move: str, centre: Point, size: float, ink: str, ground: str) -> None:
    shapes.draw(page, files.asset("sheets", "icons.toml")[move], centre, size, ink, ground)

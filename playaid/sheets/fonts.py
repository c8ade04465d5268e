"""The typefaces, and which font draws each character. ReportLab has no fallback of its own."""

from functools import cache
from importlib import import_module
from itertools import groupby
from typing import Literal

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

Face = Literal["text", "bold", "italic", "display"]

_CHAINS: dict[Face, tuple[str, ...]] = {
    "text": ("Spectral-Regular", "Cardo-Regular"),
    "bold": ("Spectral-Bold", "Cardo-Bold", "Cardo-Regular"),
    "italic": ("Spectral-Italic", "Cardo-Italic", "Cardo-Regular"),
    "display": ("AbrilFatface-Regular", "Spectral-Bold", "Cardo-Bold", "Cardo-Regular"),
}
_PACKAGES = {
    "Spectral": "fontpkg_spectral",
    "Cardo": "fontpkg_cardo",
    "AbrilFatface": "fontpkg_abril_fatface",
}
SUBSTITUTE = "?"


@cache
def _font(name: str) -> TTFont:
    """Reading a font is the slowest part of a sheet, so each waits until it is needed."""
    folder = import_module(_PACKAGES[name.partition("-")[0]]).ROOT / "files"
    font = TTFont(name, str(folder / f"{name}.ttf"))
    pdfmetrics.registerFont(font)
    return font


@cache
def font_for(character: str, face: Face) -> str | None:
    return next((name for name in _CHAINS[face] if _font(name).face.charToGlyph.get(ord(character))), None)


def runs(text: str, face: Face) -> list[tuple[str, str]]:
    """The text as stretches of one font each, with a visible substitute for what no font has."""
    drawable = (c if font_for(c, face) else SUBSTITUTE for c in text)
    return [(str(font), "".join(run)) for font, run in groupby(drawable, lambda c: font_for(c, face))]


@cache
def em_width(text: str, face: Face) -> float:
    """The text's width at a size of 1."""
    return sum(_font(font).stringWidth(run, 1) for font, run in runs(text, face))

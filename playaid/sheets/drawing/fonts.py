"""The typefaces, and which font draws each character. ReportLab has no fallback of its own."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from itertools import groupby
from pathlib import Path
from threading import Lock
from typing import Literal
from zlib import crc32

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from playaid import files, limits
from playaid.errors import InputError
from playaid.theme import Theme, font_file, theme_for

Face = Literal["text", "bold", "italic", "display"]

SUBSTITUTE = "?"
_added: dict[str, TTFont] = {}  # the user's own, tried after ours
_faces = dict(theme_for(None, None).faces)
_IN_USE = Lock()  # those two are of one document at a time


@contextmanager
def setting_in(theme: Theme, paths: Sequence[str] = ()) -> Iterator[None]:
    """Draw in this theme's faces, and with these TrueType files too."""
    with _IN_USE:
        added = {font.fontName: font for font in map(_read, paths)}
        if (added, theme.faces) != (_added, _faces):
            _added.clear()
            _added.update(added)
            _faces.update(theme.faces)
            font_for.cache_clear()
            em_width.cache_clear()
        yield


def _read(path: str) -> TTFont:
    data = files.read_bytes(Path(path), limits.FONT_MB, "a font")
    try:
        font = TTFont(f"Added-{crc32(data):08x}", BytesIO(data))
    except Exception as error:  # a damaged font can fail in any way
        cause = "it is not TrueType, or is damaged, or forbids embedding"
        if data.startswith(b"OTTO"):
            cause = "its outlines are PostScript"
        raise InputError(f"{path}: this font cannot be used: {cause}. Give a .ttf or .ttc file.") from error
    pdfmetrics.registerFont(font)
    return font


@cache
def _own(name: str) -> TTFont:
    """Reading a font is the slowest part of a sheet, so each waits until it is needed."""
    font = TTFont(name, str(font_file(name)))
    pdfmetrics.registerFont(font)
    return font


def _font(name: str) -> TTFont:
    return _added.get(name) or _own(name)


@cache
def font_for(character: str, face: Face) -> str | None:
    names = (*_faces[face], *_added)
    return next((name for name in names if _font(name).face.charToGlyph.get(ord(character))), None)


def runs(text: str, face: Face) -> list[tuple[str, str]]:
    """The text as stretches of one font each, with a visible substitute for what no font has."""
    drawable = (c if font_for(c, face) else SUBSTITUTE for c in text)
    return [(str(font), "".join(run)) for font, run in groupby(drawable, lambda c: font_for(c, face))]


@cache
def em_width(text: str, face: Face) -> float:
    """The text's width at a size of 1."""
    return sum(_font(font).stringWidth(run, 1) for font, run in runs(text, face))

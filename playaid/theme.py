"""The looks of sheets, stories and scripts. `assets/themes/deco.toml` explains the keys."""

from functools import cache
from importlib import import_module
from pathlib import Path

import msgspec

from playaid import files

THEMES = ("deco", "gaslight", "modern")
Outline = tuple[tuple[float, float], ...]


class Ornament(msgspec.Struct, frozen=True, rename="kebab", forbid_unknown_fields=True):
    frame: Outline
    frame_weight: float
    inner_frame: Outline
    plaque: Outline
    bullet: Outline
    medallion_sides: int
    rules: tuple[tuple[float, float], ...]
    flanks: tuple[int, ...]
    title_size: float
    motif: str


class Figures(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    he: tuple[str, ...]
    she: tuple[str, ...]
    they: tuple[str, ...]
    carried: tuple[str, ...]
    car: str
    kinds: dict[str, str]


class Theme(msgspec.Struct, frozen=True, rename="kebab"):
    name: str
    era: str
    faces: dict[str, tuple[str, ...]]
    colour: dict[str, str]
    screen: dict[str, dict[str, str]]
    ornament: Ornament
    figures: Figures


@cache
def theme_named(name: str) -> Theme:
    return msgspec.convert(files.asset("themes", f"{name}.toml") | {"name": name}, Theme)


def theme_for(name: str | None, era: str | None) -> Theme:
    """The one asked for, or else the one of that era."""
    return theme_named(name or next((n for n in THEMES if era and theme_named(n).era == era), THEMES[0]))


def font_file(name: str) -> Path:
    package = import_module(files.asset("sheets", "fonts.toml")[name.partition("-")[0]])
    return Path(package.ROOT, "files", f"{name}.ttf")

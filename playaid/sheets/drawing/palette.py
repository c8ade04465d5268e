"""The colours of each style. Meaning never rests on them: shapes and words carry it too."""

from typing import NamedTuple

from playaid.cast.character import Side

WHITE = "#ffffff"


class Palette(NamedTuple):
    ink: str
    soft: str  # labels and the credit
    rule: str  # hairlines, and lines to write on
    ornament: str
    heading: str
    panel: str
    banner: str  # behind the title and the steps' numbers
    on_banner: str
    quarry: str
    quarry_tint: str
    pursuer: str
    pursuer_tint: str

    def side(self, side: Side | None) -> str:
        return {"quarry": self.quarry, "pursuer": self.pursuer, None: self.ink}[side]

    def tint(self, side: Side | None) -> str:
        return {"quarry": self.quarry_tint, "pursuer": self.pursuer_tint, None: self.panel}[side]


_BLACK = "#111111"
PALETTES = {
    "ink-saver": Palette(
        ink=_BLACK,
        soft="#4a4a4a",
        rule="#999999",
        ornament="#444444",
        heading=_BLACK,
        panel=WHITE,
        banner=WHITE,
        on_banner=_BLACK,
        quarry=_BLACK,
        quarry_tint=WHITE,
        pursuer=_BLACK,
        pursuer_tint=WHITE,
    ),
    "colour": Palette(
        ink="#1c1a17",
        soft="#554c3d",
        rule="#b8a67c",
        ornament="#b08a38",
        heading="#123a40",
        panel="#faf3e1",
        banner="#123a40",
        on_banner="#fbf1d6",
        quarry="#14585c",
        quarry_tint="#dcece8",
        pursuer="#8a2424",
        pursuer_tint="#f6e0d8",
    ),
}

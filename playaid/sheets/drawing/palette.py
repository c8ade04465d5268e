"""The colours of each style. Meaning never rests on them: shapes and words carry it too."""

from typing import NamedTuple

from playaid.cast.character import Side


class Palette(NamedTuple):
    paper: str  # what is left unprinted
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

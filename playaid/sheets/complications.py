"""A setting's hazards as roll tables, numbered alike on the oracle sheet and on the cards."""

from itertools import product
from math import inf
from typing import NamedTuple

from playaid.sheets.words import words
from playaid.story.library.texts import Hazard, Setting

D6, D66 = 6, 66
# Each die, smallest first, with what it can show.
_DICE = {sides: list(range(1, sides + 1)) for sides in (D6, 8, 10, 12, 20)}
_DICE[D66] = [10 * tens + units for tens, units in product(_DICE[D6], repeat=2)]


class Row(NamedTuple):
    roll: str  # one face, or a range where a short table stretches over its die
    name: str
    text: str  # to read aloud; empty for a bare name


class RollTable(NamedTuple):
    sides: int  # of its die
    rows: list[Row]
    spare: list[Row]  # hazards beyond what the die can show, with no roll

    @property
    def die(self) -> str:
        return str(words("common")["die"]).format(sides=self.sides)


def roll_table(setting: Setting, road: bool, big: bool) -> RollTable | None:
    """The GM's own hazards come first, and then those that could be met anywhere."""
    hazards = setting.hazards_for(road, big)
    if not hazards:
        return None
    hazards = sorted(hazards, key=lambda h: (h.id in setting.inherited, -len(h.zones) if h.zones else -inf))
    most = len(_DICE[D6 if big else D66])
    listed, spare = hazards[:most], hazards[most:]
    die = next(sides for sides, faces in _DICE.items() if len(faces) >= len(listed))
    faces, rows = _DICE[die], []
    for place, hazard in enumerate(listed):
        span = faces[place * len(faces) // len(listed) : (place + 1) * len(faces) // len(listed)]
        rows.append(_row(str(span[0]) if len(span) == 1 else f"{span[0]}–{span[-1]}", hazard))
    return RollTable(die, rows, [_row("", hazard) for hazard in spare])


def _row(roll: str, hazard: Hazard) -> Row:
    text = "".join(map(str, hazard.text.pieces)) if hazard.text else ""
    return Row(roll, hazard.name[:1].upper() + hazard.name[1:], text)

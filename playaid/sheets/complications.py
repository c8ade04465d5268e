"""A setting's hazards as roll tables, numbered alike on the oracle sheet and on the cards."""

from itertools import product
from typing import NamedTuple

from playaid.story.library.texts import Hazard, Setting

# Each die, smallest first, with what it can show.
_DICE = {
    "d6": [str(face) for face in range(1, 7)],
    "d8": [str(face) for face in range(1, 9)],
    "d10": [str(face) for face in range(1, 11)],
    "d12": [str(face) for face in range(1, 13)],
    "d20": [str(face) for face in range(1, 21)],
    "d66": [f"{tens}{units}" for tens, units in product(range(1, 7), repeat=2)],
}
_MOST = {False: len(_DICE["d66"]), True: len(_DICE["d6"])}  # by whether they are big


class Row(NamedTuple):
    roll: str  # one face, or a range where a short table stretches over its die
    name: str
    text: str  # to read aloud; empty for a bare name


class RollTable(NamedTuple):
    die: str
    rows: list[Row]
    spare: list[Row]  # hazards beyond what the die can show, with no roll


def roll_table(setting: Setting, road: bool, big: bool) -> RollTable | None:
    """The GM's own hazards come first, and then those that could be met anywhere."""
    hazards = sorted(
        setting.hazards_for(road, big), key=lambda h: (h.id in setting.inherited, _narrowness(h))
    )
    if not hazards:
        return None
    listed, spare = hazards[: _MOST[big]], hazards[_MOST[big] :]
    die = next(name for name, faces in _DICE.items() if len(faces) >= len(listed))
    faces, rows = _DICE[die], []
    for place, hazard in enumerate(listed):
        span = faces[place * len(faces) // len(listed) : (place + 1) * len(faces) // len(listed)]
        rows.append(_row(span[0] if len(span) == 1 else f"{span[0]}–{span[-1]}", hazard))
    return RollTable(die, rows, [_row("", hazard) for hazard in spare])


def _narrowness(hazard: Hazard) -> int:
    return -len(hazard.zones) if hazard.zones else -1000


def _row(roll: str, hazard: Hazard) -> Row:
    text = "".join(map(str, hazard.text.pieces)) if hazard.text else ""
    return Row(roll, hazard.name[:1].upper() + hazard.name[1:], text)

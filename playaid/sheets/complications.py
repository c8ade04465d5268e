"""A setting's hazards as roll tables, numbered alike on the oracle sheet and on the cards."""

from collections import Counter
from itertools import product, zip_longest
from math import inf
from textwrap import shorten
from typing import NamedTuple

from playaid.rules import lead
from playaid.rules.events import Way
from playaid.sheets.words import words
from playaid.story.library.index import Library
from playaid.story.library.texts import Hazard

_LONGEST_NAME = 60
D6, D66 = 6, 66
# Each die, smallest first, with what it can show.
_DICE = {sides: list(range(1, sides + 1)) for sides in (D6, 8, 10, 12, 20)}
_DICE[D66] = [10 * tens + units for tens, units in product(_DICE[D6], repeat=2)]


class Row(NamedTuple):
    roll: str  # one face, or a range where a short table stretches over its die
    name: str
    text: str  # to read aloud; empty for a bare name
    way: Way | None = None  # in a table by way, the bold way that it stands under


class RollTable(NamedTuple):
    sides: int  # of its die
    rows: list[Row]
    spare: list[Row]  # hazards beyond what the die can show, with no roll

    @property
    def by_way(self) -> bool:
        return self.rows[0].way is not None

    @property
    def die(self) -> str:
        return str(words("common")["die"]).format(sides=self.sides)


def roll_table(library: Library, road: bool, big: bool, by_way: bool = False) -> RollTable | None:
    """The GM's own hazards come first. Then the terrains take turns, each with its commonest first."""
    own, *terrains = library.hazards(road, big)
    common = (sorted(hazards, key=lambda h: -len(h.zones) if h.zones else -inf) for hazards in terrains)
    hazards = own + [hazard for turn in zip_longest(*common) for hazard in turn if hazard]
    if not hazards:
        return None
    if by_way and any(hazard.way in lead.WAYS for hazard in hazards):
        return _by_way(sorted(hazards, key=lambda h: (not h.own, h.way is None)), big)
    most = len(_DICE[D6 if big else D66])
    listed, spare = hazards[:most], hazards[most:]
    die = next(sides for sides, faces in _DICE.items() if len(faces) >= len(listed))
    return RollTable(die, _spread(listed, _DICE[die]), [_row("", hazard) for hazard in spare])


def _by_way(hazards: list[Hazard], big: bool) -> RollTable:
    """The d6 that names the bold way is the table's die, or its tens. So no setting changes the odds."""
    groups: dict[Way, list[Hazard]] = {way: [] for way in lead.WAYS}
    invited = Counter(hazard.way for hazard in hazards)
    rows, spare = [], []
    for hazard in hazards:
        neediest = min(groups, key=lambda way: (len(groups[way]), invited[way]))
        own = next((way for way in groups if way == hazard.way), None)
        if len(group := groups[own or neediest]) < (1 if big else D6):
            group.append(hazard)
        else:
            spare.append(_row("", hazard)._replace(way=own))
    for face, (way, group) in enumerate(groups.items(), 1):
        faces = [face] if big else [10 * face + units for units in _DICE[D6]]
        found = _spread(group, faces) or [Row(_span(faces), words("extras")["oracle"]["none"], "")]
        rows += [row._replace(way=way) for row in found]
    return RollTable(D6 if big else D66, rows, spare)


def _spread(hazards: list[Hazard], faces: list[int]) -> list[Row]:
    count = len(hazards)
    return [
        _row(_span(faces[place * len(faces) // count : (place + 1) * len(faces) // count]), hazard)
        for place, hazard in enumerate(hazards)
    ]


def _span(faces: list[int]) -> str:
    return str(faces[0]) if len(faces) == 1 else f"{faces[0]}–{faces[-1]}"


def _row(roll: str, hazard: Hazard) -> Row:
    text = "".join(map(str, hazard.text.pieces)) if hazard.text else ""
    if (
        hazard.own and text.rstrip(".").lower() == hazard.name.rstrip(".").lower()
    ):  # a sentence, with no name of its own
        return Row(
            roll, shorten(text, _LONGEST_NAME, placeholder="…"), text if len(text) > _LONGEST_NAME else ""
        )
    return Row(roll, hazard.name[:1].upper() + hazard.name[1:], text)

"""A setting's hazards as roll tables, numbered alike on the oracle sheet and on the cards."""

from collections import Counter
from functools import cache
from itertools import product, zip_longest
from math import inf
from textwrap import shorten
from typing import NamedTuple

from playaid import files, language
from playaid.rules import lead
from playaid.rules.events import Way
from playaid.sheets.words import words
from playaid.story.library.index import Library
from playaid.story.library.reader import read_setting
from playaid.story.library.texts import Hazard, Setting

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
    invites: Way | None = None  # the bold way that the hazard itself names, in any table
    terrain: str = ""  # the built-in setting that it is from; empty for the user's own and general ones


class RollTable(NamedTuple):
    sides: int  # of its die
    rows: list[Row]
    spare: list[Row]  # hazards beyond what the die can show, with no roll

    @property
    def by_way(self) -> bool:
        return self.rows[0].way is not None

    @property
    def terrains(self) -> set[str]:
        return {row.terrain for row in self.rows if row.terrain}

    @property
    def die(self) -> str:
        return str(words("common")["die"]).format(sides=self.sides)


def roll_table(library: Library, road: bool, big: bool, by_way: bool = False) -> RollTable | None:
    """The GM's own hazards come first. Then the terrains take turns, each with its commonest first."""
    own, *terrains = library.hazards(road, big)
    if any(terrains) and (general := _general(language.spoken())):
        terrains = [
            [
                hazard._replace(own=False)
                for hazard in general.hazards
                if (hazard.road, hazard.big) == (road, big)
            ]
        ]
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


@cache
def _general(spoken: str) -> Setting | None:
    """Another language's hazards, which suit any scene and stand in for our English ones."""
    path = files.data_path("assets", "languages", spoken, "hazards.toml")
    return read_setting(str(path)) if path.exists() else None


def _by_way(hazards: list[Hazard], big: bool) -> RollTable:
    """The d6 that names the bold way is the table's die, or its tens. So no setting changes the odds."""
    groups: dict[Way, list[Hazard]] = {way: [] for way in lead.WAYS}
    invited = Counter(hazard.way for hazard in hazards)
    rows, spare = [], []
    for hazard in hazards:
        neediest = min(groups, key=lambda way: (len(groups[way]), invited[way]))
        own = _invited(hazard)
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


def _invited(hazard: Hazard) -> Way | None:
    return next((way for way in lead.WAYS if way == hazard.way), None)


def _row(roll: str, hazard: Hazard) -> Row:
    name = hazard.name[:1].upper() + hazard.name[1:]
    text = "".join(map(str, hazard.text.pieces)) if hazard.text else ""
    is_a_sentence = hazard.own and text.rstrip(".").lower() == hazard.name.rstrip(".").lower()
    if is_a_sentence:  # it has no name of its own
        name, text = shorten(text, _LONGEST_NAME, placeholder="…"), text if len(text) > _LONGEST_NAME else ""
    return Row(roll, name, text, invites=_invited(hazard), terrain=hazard.terrain)

"""The board: the lead track for miniatures, a round counter, and both sides' numbers."""

from playaid.cast.character import Side
from playaid.odds.board import board_odds
from playaid.rules.lead.sides import LeadSides
from playaid.scenario.model import Scenario
from playaid.sheets import extras
from playaid.sheets.board import columns, road, rounds
from playaid.sheets.board.cast import Roster
from playaid.sheets.board.columns import Column
from playaid.sheets.document import Document
from playaid.sheets.drawing.page import MM, Box, Page
from playaid.sheets.drawing.typeset import SMALLEST, marked
from playaid.sheets.words import dial, if_turned, words

_GUTTER, _GAP = 7 * MM, 1.6 * MM
_LEAST_COLUMN = 110 * MM
_BLANKS = 3
_USUAL_CAST = 58 * MM  # the most height that it takes while the two sides could share it better
_SIDES: tuple[Side, Side] = ("pursuer", "quarry")  # each under the end of the track that it wants


def draw(document: Document) -> None:
    """The track has all the room that the cast leaves. A cast that would squeeze it goes overleaf."""
    scenario, said = document.scenario, words("board")
    page, room = document.page(said["title"], landscape=True, ruler=True)
    with_odds = document.options.odds and not document.options.for_players
    odds = board_odds(scenario) if with_odds else None
    note = road.odds_note(scenario, odds) if with_odds else ""

    places = room.columns(2 if room.w >= 2 * _LEAST_COLUMN else 1, _GUTTER)
    rosters = {side: Roster(document, page, side, places[0].w) for side in _SIDES}
    sides: list[Column] = [rosters[side].entries() or [rosters[side].blank()] * _BLANKS for side in _SIDES]
    spare = room.h - _under_track(page.dry_run(), room, scenario, note)
    cast = _arranged(sides, spare - road.least_height(room.w, bool(odds))) if len(places) > 1 else []
    tall = max(map(columns.height, cast), default=0)

    track_box = room.top(spare - tall)
    road.draw(page, track_box, scenario, odds)
    _under_track(page, room.below(track_box.h), scenario, note)
    if cast:
        for column, place in zip(cast, places, strict=True):
            columns.draw(page, place.below(room.h - tall), column, rosters)
    else:
        _overleaf(document, sides, rosters, len(places), room.h)


def _arranged(sides: list[Column], most: float) -> list[Column]:
    """A column for each side, unless one is so long that it should run on under the other."""
    level = columns.halved([*sides[0], *sides[1]])
    apart, least = max(map(columns.height, sides)), max(map(columns.height, level))
    if apart <= min(most, max(_USUAL_CAST, least + 10 * MM)):
        return sides
    return level if least <= most else []


def _overleaf(
    document: Document, sides: list[Column], rosters: dict[Side, Roster], abreast: int, tall: float
) -> None:
    apart = [column for side in sides for column in columns.poured(side, tall)]
    together = columns.poured([*sides[0], *sides[1]], tall)
    waiting = min(apart, together, key=lambda poured: -(-len(poured) // abreast))
    while waiting:
        page, room = document.page(words("board")["more"], landscape=True)
        for place in room.columns(abreast, _GUTTER):
            columns.draw(page, place, waiting.pop(0) if waiting else [], rosters)


def _under_track(page: Page, box: Box, scenario: Scenario, note: str) -> float:
    """What the odds assume, the round counter and a line of rules. Returns their height."""
    used = page.paragraph(marked(note), box.below(1 * MM), SMALLEST, page.palette.soft, "centre") + 2 * _GAP
    rounds.draw(page, box.below(used), LeadSides(scenario).dials.time_limit)
    used += rounds.HEIGHT + _GAP
    return (
        used
        + page.paragraph(marked(_rules(scenario)), box.below(used), SMALLEST, align="centre")
        + 1.5 * _GAP
    )


def _rules(scenario: Scenario) -> str:
    """The crib has the rest."""
    on, said = extras.in_play(scenario), words("extras")["board"]
    shown = {"ways": extras.rolls_for_way(scenario), "luck": on.luck, "turns": on.turns}
    ours = [said[key] for key, is_on in shown.items() if is_on]
    start = "" if scenario.cast else dial(scenario, "start")
    sentences = [words("board")["beats"], start, if_turned(scenario, "time-limit")]
    return " ".join(filter(None, [*sentences, said["title"] if ours else "", *ours]))

"""What the streak system's crib says. Other sheets borrow its steps and its menus of moves."""

from collections.abc import Callable, Sequence

from playaid.cast.character import Side
from playaid.rules.streak import moves
from playaid.rules.wording import MoveText, move_text, say
from playaid.scenario import dials
from playaid.scenario.model import Scenario
from playaid.sheets.crib import layout
from playaid.sheets.document import Document
from playaid.sheets.drawing import track
from playaid.sheets.drawing.blocks import Block, Cell, entry, grid, section, step, text
from playaid.sheets.drawing.page import Box, Page
from playaid.sheets.drawing.typeset import plain
from playaid.sheets.words import dial, words

_MENUS: dict[Side, dict[str, Sequence[moves.Move]]] = {
    "quarry": {"benefits": moves.BENEFITS},
    "pursuer": {"actions": moves.ACTIONS, "sweeps": moves.SWEEPS},
}


def draw(document: Document) -> None:
    scenario = document.scenario
    first, *later = steps(scenario)
    terms = [entry(name, say(effect)) for name, effect in words("crib-streak")["terms"].values()]
    left = [section(_say("round"), first), *later, section(_say("tests"), *terms)]
    then = text(_say("capture-then"), dial(scenario, "after-catch"))
    capture = section(_say("capture"), then, side="pursuer")
    right = [*menus(scenario, "quarry"), *menus(scenario, "pursuer"), capture]
    slips = dials.in_force(scenario.rules)["lost-round"] == "slips"
    layout.draw(document, _two_counts if slips else layout.one_track(track.streak_spaces()), left, right)


def _say(key: str) -> str:
    return say(words("crib-streak")[key])


def _entry(move: MoveText, side: Side) -> Block:
    return entry(move.name, move.effect, side)


def menus(scenario: Scenario, side: Side, item: Callable[[MoveText, Side], Block] = _entry) -> list[Block]:
    """A section for each menu of moves that the side picks from."""
    return [
        section(_say(title), *(item(move_text(move.key, scenario), side) for move in menu), side=side)
        for title, menu in _MENUS[side].items()
    ]


def steps(scenario: Scenario, arrows: bool = True) -> list[Block]:
    bodies = {
        "spend": [text(_say("spend-how")), text(_say("stand"))],
        "roll": [text(_say("roll-how")), _totals_grid(scenario)],
        "count": [text(_say("count-win"), dial(scenario, "lost-round"), _say("count-ends"))],
        "pick": [text(_say("pick-how"))],
        "act": [text(_say("act-how"), dial(scenario, "sweep"))],
        "give-up": [text(_say("give-up-when"))],
    }
    return [
        step(number, _say(key), *body, arrow=arrows and number < len(bodies))
        for number, (key, body) in enumerate(bodies.items(), 1)
    ]


def _totals_grid(scenario: Scenario) -> Block:
    said = words("crib-streak")["grid"]
    win, loss = Cell(said["win"], "quarry"), Cell(said["loss"], "pursuer")
    tie = win if dials.in_force(scenario.rules)["ties"] == "runner" else loss
    return grid(said["totals"], [(said["runner"], [win, tie, loss])])


def _two_counts(page: Page, strip: Box, size: float) -> None:
    """Wins and losses apart, since a runner may have some of each."""
    losses, between, wins = strip.columns(3)
    track.draw(page, losses, track.count_spaces("pursuer")[::-1], strip.h)
    track.draw(page, wins, track.count_spaces("quarry"), strip.h)
    for line, offset in zip(words("crib-streak")["two-counts"], (-0.6, 0.6), strict=True):
        at = between.centre[0], between.centre[1] + offset * size
        page.write(plain(line, "italic"), at, size, align="centre")

"""The essentials of the streak system, as one side's players need them."""

from playaid.cast.character import Side
from playaid.rules.streak import state as streak_state
from playaid.rules.wording import MoveText, say
from playaid.scenario import dials
from playaid.sheets.crib.streak import menus
from playaid.sheets.document import Document
from playaid.sheets.drawing import icons, track
from playaid.sheets.drawing.blocks import Block
from playaid.sheets.drawing.page import Box, Page
from playaid.sheets.drawing.typeset import marked, plain
from playaid.sheets.pocket import layout
from playaid.sheets.words import dial, if_turned, words

_PURSUER_NUMBERS = ("chase", "scuffling", "health", "hit_threshold", "awareness", "armour")


def draw(document: Document) -> None:
    scenario = document.scenario
    side, in_force = scenario.players, dials.in_force(scenario.rules)
    said = words("pocket")["streak"]
    values = {
        "tie": said["ties"][side][in_force["ties"]],
        "lost": dial(scenario, "lost-round"),
        "sweep": if_turned(scenario, "sweep", "lost-round"),
    }
    steps = [[say(step, **values).strip()] for step in said[side]["steps"]]
    if side == "quarry":
        steps[0].append(say(said[side]["wounds"]))
    steps[-1].append(if_turned(scenario, "after-catch"))
    rules = [layout.steps(say(said[side]["title"]), steps, 0.3), *menus(scenario, side, _move)]
    numbers = streak_state.RUNNER_POOLS if side == "quarry" else _PURSUER_NUMBERS
    layout.draw(document, track.streak_spaces(), rules, numbers)


def _move(move: MoveText, side: Side) -> Block:
    line = plain(f"{move.name}. ", "bold") + marked(move.effect)

    def draw(page: Page, box: Box, size: float) -> float:
        centre, colour = (box.x + size * 0.66, box.y + size * 0.62), page.palette.side(side)
        icons.draw(page, move.key, centre, size * 1.25, colour, page.palette.panel)
        return page.paragraph(line, box.beyond(size * 1.8), size)

    return draw

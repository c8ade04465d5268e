"""What the streak system's crib says. The tracker borrows its steps and its menus of moves."""

from collections.abc import Sequence

from playaid.cast.character import Side
from playaid.rules import moves
from playaid.rules.wording import dial_text, move_text, say
from playaid.scenario import dials
from playaid.scenario.model import Scenario
from playaid.sheets.drawing.blocks import Block, Cell, entry, grid, section, step, text
from playaid.sheets.words import words


def _say(key: str) -> str:
    return say(words("crib-streak")[key])


def dial(scenario: Scenario, name: str) -> str:
    return dial_text("streak", name, dials.in_force(scenario.rules)[name])


def menu(scenario: Scenario, title: str, choices: Sequence[moves.Move], side: Side) -> Block:
    texts = [move_text(move.key, scenario) for move in choices]
    return section(_say(title), *(entry(move.name, move.effect, side) for move in texts), side=side)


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


def columns(scenario: Scenario) -> tuple[list[Block], list[Block]]:
    first, *later = steps(scenario)
    terms = words("crib-streak")["terms"]
    left = [
        section(_say("round"), first),
        *later,
        section(_say("tests"), *(entry(name, say(effect)) for name, effect in terms.items())),
    ]
    right = [
        menu(scenario, "benefits", moves.BENEFITS, "quarry"),
        menu(scenario, "actions", moves.ACTIONS, "pursuer"),
        menu(scenario, "sweeps", moves.SWEEPS, "pursuer"),
        section(_say("capture"), text(_say("capture-then"), dial(scenario, "after-catch")), side="pursuer"),
    ]
    return left, right


def _totals_grid(scenario: Scenario) -> Block:
    said = words("crib-streak")["grid"]
    win, loss = Cell(said["win"], "quarry"), Cell(said["loss"], "pursuer")
    tie = win if dials.in_force(scenario.rules)["ties"] == "runner" else loss
    return grid(said["totals"], [(said["runner"], [win, tie, loss])])

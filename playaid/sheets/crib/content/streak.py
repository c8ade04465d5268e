"""The streak system's rules, under the dials in force."""

from collections.abc import Sequence

from playaid.cast.character import Side
from playaid.rules.streak import moves
from playaid.rules.wording import move_text, say
from playaid.scenario import dials
from playaid.scenario.model import Scenario
from playaid.sheets.crib.content.parts import Crib, Entry, Grid, Section, paragraph, section
from playaid.sheets.words import dial, words

_MENUS: dict[Side, dict[str, Sequence[moves.Move]]] = {
    "quarry": {"benefits": moves.BENEFITS},
    "pursuer": {"actions": moves.ACTIONS, "sweeps": moves.SWEEPS},
}


def crib(scenario: Scenario) -> Crib:
    in_force = dials.in_force(scenario.rules)
    terms = [Entry(name, say(effect)) for name, effect in words("crib-streak")["terms"].values()]
    then = paragraph(_say("capture-then"), _say(f"after-catch-{in_force['after-catch']}"))
    reference = [
        section(_say("tests"), *terms),
        *menus(scenario),
        section(_say("capture"), then, side="pursuer"),
    ]
    slips = in_force["lost-round"] == "slips"
    before = section(_say("set-up"), _say("two-counts" if slips else "counts"), _say("pools"))
    return Crib(_say("title"), before, _say("round"), steps(scenario), reference)


def _say(key: str) -> str:
    return say(words("crib-streak")[key])


def steps(scenario: Scenario) -> list[Section]:
    count = paragraph(_say("count-win"), dial(scenario, "lost-round"), _say("count-ends"))
    return [
        section(_say("spend"), _say("spend-how"), _say("stand")),
        section(_say("roll"), _say("roll-how"), _totals_grid(scenario)),
        section(_say("count"), count),
        section(_say("pick"), _say("pick-how")),
        section(_say("act"), paragraph(_say("act-how"), dial(scenario, "sweep"))),
        section(_say("give-up"), _say("give-up-when")),
    ]


def _totals_grid(scenario: Scenario) -> Grid:
    said = words("crib-streak")["grid"]
    win: tuple[str, Side] = said["win"], "quarry"
    loss: tuple[str, Side] = said["loss"], "pursuer"
    tie = win if dials.in_force(scenario.rules)["ties"] == "runner" else loss
    return Grid(said["totals"], [(said["runner"], [win, tie, loss])])


def menus(scenario: Scenario) -> list[Section]:
    def entry(move: moves.Move) -> Entry:
        text = move_text(move.key, scenario)
        return Entry(text.name, text.effect)

    return [
        section(_say(title), *map(entry, menu), side=side)
        for side, its_menus in _MENUS.items()
        for title, menu in its_menus.items()
    ]

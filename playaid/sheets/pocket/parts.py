"""The essentials of each system, as one side's players need them."""

from collections.abc import Sequence

from playaid.rules import lead, moves
from playaid.rules.wording import dial_text, move_text, say, skill_name
from playaid.scenario import dials
from playaid.scenario.model import Scenario
from playaid.sheets.drawing import blocks, icons, ornament, track
from playaid.sheets.drawing.blocks import Block
from playaid.sheets.drawing.page import MM, Box, Page
from playaid.sheets.drawing.typeset import LEADING, marked, plain
from playaid.sheets.words import words


def essentials(scenario: Scenario) -> list[Block]:
    return _lead(scenario) if scenario.system == "lead" else _streak(scenario)


def diagram(scenario: Scenario) -> Block:
    spaces = track.lead_spaces(scenario) if scenario.system == "lead" else track.streak_spaces()

    def draw(page: Page, box: Box, size: float) -> float:
        track.draw(page, box.top(6.5 * MM).inset(3 * MM, 0), spaces, 6.5 * MM)
        return 9.6 * MM

    return draw


def _turned(scenario: Scenario, *names: str) -> str:
    turned = dials.turned(scenario.rules)
    return " ".join(dial_text(scenario.system, name, turned[name]) for name in names if name in turned)


def _round(title: str, steps: Sequence[Sequence[str]], gap: float) -> Block:
    def step(number: int, sentences: Sequence[str]) -> Block:
        body = blocks.text(*sentences)

        def draw(page: Page, box: Box, size: float) -> float:
            ornament.medallion(page, (box.x + size * 0.66, box.y + size * LEADING / 2), size * 0.66, number)
            return body(page, box.beyond(size * 1.8), size)

        return draw

    return blocks.section(title, blocks.stack(*(step(n, s) for n, s in enumerate(steps, 1)), gap=gap))


def _lead(scenario: Scenario) -> list[Block]:
    said, in_force, side = words("pocket")["lead"], dials.in_force(scenario.rules), scenario.players
    trouble, chase = (skill_name(lead.skill_for(scenario, side, p)) for p in ("complication", "chase"))
    steps = [
        [
            say(said["trouble"], skill=trouble),
            dial_text("lead", "passengers", in_force["passengers"]) if scenario.drives(side) else "",
            dial_text("lead", "group", in_force["group"]),
            say(said["gain"]),
            say(said["big"], on=say(said["big-on"]) if in_force["big"] else ""),
        ],
        [say(said["attacks"])],
        [
            say(said["chase"], skill=chase),
            say(said["gain"]),
            _turned(scenario, "ties", "extremes", "helpers"),
        ],
        [say(said["check"]), _turned(scenario, "check", "time-limit")],
    ]
    falling = _turned(scenario, "collapse") or say(said["collapse"])
    return [
        _round(words("pocket")["round"], steps, 0.5),
        blocks.section(said["rolls"], blocks.text(say(said["levels"])), blocks.text(falling)),
    ]


def _streak(scenario: Scenario) -> list[Block]:
    side, in_force = scenario.players, dials.in_force(scenario.rules)
    said, titles = words("pocket")["streak"], words("crib-streak")
    values = {
        "tie": said["ties"][side][in_force["ties"]],
        "lost": dial_text("streak", "lost-round", in_force["lost-round"]),
        "sweep": _turned(scenario, "sweep", "lost-round"),
    }
    steps = [[say(step, **values).strip()] for step in said[side]["steps"]]
    if side == "quarry":
        steps[0].append(say(said[side]["wounds"]))
    steps[-1].append(_turned(scenario, "after-catch"))
    menus = (
        {"benefits": moves.BENEFITS}
        if side == "quarry"
        else {"actions": moves.ACTIONS, "sweeps": moves.SWEEPS}
    )
    return [
        _round(say(said[side]["title"]), steps, 0.3),
        *(
            blocks.section(titles[title], *(_move(scenario, move.key) for move in menu), side=side)
            for title, menu in menus.items()
        ),
    ]


def _move(scenario: Scenario, key: str) -> Block:
    move = move_text(key, scenario)
    line = plain(f"{move.name}. ", "bold") + marked(move.effect)

    def draw(page: Page, box: Box, size: float) -> float:
        centre, colour = (box.x + size * 0.66, box.y + size * 0.62), page.palette.side(scenario.players)
        icons.draw(page, key, centre, size * 1.25, colour, page.palette.panel)
        return page.paragraph(line, box.beyond(size * 1.8), size)

    return draw

"""The essentials of the lead track, as one side's players need them."""

from playaid.rules import lead
from playaid.rules.wording import say, skill_name
from playaid.scenario import dials
from playaid.sheets.document import Document
from playaid.sheets.drawing import blocks, track
from playaid.sheets.pocket import layout
from playaid.sheets.words import dial, if_turned, words


def draw(document: Document) -> None:
    scenario = document.scenario
    said, in_force, side = words("pocket")["lead"], dials.in_force(scenario.rules), scenario.players
    trouble, chase = (skill_name(lead.skill_for(scenario, side, p)) for p in ("complication", "chase"))
    chase_dials = if_turned(scenario, "ties", "extremes", "helpers")
    steps = [
        [
            say(said["trouble"], skill=trouble),
            dial(scenario, "passengers") if scenario.drives(side) else "",
            dial(scenario, "group"),
            say(said["gain"]),
            say(said["big"], on=say(said["big-on"]) if in_force["big"] else ""),
        ],
        [say(said["attacks"])],
        [say(said["chase"], skill=chase), say(said["gain"]), chase_dials],
        [say(said["check"]), if_turned(scenario, "check", "time-limit")],
    ]
    falling = if_turned(scenario, "collapse") or say(said["collapse"])
    rolls = blocks.section(said["rolls"], blocks.text(say(said["levels"])), blocks.text(falling))
    rules = [layout.steps(words("pocket")["round"], steps, 0.5), rolls]
    numbers = (lead.skill_for(scenario, side, "complication"), "con", "dodge", "hp", "armour")
    layout.draw(document, track.lead_spaces(scenario), rules, numbers)

"""What the lead track's crib says. The board borrows its dice and its grid."""

from functools import partial

from playaid.cast.character import SIDES
from playaid.rules import d100, lead
from playaid.rules.events import Level
from playaid.rules.lead.round import LeadRules
from playaid.rules.wording import dial_text, say, skill_name
from playaid.scenario import dials
from playaid.scenario.model import Scenario
from playaid.sheets.crib import extras, layout
from playaid.sheets.document import Document
from playaid.sheets.drawing import track
from playaid.sheets.drawing.blocks import Block, Cell, dice, entry, grid, section, step, text
from playaid.sheets.extras import in_play
from playaid.sheets.words import dial, if_turned, words

_RESULTS: tuple[Level, Level] = ("regular", "failure")
_SAMPLE_SKILLS = range(30, 81, 10)


def draw(document: Document) -> None:
    scenario = document.scenario
    diagram = layout.one_track(track.lead_spaces(scenario))
    layout.draw(document, diagram, _round(scenario), _reference(scenario), extras.section(scenario))


def _say(key: str, **more: object) -> str:
    return say(words("crib-lead")[key], **more)


def complication_dice(scenario: Scenario) -> Block:
    big_from = lead.BIG_ON if dials.in_force(scenario.rules)["big"] else lead.COMPLICATION_DIE + 1
    groups = {
        "die-none": range(1, lead.COMPLICATION_FROM),
        "die-some": range(lead.COMPLICATION_FROM, big_from),
        "die-big": range(big_from, lead.COMPLICATION_DIE + 1),
    }
    return dice(*((faces, _say(key)) for key, faces in groups.items() if faces))


def chase_grid(scenario: Scenario) -> Block:
    rules, said = LeadRules(scenario), words("crib-lead")["grid"]

    def cell(steps: int) -> Cell:
        if not steps:
            return Cell(said["stays"])
        return Cell(say(f"{steps:+}"), "quarry" if steps * lead.TOWARDS["quarry"] > 0 else "pursuer")

    rows = [(said["quarry"][q], [cell(rules.swing(q, p)) for p in _RESULTS]) for q in _RESULTS]
    return grid([said["pursuer"][p] for p in _RESULTS], rows)


def skills(scenario: Scenario, purpose: lead.Purpose) -> str:
    """What is rolled, by side if the sides differ."""
    quarry, pursuer = (skill_name(lead.skill_for(scenario, side, purpose)) for side in SIDES)
    return _say("skill-same" if quarry == pursuer else "skill-each", quarry=quarry, pursuer=pursuer)


def unsettled_ties(scenario: Scenario) -> str:
    """The grid shows who wins a tie, but only once it is known who is faster."""
    return "" if lead.faster_side(scenario) else if_turned(scenario, "ties")


def _round(scenario: Scenario) -> list[Block]:
    turned = partial(if_turned, scenario)
    on_foot = bool(scenario.cast) and scenario.vehicles == "none"
    if scenario.vehicles == "both" and not turned("passengers"):
        test, passengers = "complication-drivers", ""
    else:
        test = "complication-test"
        passengers = turned("passengers") if on_foot else dial(scenario, "passengers")
    trouble = text(_say(test, skill=skills(scenario, "complication")), passengers)
    gain = text(dial(scenario, "group"), _say("complication-step"), turned("check"))
    body = text(_say("complication-roll")), complication_dice(scenario), trouble, gain, text(_say("big"))
    roll = text(_say("chase-roll", skill=skills(scenario, "chase")))
    notes = [text(line) for line in (unsettled_ties(scenario), turned("extremes"), turned("helpers")) if line]
    return [
        section(_say("round"), step(1, _say("complication"), *body)),
        step(2, _say("attacks"), text(_say("attacks-cost"))),
        step(3, _say("chase"), roll, chase_grid(scenario), *notes),
        step(4, _say("check"), text(_say("check-ends"), turned("time-limit")), arrow=False),
    ]


def _levels_grid() -> Block:
    names: dict[Level, str] = words("crib-lead")["grid"]["levels"]
    rows = [
        (name, [Cell(str(d100.ceiling(skill, level))) for skill in _SAMPLE_SKILLS])
        for level, name in names.items()
    ]
    return grid([""] * len(_SAMPLE_SKILLS), rows)


def _reference(scenario: Scenario) -> list[Block]:
    in_force = dials.in_force(scenario.rules)
    if scenario.cast or scenario.vehicles != "none" or in_force["faster"] != "auto" or in_force["start"]:
        faster = dial_text("lead", "faster", lead.faster_side(scenario) or "neither")
        start = text(faster, dial_text("lead", "start", lead.starting_space(scenario)))
    else:
        start = text(dial(scenario, "start"), dial(scenario, "faster"))
    leader = words("extras")["crib"]["leader"] if in_play(scenario).turns else _say("leader")
    set_up = [start, text(leader)]
    if not scenario.cast:
        set_up.append(text(_say("driving")))
    elif scenario.vehicles != "none":
        set_up.append(text(_say("driven")))
    harm = [entry(name, say(effect)) for name, effect in words("crib-lead")["harm"].values()]
    falling = _say("collapse") if in_force["collapse"] else dial(scenario, "collapse")
    return [
        section(_say("set-up"), *set_up),
        section(_say("rolls"), text(_say("levels")), _levels_grid(), text(_say("fumble"))),
        section(_say("wounds"), *harm, text(falling)),
        section(_say("capture"), text(_say("capture-then")), side="pursuer"),
    ]

"""The lead track's rules, under the dials in force."""

from functools import partial

from playaid.cast.character import SIDES, Side
from playaid.rules import d100, lead
from playaid.rules.events import Level
from playaid.rules.lead.round import LeadRules
from playaid.rules.wording import dial_text, say, skill_name
from playaid.scenario import dials
from playaid.scenario.model import Scenario
from playaid.sheets.crib.content.parts import Crib, Dice, Entry, Grid, Part, Section, Ways, paragraph, section
from playaid.sheets.in_play import bold_rule, bold_ways, in_play, rolls_for_way
from playaid.sheets.words import dial, if_turned, words

_RESULTS: tuple[Level, Level] = ("regular", "failure")
_SAMPLE_SKILLS = range(30, 81, 10)


def crib(scenario: Scenario) -> Crib:
    reference = [*_reference(scenario), *_extras(scenario)]
    return Crib(_say("title"), _before(scenario), _say("round"), _steps(scenario), reference)


def _say(key: str, **more: object) -> str:
    return say(words("crib-lead")[key], **more)


def complication_dice(scenario: Scenario) -> Dice:
    big_from = lead.BIG_ON if dials.in_force(scenario.rules)["big"] else lead.COMPLICATION_DIE + 1
    groups = {
        "die-none": range(1, lead.COMPLICATION_FROM),
        "die-some": range(lead.COMPLICATION_FROM, big_from),
        "die-big": range(big_from, lead.COMPLICATION_DIE + 1),
    }
    return Dice([(faces, _say(key)) for key, faces in groups.items() if faces])


def chase_grid(scenario: Scenario) -> Grid:
    rules, said = LeadRules(scenario), words("crib-lead")["grid"]

    def cell(steps: int) -> tuple[str, Side | None]:
        if not steps:
            return said["stays"], None
        return say(f"{steps:+}"), "quarry" if steps * lead.TOWARDS["quarry"] > 0 else "pursuer"

    rows = [(said["quarry"][q], [cell(rules.swing(q, p)) for p in _RESULTS]) for q in _RESULTS]
    return Grid([said["pursuer"][p] for p in _RESULTS], rows)


def skills(scenario: Scenario, purpose: lead.Purpose) -> str:
    """What is rolled, by side if the sides differ."""
    quarry, pursuer = (skill_name(lead.skill_for(scenario, side, purpose)) for side in SIDES)
    return _say("skill-same" if quarry == pursuer else "skill-each", quarry=quarry, pursuer=pursuer)


def unsettled_ties(scenario: Scenario) -> str:
    """The grid shows who wins a tie, but only once it is known who is faster."""
    return "" if lead.faster_side(scenario) else if_turned(scenario, "ties")


def _before(scenario: Scenario) -> Section:
    in_force = dials.in_force(scenario.rules)
    if scenario.cast or scenario.vehicles != "none" or in_force["faster"] != "auto" or in_force["start"]:
        faster = dial_text("lead", "faster", lead.faster_side(scenario) or "neither")
        start = paragraph(faster, dial_text("lead", "start", lead.starting_space(scenario)))
    else:
        start = paragraph(dial(scenario, "start"), dial(scenario, "faster"))
    leader = words("extras")["crib"]["leader"] if in_play(scenario).turns else _say("leader")
    vehicles = _say("driving") if not scenario.cast else "" if scenario.vehicles == "none" else _say("driven")
    return section(_say("set-up"), start, leader, vehicles)


def _steps(scenario: Scenario) -> list[Section]:
    turned = partial(if_turned, scenario)
    on_foot = bool(scenario.cast) and scenario.vehicles == "none"
    if scenario.vehicles == "both" and not turned("passengers"):
        test, passengers = "complication-drivers", ""
    else:
        test = "complication-test"
        passengers = turned("passengers") if on_foot else dial(scenario, "passengers")
    trouble = paragraph(_say(test, skill=skills(scenario, "complication")), passengers)
    gain = paragraph(dial(scenario, "group"), _say("complication-step"), turned("check"))
    body = _say("complication-roll"), complication_dice(scenario), trouble, gain, _say("big")
    roll = _say("chase-roll", skill=skills(scenario, "chase"))
    notes = unsettled_ties(scenario), turned("extremes"), turned("helpers")
    return [
        section(_say("complication"), *body),
        section(_say("attacks"), _say("attacks-cost")),
        section(_say("chase"), roll, chase_grid(scenario), *notes),
        section(_say("check"), paragraph(_say("check-ends"), turned("time-limit"))),
    ]


def _extras(scenario: Scenario) -> list[Section]:
    on, said = in_play(scenario), words("extras")["crib"]
    parts: list[Part] = []
    if on.ways:
        parts.append(bold_rule(scenario, "crib"))
        if rolls_for_way(scenario):
            parts.append(Ways(bold_ways(scenario)))
        parts.append(say(said["stakes"]))
    if rolls_for_way(scenario):
        parts.append(paragraph(said["talk"], "" if scenario.cast else said["or-driving"]))
    if on.luck:
        parts.append(said["luck"])
    if on.turns:
        parts.append(said["turns"])
    return [section(words("extras")["title"], *parts)] if parts else []


def _levels_grid() -> Grid:
    names: dict[Level, str] = words("crib-lead")["grid"]["levels"]
    rows = [
        (name, [(str(d100.ceiling(skill, level)), None) for skill in _SAMPLE_SKILLS])
        for level, name in names.items()
    ]
    return Grid([""] * len(_SAMPLE_SKILLS), rows)


def _reference(scenario: Scenario) -> list[Section]:
    harm = [Entry(name, say(effect)) for name, effect in words("crib-lead")["harm"].values()]
    falling = if_turned(scenario, "collapse") or _say("collapse")
    return [
        section(_say("rolls"), _say("levels"), _levels_grid(), _say("fumble")),
        section(_say("wounds"), *harm, falling),
        section(_say("capture"), _say("capture-then"), side="pursuer"),
    ]

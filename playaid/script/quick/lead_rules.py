"""The lead track's rules in five entries, and its endings, under the dials in force."""

from playaid.cast.character import other
from playaid.rules import lead
from playaid.rules.lead.round import LeadRules
from playaid.rules.wording import dial_text, skill_name
from playaid.script.quick.model import Entry
from playaid.script.quick.parts import pair, sentences, word


def five_rules(rules: LeadRules) -> list[Entry]:
    steps = {
        "set-up": _set_up,
        "complication": _complication,
        "attacks": _attacks,
        "chase": _chase,
        "check": _check,
    }
    return [Entry(word(f"lead.{key}"), sentences(*told(rules))) for key, told in steps.items()]


def _players_skill(rules: LeadRules, purpose: lead.Purpose) -> str:
    return skill_name(lead.skill_for(rules.scenario, rules.scenario.players, purpose))


def _in_turn(rules: LeadRules) -> bool:
    players = rules.scenario.players
    return rules.takes_turns(players) and len(rules.members[players]) > 1


def _set_up(rules: LeadRules) -> list[str]:
    scenario, dials = rules.scenario, rules.dials
    told = [word(f"lead.{scenario.players}"), word("lead.marker", start=lead.starting_space(scenario))]
    if dials.luck or dials.extremes:
        told.append(word("lead.fumble"))
    told.append(word("lead.turns" if _in_turn(rules) else "lead.best"))
    if dials.luck:
        told.append(word("lead.luck"))
    return [*told, word("lead.each-round")]


def _complication(rules: LeadRules) -> list[str]:
    scenario, dials, players = rules.scenario, rules.dials, rules.scenario.players
    who_rolls = "lead.driver-rolls" if rules.shares(players) else "lead.all-roll"
    told = [word(who_rolls, skill=_players_skill(rules, "complication"))]
    if rules.shares(other(players)) and len(rules.members[other(players)]) > 1:
        told.append(word("lead.your-driver"))
    told += [word("lead.harm"), dial_text("lead", "group", dials.group), word("lead.gain")]
    if dials.big:
        told.append(word("lead.big"))
    if dials.ways and scenario.drives(players):
        told.append(word("lead.bold-driver"))
    elif dials.ways:
        told.append(word("lead.bold", who=word("lead.bold-turns" if _in_turn(rules) else "lead.bold-best")))
    if dials.check == "step":
        told.append(word("lead.check-step"))
    return told


def _attacks(rules: LeadRules) -> list[str]:
    return [word("lead.forfeit"), word("lead.wound") if rules.dials.collapse else ""]


def _chase(rules: LeadRules) -> list[str]:
    dials = rules.dials
    told = [word("lead.leader-rolls", skill=_players_skill(rules, "chase"))]
    if dials.extremes:
        told.append(word("lead.extremes"))
    if rules.faster and dials.ties != "hold":
        told.append(word(f"lead.ties-{dials.ties}", faster=rules.faster))
    else:
        told.append(dial_text("lead", "ties", "hold"))
    if dials.helpers:
        told.append(word("lead.helpers"))
    return told


def _check(rules: LeadRules) -> list[str]:
    return [
        word("lead.check-again" if rules.dials.check == "step" else "lead.check-round"),
        word("lead.collapse") if rules.dials.collapse else dial_text("lead", "collapse", False),
    ]


def endings(rules: LeadRules) -> list[Entry]:
    dials = rules.dials
    found = [
        pair("lead.escape", word("lead.no-pursuer") if dials.collapse else ""),
        pair("lead.capture", word("lead.no-quarry") if dials.collapse else "", word("lead.aftermath")),
    ]
    if dials.time_limit:
        found.append(pair("lead.time-limit", last=dials.time_limit))
    return found


def past_the_rows(rules: LeadRules) -> str:
    scenario, yours = rules.scenario, other(rules.scenario.players)
    complication = skill_name(lead.skill_for(scenario, yours, "complication"))
    chase = skill_name(lead.skill_for(scenario, yours, "chase"))
    told = [word("lead.past", complication=complication, chase=chase)]
    if rules.dials.big:
        told.append(word("lead.past-big"))
    if rules.dials.ways and not scenario.drives(scenario.players):
        skills = (f"{face} {skill_name(skill)}" for face, skill in enumerate(lead.WAYS.values(), 1))
        told.append(word("lead.past-ways", skills=", ".join(skills)))
    return sentences(*told)

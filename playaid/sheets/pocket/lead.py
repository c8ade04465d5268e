"""One character's card for the lead track: their rolls, their weapons, their HP, and the round."""

from functools import partial
from itertools import count

from playaid.cast.character import Character, Weapon
from playaid.cast.damage import parse_damage
from playaid.rules import lead
from playaid.rules.wording import say, skill_name
from playaid.scenario import dials
from playaid.scenario.model import Scenario
from playaid.sheets.document import Document
from playaid.sheets.drawing import blocks, fields, track
from playaid.sheets.drawing.blocks import Block
from playaid.sheets.drawing.sharing import Pieces
from playaid.sheets.drawing.typeset import plain
from playaid.sheets.pocket import extras, layout, parts, rolls
from playaid.sheets.pocket.rolls import Roll
from playaid.sheets.words import dial, dice_text, if_turned, words


def draw(document: Document) -> None:
    layout.draw(document, partial(_contents, document.scenario), track.lead_spaces(document.scenario))


def _say(key: str, **more: object) -> str:
    return say(words("pocket")["lead"][key], **more)


def _contents(scenario: Scenario, who: Character | None) -> list[Pieces]:
    if who:
        weapons, others = parts.listed_weapons(who)
        armed = [_weapon(weapon) for weapon in weapons]
    else:
        armed, others = [Roll(plain(_say("weapon"), "bold"), None)], ""
    numbers = [*rolls.table([*_skills(scenario, who), *armed]), *([blocks.text(others)] if others else [])]
    return [numbers, [_health(scenario, who)], _round(scenario, who), *extras.sections(scenario, who)]


def _skills(scenario: Scenario, who: Character | None) -> list[Roll]:
    if scenario.drives(scenario.players):
        uses = {"drive": "both", "con": "", "dodge": "dodge"}
    else:
        uses = {"dex": "complication", "con": "chase", "dodge": "dodge"}
    said = words("pocket")["lead"]["uses"]
    return [
        Roll(
            plain(skill_name(skill), "bold") + (plain(f" · {said[use]}", "italic") if use else ()),
            who.rating(skill) if who else None,
        )
        for skill, use in uses.items()
    ]


def _weapon(weapon: Weapon) -> Roll:
    most = f"{max(0, parse_damage(str(weapon.damage)).maximum)}"
    dice = dice_text(str(weapon.damage))
    note = _say(
        "ranged" if weapon.ranged else "melee",
        damage=dice,
        most=f"{most} + {dice}" if weapon.impales else most,
    )
    return Roll(plain(weapon.name, "bold"), weapon.skill, note)


def _health(scenario: Scenario, who: Character | None) -> Block:
    if who:
        hp = fields.Pool(skill_name("hp"), who.max_hp, who.hp)
        out = _say("out", major=next(hit for hit in count(1) if lead.is_major_wound(hit, who)))
    else:
        hp, out = fields.Pool(skill_name("hp"), None), _say("out-blank")
    under = blocks.text(parts.armour(who), if_turned(scenario, "collapse") or out)
    return blocks.stack(parts.pools(hp), under, gap=0)


def _round(scenario: Scenario, who: Character | None) -> list[Block]:
    side, in_force, turned = scenario.players, dials.in_force(scenario.rules), partial(if_turned, scenario)
    trouble, chase = (skill_name(lead.skill_for(scenario, side, p)) for p in ("complication", "chase"))
    alone = who is not None and len(scenario.side(side)) == 1
    aboard = scenario.drives(side) and in_force["passengers"] == "share" and not alone
    reaches = who is None or any(not weapon.ranged for weapon in who.weapons)
    by_group = [dial(scenario, "group"), _say("gain")]
    return parts.steps(
        [
            _say("trouble-aboard" if aboard else "trouble", skill=trouble),
            *(by_group if turned("group") else [_say("gain-leader")]),
            _say("big-on" if in_force["big"] else "big"),
        ],
        [_say("attack" if who is None or who.weapons else "unarmed"), _say("reach") if reaches else ""],
        [
            _say("chase-alone" if alone else "chase", skill=chase),
            _say("gain"),
            _say("extremes") if in_force["extremes"] else "",
            turned("ties"),
            _say("helpers") if in_force["helpers"] and not alone else "",
        ],
        [say(words("pocket")["lead"]["check"][side]), turned("check", "time-limit")],
    )

"""The fields of the set-up screen, for a draft that may be wrong in any way."""

import json
from typing import Any, NamedTuple

from playaid import files
from playaid.cast import stock
from playaid.cast.character import BOLD_SKILLS, TEMPERAMENTS, Character, Side, other
from playaid.record.summary import stats_of
from playaid.rules import lead
from playaid.rules.wording import dial_text, skill_name
from playaid.scenario import dials
from playaid.scenario.model import Scenario
from playaid.story.grammar.names import capitalised
from playaid.table import whole_number
from playaid.web.draft import Draft

_OWN_FIELDS = ("name", "pronouns", "kind", "count", "stock", "weapons")


class Field(NamedTuple):
    key: str
    label: str
    value: str
    usual: str = ""  # what stands in for it if it is left empty


class Person(NamedTuple):
    keys: Draft
    usual_name: str
    main: list[Field]
    more: list[Field]
    temperaments: dict[str, str]  # the default first, each with what it does
    arms: str  # of its stock, if it has none of its own
    rest: str


class Dial(NamedTuple):
    name: str
    label: str
    value: str
    options: list[tuple[str, str, str]]  # each value, its name, and what it does; none for a number
    does: str
    is_main: bool


def people(draft: Draft, side: Side, scenario: Scenario | None) -> list[Person]:
    words, system = files.asset("app.toml"), draft["system"]
    main, more = map(list, words["numbers"][system][side])
    rules, is_players = draft.get("rules", {}), side == draft.get("players", "quarry")
    if draft.get("vehicles") in ("both", side):
        main, more = ["drive", "hp"], [key for key in (*main, *more) if key not in ("drive", "hp")]
    elif is_players and rules.get("ways"):
        main += BOLD_SKILLS
    if is_players and rules.get("luck"):
        main.append("luck")
    temperaments = {name: words["temperaments"][system][name] for name in TEMPERAMENTS[system, side]}
    found, place = [], 0
    for who in draft.get(side, []):
        read = scenario.side(side)[place] if scenario else None
        place += whole_number(str(who.get("count", 1))) or 1
        base = _stock_of(who, draft)
        shown = {*_OWN_FIELDS, *main, *more} | ({"tactic"} if isinstance(who.get("tactic"), str) else set())
        rest = json.dumps({key: value for key, value in who.items() if key not in shown})
        numbers = ([_field(key, who, read, base) for key in keys] for keys in (main, more))
        arms = (
            stats_of(scenario, read)[-1]
            if scenario and read and read.weapons and "weapons" not in who
            else ""
        )
        name = capitalised(base.get("name", "A name"))
        found.append(Person(who, name, next(numbers), next(numbers), temperaments, arms, rest))
    return found


def name_of(who: Draft, draft: Draft) -> str:
    return " ".join(str(who.get("name") or _stock_of(who, draft).get("name", "")).split())


def label_of(key: str) -> str:
    return files.asset("app.toml")["labels"].get(key) or skill_name(key)


def _stock_of(who: Draft, draft: Draft) -> dict[str, Any]:
    is_stock = who.get("stock") in list(stock.stock_characters())
    return stock.keys_of(who["stock"], draft["system"]) if is_stock else {}


def _field(key: str, who: Draft, read: Character | None, base: dict[str, Any]) -> Field:
    usual = read.rating(key) if read else base.get(key, "")
    return Field(key, label_of(key), str(who.get(key, "")), str(usual))


def pace(scenario: Scenario | None) -> str:
    """On the lead track: who is faster and why, and where the marker starts."""
    if scenario is None or scenario.system != "lead":
        return ""
    faster, rules = lead.faster_side(scenario), lead.dials_of(scenario)
    first = faster or "quarry"
    (drives, most), (other_drives, least) = lead.speed(scenario, first), lead.speed(scenario, other(first))
    mov = label_of("vehicle-mov" if drives else "mov")
    if rules.faster != "auto":
        why = ", as set under How"
    elif drives != other_drives:
        why = ": a vehicle beats feet"
    else:
        why = f": {mov} {most} against {least}. A side goes at its lowest {mov}, which is under More"
    who = dial_text("lead", "faster", faster or "neither").removesuffix(".")
    start = dial_text("lead", "start", lead.starting_space(scenario)).removesuffix(".")
    so = ", as set under How" if rules.start else ", a step that side’s way" if faster else ""
    return f"{who}{why}. {start}{so}: {lead.CAUGHT} is caught, and {lead.GONE} is away."


def dial_fields(draft: Draft) -> list[Dial]:
    words, system = files.asset("app.toml"), draft["system"]
    now, allowed = dials.in_force(dials.DIALS[system]()) | draft.get("rules", {}), dials.choices(system)
    fields = []
    for number, (name, label) in enumerate(words["dials"][system].items()):
        values, value = allowed[name], now[name]
        if isinstance(values, range):
            does = dial_text(system, name, value if isinstance(value, int) else None)
            fields.append(Dial(name, label, "" if value is None else str(value), [], does, number < 5))
            continue
        options = [
            (dials.typed(v), words["values"][dials.typed(v)], dial_text(system, name, v)) for v in values
        ]
        does = next((does for typed, _, does in options if typed == dials.typed(value)), options[0][2])
        does = f"{words['terms'].get(name, '')} {does}".strip()
        fields.append(Dial(name, label, dials.typed(value), options, does, number < 5))
    return fields

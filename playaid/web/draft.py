"""A set-up as it is being typed: what a scenario file would say, sound or not."""

import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

import tomli
import tomli_w
from msgspec import Struct, ValidationError, convert

from playaid import files, limits
from playaid.cast.character import SIDES, TEMPERAMENTS, System
from playaid.cast.systems import SYSTEMS
from playaid.errors import InputError
from playaid.scenario import dials
from playaid.scenario.model import Scenario
from playaid.scenario.reader import from_data
from playaid.table import Report, whole_number

Draft = dict[str, Any]
_TOP = ("title", "system", "players", "vehicles", "seed", "hour", "era", "weather", "goal")
_TEXT = ("name", "title", "seed", "goal", "era")  # even if it looks like a number
_WHERE = "the set-up"
_DAMAGED = "This form is damaged. Reload the page."


class Checked(NamedTuple):
    scenario: Scenario | None
    faults: dict[str, str]  # by the name of a field
    problems: list[str]  # all of them, in full
    notes: list[str]


class _Person(Struct):
    weapons: list[Draft] = []


class _Outline(Struct):
    system: System
    setting: list[str] = []
    hazards: list[str] = []
    rules: Draft = {}
    quarry: list[_Person] = []
    pursuer: list[_Person] = []


def fits_the_form(draft: Draft) -> bool:
    """Whether it can be shown, kept and saved as a file, however wrong its values are."""
    try:
        convert(draft, _Outline)
        tomli_w.dumps(draft).encode()
        json.dumps(draft)
    except (ValidationError, TypeError, ValueError, RecursionError):
        return False
    return True


def first_draft() -> Draft:
    return tomli.loads(files.data_path("assets", "first-set-up.toml").read_text("utf-8"))


def of_scenario(scenario: Scenario) -> Draft:
    from playaid.scenario import tidy  # a first chase does without its library

    draft = tomli.loads(tidy.as_toml(scenario))
    return draft | {"system": scenario.system, "setting": list(scenario.route)}


def check(draft: Draft, allowed_files: frozenset[str]) -> Checked:
    report = Report(only_files=allowed_files)
    try:
        # A side that is empty is a fault here, where a command would bring in a stock one.
        scenario = from_data({"quarry": [], "pursuer": []} | draft, _WHERE, report=report)
    except InputError as error:
        faults = {".".join(map(str, path)): _plainly(message) for path, message in report.faults.items()}
        return Checked(None, faults, list(map(_plainly, error.problems)), [])
    return Checked(scenario, {}, [], list(map(_plainly, report.notes)))


def _plainly(message: str) -> str:
    message = re.sub(rf"^{_WHERE}[:,] ", "", message)
    message = re.sub(r" Add (one|a \[\[\w+\]\] table).*| Or give a file's path\.", "", message)
    return message[:1].upper() + message[1:]


def of_form(form: Mapping[str, str]) -> Draft:
    """Fields are named by their path, as in `quarry.0.dex`. One left empty is left out."""
    system: System = next((name for name in SYSTEMS if name == form.get("system")), "lead")
    draft = _values(form, "", _TOP) | {"system": system}
    if not SYSTEMS[system].CAN_DRIVE:
        draft.pop("vehicles", None)
    draft["setting"] = list(filter(None, (form.get(f"setting.{n}") for n in range(limits.ROUTE + 1))))
    draft["hazards"] = [line.strip() for line in form.get("hazards", "").splitlines() if line.strip()]
    if form.get("rules-of") == system:  # the other system's dials do not carry over
        usual = dials.in_force(dials.DIALS[system]())
        turned = _values(form, "rules.", tuple(usual))
        draft["rules"] = {key: value for key, value in turned.items() if value != usual[key]}
    elif system == (first := first_draft())["system"]:
        draft["rules"] = first["rules"]
    for side in SIDES:
        prefixes = (f"{side}.{n}." for n in range(limits.SIDE + 1) if f"{side}.{n}.name" in form)
        draft[side] = [_character(form, prefix, TEMPERAMENTS[system, side]) for prefix in prefixes]
    if not fits_the_form(draft):
        raise InputError(_DAMAGED)
    return {key: value for key, value in draft.items() if value not in ([], {})}


def _character(form: Mapping[str, str], prefix: str, temperaments: tuple[str, ...]) -> Draft:
    own = [name.removeprefix(prefix) for name in form if name.startswith(prefix)]
    who = _values(form, prefix, tuple(key for key in own if "." not in key and key != "rest"))
    if who.get("tactic") not in temperaments:
        who.pop("tactic", None)
    rows = (f"{prefix}weapons.{n}." for n in range(limits.WEAPONS + 1) if f"{prefix}weapons.{n}.name" in form)
    if weapons := [_values(form, row, ("name", "skill", "damage", "ranged", "impales")) for row in rows]:
        who["weapons"] = [{"ranged": False} | weapon for weapon in weapons]
    try:
        rest = json.loads(form.get(f"{prefix}rest") or "{}")  # the keys that have no field
    except (ValueError, RecursionError):
        rest = None
    if not isinstance(rest, dict):
        raise InputError(_DAMAGED)
    return {key: value for key, value in rest.items() if key not in own or key == "tactic"} | who


def _values(form: Mapping[str, str], prefix: str, keys: tuple[str, ...]) -> Draft:
    values: Draft = {}
    for key in keys:
        if typed := form.get(prefix + key, "").strip():
            number = None if key in _TEXT else whole_number(typed)
            flag = None if key in _TEXT else {"true": True, "false": False}.get(typed)
            values[key] = number if number is not None else flag if flag is not None else typed
    return values

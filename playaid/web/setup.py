"""The set-up screen: who, where and how. Every button posts the whole form, so nothing typed is lost."""

from collections.abc import Callable
from copy import deepcopy
from pathlib import PurePath
from typing import Any, get_args

import tomli_w
from flask import Blueprint, abort, jsonify, redirect, render_template, request, url_for
from msgspec.structs import replace
from werkzeug import Response

from playaid import files, limits
from playaid.cast.character import SIDES, Pronouns
from playaid.cast.stock import stock_characters
from playaid.errors import InputError
from playaid.importers import scenario_keys
from playaid.importers.character_file import read_character_data
from playaid.jobs.odds import find_odds
from playaid.jobs.tuning import tune_chase
from playaid.odds.tuning.order import players_chance, read_order
from playaid.scenario.model import CONDITIONS, Scenario
from playaid.scenario.reader import load
from playaid.scenario.scene import settings_on_offer
from playaid.table import parse_toml
from playaid.web import draft as drafts
from playaid.web import fields, game
from playaid.web.draft import Draft
from playaid.web.host import host, store
from playaid.web.pages import download, uploaded

routes = Blueprint("setup", __name__)
_PURPOSES = ("solo", "table", "print")
Shown = dict[str, Any]  # what a button has to show besides the form


def current_draft() -> Draft:
    kept = store().draft()
    return kept if kept and drafts.fits_the_form(kept) else drafts.first_draft()


def scenario_of(draft: Draft) -> Scenario:
    checked = drafts.check(draft, host().files)
    if checked.scenario is None:
        raise InputError("The set-up needs mending first.", *checked.problems)
    return checked.scenario


def kept_scenario(draft: Draft) -> Scenario:
    """With a file of its own, so that the command at the foot of a story or script gives it again."""
    scenario = scenario_of(draft)
    path = store().keep("set-ups", scenario.title or scenario.cast[0].name, tomli_w.dumps(draft))
    return replace(scenario, arguments=(path.relative_to(store().folder.parent).as_posix(),))


@routes.get("/set-up")
def show(draft: Draft | None = None, **shown: Any) -> str:
    draft = draft or current_draft()
    checked, purpose = drafts.check(draft, host().files), request.values.get("for")
    return render_template(
        "app/setup.html.j2",
        draft=draft,
        checked=checked,
        purpose=purpose if purpose in _PURPOSES else _PURPOSES[0],
        people={side: fields.people(draft, side, checked.scenario) for side in SIDES},
        dials=fields.dial_fields(draft),
        settings=settings_on_offer(draft.get("vehicles")),
        conditions=CONDITIONS,
        kinds=list(stock_characters()),
        pronouns=get_args(Pronouns),
        parties=store().parties(),
        examples=list(files.built_in("scenarios")),
        shown=shown,
    )


@routes.post("/set-up")
def act() -> str | Response:
    draft = drafts.of_form(request.form)
    store().keep_draft(draft)
    verb, _, what = request.form.get("do", "").partition(":")
    try:
        if verb in _PURPOSES:
            return _go(verb, draft)
        if verb == "save":
            return download(
                tomli_w.dumps(draft).encode(), f"{files.slug(str(draft.get('title', ''))) or 'chase'}.toml"
            )
        changed = deepcopy(draft)  # a button that is refused changes nothing
        shown = _BUTTONS[verb](changed, what) if verb in _BUTTONS else None
        if not drafts.fits_the_form(changed):
            raise InputError("That is not laid out as a character is, so none of it was taken.")
    except InputError as error:
        return show(draft, refused=error.problems, at=what or verb)
    store().keep_draft(changed)
    return show(changed, at=what or verb, **(shown or {}))


@routes.post("/set-up/odds")
def odds() -> Response:
    """As they type: any faults, and the odds, rough or fine."""
    draft, is_rough = drafts.of_form(request.form), "fine" not in request.args
    if is_rough:
        store().keep_draft(draft)
    scenario, faults, problems, notes = drafts.check(draft, host().files)
    tally = chance = None
    try:
        if scenario:
            tally = find_odds(scenario, None, False, rough=is_rough)[0].tally
            chance = players_chance(scenario, tally)
    except InputError as error:
        problems = list(error.problems)
    values = {"scenario": scenario, "tally": tally, "chance": chance, "problems": problems, "notes": notes}
    html = render_template("app/odds.html.j2", **values)
    return jsonify(faults=faults, html=html, final=not (is_rough and tally and tally.margin))


def _go(purpose: str, draft: Draft) -> Response:
    scenario = kept_scenario(draft)
    if purpose == "print":
        return redirect(url_for("printing.show"), 303)
    return game.begin(scenario, at_table=purpose == "table")


def _side(draft: Draft, side: str) -> list[Draft]:
    members: list[Draft] = draft.setdefault(side, []) if side in SIDES else abort(400)
    return members


def _list_and_place(draft: Draft, path: str) -> tuple[list[Any], int]:
    """`quarry.1`, `quarry.1.weapons.0` or `setting.2`."""
    found: Any = draft
    try:
        *steps, last = (int(step) if step.isdecimal() else step for step in path.split("."))
        for step in steps:
            found = found[step]
    except (LookupError, TypeError, ValueError):
        abort(400)
    return (
        (found, last)
        if isinstance(found, list) and isinstance(last, int) and last < len(found)
        else abort(400)
    )


def _remove(draft: Draft, path: str) -> None:
    entries, place = _list_and_place(draft, path)
    del entries[place]


def _arm(draft: Draft, path: str) -> None:
    members, place = _list_and_place(draft, path)
    if not isinstance(members[place], dict):
        abort(400)
    weapon = {"skill": 40, "damage": "1d4"} if draft["system"] == "lead" else {"damage": 0}
    members[place].setdefault("weapons", []).append({"name": "knife", **weapon, "ranged": False})


def _join(draft: Draft, side: str, newcomers: list[Draft]) -> None:
    """They take the place of the example, if that is all that is there."""
    members = _side(draft, side)
    if members == drafts.first_draft()[side] or (draft["system"], side) == ("streak", "pursuer"):
        members.clear()
    _extend(members, newcomers)


def _extend(members: list[Draft], newcomers: list[Draft]) -> None:
    if len(members) + len(newcomers) > limits.SIDE:
        raise InputError(
            f"That would make {len(members) + len(newcomers)}. The limit is {limits.SIDE} a side."
        )
    members += newcomers


def _add(draft: Draft, side: str) -> None:
    members = _side(draft, side)
    _extend(members, [{"name": f"{side.capitalize()} {len(members) + 1}"}])


def _stock(draft: Draft, side: str) -> None:
    if kind := request.form.get(f"stock-{side}"):
        _join(draft, side, [{"stock": kind}])


def _party(draft: Draft, side: str) -> Shown:
    path = store().party(request.form.get(f"party-{side}", ""))
    return _bring(draft, side, path.read_bytes(), path.name)


def _import(draft: Draft, side: str) -> Shown:
    if file := request.files.get(f"file-{side}"):
        data = uploaded(file, limits.CHARACTER_MB, "a character file")
        return _bring(draft, side, data, PurePath(file.filename or "").name)
    return _bring(draft, side, request.form.get(f"paste-{side}", "").encode(), "")


def _bring(draft: Draft, side: str, data: bytes, name: str) -> Shown:
    found = read_character_data(data, name or "What you pasted", PurePath(name).stem[:60] or "stranger")
    ours = [one for one in found if one.keys.get("side", side) == side] or found
    systems = {one.system for one in ours} - {None}
    if len(systems) == 1 and (system := systems.pop()) != draft["system"]:
        draft["system"] = system
        for key in ("rules", "vehicles"):
            draft.pop(key, None)
    _join(draft, side, list(map(scenario_keys.keys_of, ours)))
    return {"read": [(one.name, scenario_keys.keys_of(one), one.account()) for one in ours]}


def _keep_party(draft: Draft, side: str) -> Shown:
    members = drafts.of_scenario(scenario_of(draft)).get(side, []) if side in SIDES else abort(400)
    name = " and ".join(str(who["name"]).removeprefix("the ").split()[0] for who in members[:3])
    return {"said": f"Kept as “{store().keep('parties', name, tomli_w.dumps({side: members})).stem}”."}


def _become(draft: Draft, scenario: Scenario) -> None:
    draft.clear()
    draft |= drafts.of_scenario(scenario)


def _load(draft: Draft, _: str) -> None:
    file = request.files.get("scenario") or abort(400)
    data = uploaded(file, limits.SCENARIO_MB, "a scenario")
    checked = drafts.check(parse_toml(files.as_text(data), "a scenario"), host().files)
    if checked.scenario is None:
        raise InputError(*checked.problems)
    _become(draft, checked.scenario)


def _example(draft: Draft, _: str) -> None:
    if (name := request.form.get("example", "")) in files.built_in("scenarios"):
        _become(draft, load(name))


def _tune(draft: Draft, _: str) -> Shown:
    form = request.form
    order = read_order(
        form.get("chance") or None, form.get("rounds") or None, filter(None, [form.get("keep", "")])
    )
    tuning = tune_chase(scenario_of(draft), order)
    return {
        "tuning": tuning,
        "offers": [tomli_w.dumps(drafts.of_scenario(offer.scenario)) for offer in tuning.offers],
    }


def _take(draft: Draft, number: str) -> Shown:
    _become(draft, scenario_of(parse_toml(request.form.get(f"offer-{number}", ""), "a scenario")))
    return {"said": "The set-up has been changed."}


_BUTTONS: dict[str, Callable[[Draft, str], Shown | None]] = {
    "add": _add,
    "remove": _remove,
    "arm": _arm,
    "stock": _stock,
    "party": _party,
    "import": _import,
    "keep": _keep_party,
    "load": _load,
    "example": _example,
    "tune": _tune,
    "take": _take,
}

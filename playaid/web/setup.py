"""The set-up screen: who, where and how. Every button posts the whole form, so nothing typed is lost."""

from collections.abc import Callable
from copy import deepcopy
from pathlib import PurePath
from typing import Any, get_args
from urllib.parse import parse_qsl, urlencode

import tomli_w
from flask import Blueprint, abort, jsonify, redirect, render_template, request, url_for
from msgspec.structs import replace
from werkzeug import Response

from playaid import files, limits
from playaid.cast.character import SIDES, Pronouns
from playaid.cast.stock import stock_characters
from playaid.errors import InputError, listed
from playaid.importers import scenario_keys
from playaid.importers.character_file import read_character_data
from playaid.jobs.odds import find_odds
from playaid.jobs.tuning import tune_chase
from playaid.odds.tuning.order import CHANCE_WITHIN, ROUNDS_WITHIN, players_chance, read_order
from playaid.scenario.model import CONDITIONS, Scenario
from playaid.scenario.reader import load
from playaid.scenario.scene import settings_on_offer
from playaid.story.grammar.names import capitalised
from playaid.table import parse_toml
from playaid.web import draft as drafts
from playaid.web import fields, game, plain
from playaid.web.draft import Draft
from playaid.web.host import host, store
from playaid.web.pages import download, uploaded

routes = Blueprint("setup", __name__)
_PURPOSES = ("solo", "table", "print")
_LOADED = "Loaded, in place of the set-up that was here."
_NOT_UNDONE = ("before", "offer-", "paste-")
# What a button has to show besides the form. One that replaced or removed something says so as `lost`.
Shown = dict[str, Any]


def current_draft() -> Draft:
    kept = store().draft()
    return kept if kept and drafts.fits_the_form(kept) else drafts.first_draft()


def scenario_of(draft: Draft) -> Scenario:
    checked = plain.check(draft, host().files)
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
    checked, purpose = plain.check(draft, host().files), request.values.get("for")
    return render_template(
        "app/setup.html.j2",
        draft=draft,
        checked=checked,
        cautions=plain.cautions(draft),
        pace=fields.pace(checked.scenario),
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
        shown = (_BUTTONS[verb](changed, what) if verb in _BUTTONS else None) or {}
        if not drafts.fits_the_form(changed):
            raise InputError("That is not laid out as a character is, so none of it was taken.")
    except InputError as error:
        return show(draft, refused=list(map(plain.without_commands, error.problems)), at=what or verb)
    store().keep_draft(changed)
    if shown.get("lost"):
        # The page holds the form as it was, so that Undo means the same in any tab.
        kept = {name: value for name, value in request.form.items() if not name.startswith(_NOT_UNDONE)}
        shown["before"] = urlencode(kept)
    return show(changed, at=what or verb, **shown)


@routes.post("/set-up/odds")
def odds() -> Response:
    """As they type: any faults, and the odds, rough or fine."""
    draft, is_rough = drafts.of_form(request.form), "fine" not in request.args
    if is_rough:
        store().keep_draft(draft)
    scenario, faults, problems, notes = plain.check(draft, host().files)
    tally = chance = None
    try:
        if scenario:
            tally = find_odds(scenario, None, False, rough=is_rough)[0].tally
            chance = players_chance(scenario, tally)
    except InputError as error:
        problems = list(error.problems)
    values = {"scenario": scenario, "tally": tally, "chance": chance, "problems": problems, "notes": notes}
    html = render_template("app/odds.html.j2", **values)
    final = not (is_rough and tally and tally.margin)
    cautions, pace = plain.cautions(draft), fields.pace(scenario)
    return jsonify(faults=faults, cautions=cautions, pace=pace, html=html, final=final)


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


def _remove(draft: Draft, path: str) -> Shown:
    entries, place = _list_and_place(draft, path)
    gone = entries.pop(place)
    name = fields.name_of(gone, draft) if isinstance(gone, dict) else str(gone).replace("-", " ")
    return {"lost": f"Removed {name}." if name else "Removed.", "takes_focus": True}


def _undo(draft: Draft, _: str) -> Shown:
    before = dict(parse_qsl(request.form.get("before", ""), keep_blank_values=True))
    if "system" not in before:
        abort(400)
    draft.clear()
    draft |= drafts.of_form(before)
    return {"said": "Undone."}


def _arm(draft: Draft, path: str) -> None:
    members, place = _list_and_place(draft, path)
    if not isinstance(members[place], dict):
        abort(400)
    weapon = {"skill": 40, "damage": "1d4"} if draft["system"] == "lead" else {"damage": 0}
    members[place].setdefault("weapons", []).append({"name": "knife", **weapon, "ranged": False})


def _join(draft: Draft, side: str, newcomers: list[Draft]) -> str:
    """They take the place of their namesakes, or of the example if that is all that is there. Says whose."""
    members = _side(draft, side)
    names = [fields.name_of(who, draft) for who in members]
    if members == drafts.first_draft()[side] or (draft["system"], side) == ("streak", "pursuer"):
        members.clear()
        _extend(members, newcomers)
        return f"Replaced {listed(filter(None, names)) or 'the one who was here'}." if names else ""
    places, replaced, others = dict(enumerate(name.casefold() for name in names)), [], []
    for who in newcomers:
        name = fields.name_of(who, draft).casefold() if "name" in who else None
        if (place := next((place for place in places if places[place] == name), None)) is None:
            others.append(who)
        else:
            members[place] = who
            replaced.append(names[place])
            del places[place]
    _extend(members, others)
    return f"Replaced the earlier {listed(replaced)}." if replaced else ""


def _extend(members: list[Draft], newcomers: list[Draft]) -> None:
    if len(members) + len(newcomers) > limits.SIDE:
        raise InputError(
            f"That would make {len(members) + len(newcomers)}. The limit is {limits.SIDE} a side."
        )
    members += newcomers


def _add(draft: Draft, side: str) -> None:
    members = _side(draft, side)
    _extend(members, [{"name": f"{side.capitalize()} {len(members) + 1}"}])


def _stock(draft: Draft, side: str) -> Shown | None:
    kind = request.form.get(f"stock-{side}")
    return {"lost": _join(draft, side, [{"stock": kind}])} if kind else None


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
    switched = ""
    if len(systems) == 1 and (system := systems.pop()) != draft["system"]:
        draft["system"] = system
        for key in ("rules", "vehicles"):
            draft.pop(key, None)
        switched = f"Changed to the {system} rules, to suit these numbers."
    replaced = _join(draft, side, list(map(scenario_keys.keys_of, ours)))
    read = [(one.name, scenario_keys.keys_of(one), one.account()) for one in ours]
    return {"read": read, "lost": f"{replaced} {switched}".strip()}


def _keep_party(draft: Draft, side: str) -> Shown:
    members = drafts.of_scenario(scenario_of(draft)).get(side, []) if side in SIDES else abort(400)
    name = " and ".join(str(who["name"]).removeprefix("the ").split()[0] for who in members[:3])
    kept = capitalised(store().keep("parties", name, tomli_w.dumps({side: members})).stem.replace("-", " "))
    return {"said": f"Kept. To bring them back, pick “{kept}” from “A saved party…”."}


def _become(draft: Draft, scenario: Scenario) -> None:
    draft.clear()
    draft |= drafts.of_scenario(scenario)


def _load(draft: Draft, _: str) -> Shown:
    file = request.files.get("scenario") or abort(400)
    data = uploaded(file, limits.SCENARIO_MB, "a scenario")
    checked = drafts.check(parse_toml(files.as_text(data), "a scenario"), host().files)
    if checked.scenario is None:
        raise InputError(*checked.problems)
    _become(draft, checked.scenario)
    return {"lost": _LOADED}


def _example(draft: Draft, _: str) -> Shown | None:
    if (name := request.form.get("example", "")) not in files.built_in("scenarios"):
        return None
    _become(draft, load(name))
    return {"lost": _LOADED}


def _tune(draft: Draft, _: str) -> Shown:
    form = request.form
    order = read_order(
        form.get("chance") or None, form.get("rounds") or None, filter(None, [form.get("keep", "")])
    )
    tuning = tune_chase(scenario_of(draft), order)
    best = tuning.offers[0]
    return {
        "tuning": tuning,
        "misses": (100 * order.chance_miss(best.chance), order.rounds_miss(best.rounds)),
        "within": (100 * CHANCE_WITHIN, ROUNDS_WITHIN),
        "in_the_way": plain.without_commands(tuning.in_the_way or ""),
        "offers": [tomli_w.dumps(drafts.of_scenario(offer.scenario)) for offer in tuning.offers],
    }


def _take(draft: Draft, number: str) -> Shown:
    _become(draft, scenario_of(parse_toml(request.form.get(f"offer-{number}", ""), "a scenario")))
    return {"lost": "The set-up has been changed.", "takes_focus": True}


_BUTTONS: dict[str, Callable[[Draft, str], Shown | None]] = {
    "add": _add,
    "remove": _remove,
    "undo": _undo,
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

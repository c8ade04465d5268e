"""The questions before a game: with no scenario, or after another chase."""

from dataclasses import replace
from functools import partial
from typing import TypeVar, cast

from playaid import files
from playaid.cast.character import BOLD_SKILLS, TALKING, Side, System, other
from playaid.cast.shorthand import parse_shorthand
from playaid.cast.stock import stock_characters
from playaid.errors import InputError
from playaid.play.sequel import Rest, rests
from playaid.play.view import Item
from playaid.play.words import worded, words
from playaid.scenario import dials
from playaid.scenario.reader import Options, load
from playaid.scenario.scene import settings_on_offer
from playaid.table import key_of
from playaid.terminal.screen import Screen, is_quit

_PRONOUNS = ("you", "she", "he", "they")
Key = TypeVar("Key", bound=str)
_REVOLVER = '[{name="revolver", skill=45, damage="1d10", ranged=true}]'
_SHORT = 8  # rounds


def interview(screen: Screen, given: Options) -> Options:
    """Ask whatever the options have not already said."""
    pick = partial(_pick, screen)

    def about(folder: str, names: list[str]) -> dict[str, str]:
        texts = {name: files.asset(folder, f"{name}.toml") for name in names}
        return {name: f"{text['name']}: {text['about']}" for name, text in texts.items()}

    screen.say(worded("say", "welcome"))
    system = given.system or pick("system", words("systems"))
    players = given.players or pick("players", words("sides"))
    side: Side = "pursuer" if key_of(players).startswith("pursuer") else "quarry"
    options = replace(given, system=system, players=players)
    options = _cast(options, side, _hero(screen, options, side))
    options = replace(
        options,
        setting=given.setting or pick("setting", about("settings", settings_on_offer(options.vehicles))),
    )
    strangers = stock_characters()
    kind = pick(f"kind-{side}", about("pursuers", list(strangers)))
    name, pronouns = strangers[kind]["name"], strangers[kind]["pronouns"]
    for offer in _OFFERS.get(key_of(system), ()):
        options = offer(screen, options, side)
    return _cast(options, other(side), _short(name, side, other(side), pronouns=pronouns, kind=kind))


def _pick(screen: Screen, what: str, choices: dict[Key, str]) -> Key:
    items = []
    for key, text in choices.items():
        label, _, detail = text.partition(": ")
        items.append(Item(key, label, detail))
    return cast(Key, screen.pick(worded("ask", what), items).answer)


def _offer_revolver(screen: Screen, options: Options, side: Side) -> Options:
    (hero,) = getattr(options, side)
    stated = set(map(key_of, parse_shorthand(hero, "Your character")))
    if stated & {"from", "weapons"} or _pick(screen, "arms", words("arms")) != "revolver":
        return options
    return _cast(options, side, f"{hero}, weapons={_REVOLVER}")


def _offer_time_limit(screen: Screen, options: Options, side: Side) -> Options:
    stated = any(key_of(dial).startswith("time-limit") for dial in options.dials)
    lengths = {key: worded("lengths", key, rounds=_SHORT) for key in words("lengths")}
    if stated or _pick(screen, "length", lengths) != "short":
        return options
    return replace(options, dials=(*options.dials, f"time-limit={_SHORT}"))


def _offer_decisions(screen: Screen, options: Options, side: Side) -> Options:
    """Not to a pipe, which would take an answer that was meant for the game."""
    stated = {key_of(dial.partition("=")[0]) for dial in options.dials}
    if (
        not screen.has_person
        or stated & dials.DECISIONS.keys()
        or _pick(screen, "extras", words("extras")) != "on"
    ):
        return options
    (hero,) = getattr(options, side)
    known = set(map(key_of, parse_shorthand(hero, "Your character")))
    if not known & {"from", *BOLD_SKILLS, *TALKING}:
        skills = files.asset("stock-cast.toml")["bold-skills"]
        hero += "".join(f", {key}={value}" for key, value in skills.items())
    turned = (f"{name}={dials.typed(value)}" for name, value in dials.DECISIONS.items())
    return replace(_cast(options, side, hero), dials=(*options.dials, *turned))


# Left to the rules alone, a lead chase is long, and someone unarmed has little to decide.
_OFFERS = {"lead": (_offer_revolver, _offer_time_limit, _offer_decisions)}


def _cast(options: Options, side: Side, who: str) -> Options:
    return replace(options, quarry=(who,)) if side == "quarry" else replace(options, pursuer=(who,))


def _hero(screen: Screen, options: Options, side: Side) -> str:
    stock = files.asset("stock-cast.toml")[side][side][0]
    while True:
        screen.gap()
        screen.say(worded("ask", "hero"), bold=True)
        typed = screen.read(f"[{stock['name']}]")
        try:
            if is_quit(typed):
                raise EOFError
            if not typed:
                return _short(stock["name"], side, side)
            if not files.looks_like_path(typed):
                stated = {key_of(key) for key in parse_shorthand(typed, "Your character")}
                if "pronouns" not in stated:
                    known = [Item(p, p) for p in _PRONOUNS]
                    typed += f", pronouns={screen.pick(worded('ask', 'pronouns'), known).answer}"
                typed = _short(typed, side, side, **dict.fromkeys({*stated, "pronouns"}))
            load(None, _cast(options, side, typed))
        except InputError as error:
            screen.say(str(error))
        else:
            return typed


def _short(start: str, players: Side, side: Side, **changes: str | None) -> str:
    """A character in short, with the stock numbers. A change to None leaves that key out."""
    keys = files.asset("stock-cast.toml")[players][side][0] | changes | {"name": None}
    return ", ".join([start, *(f"{key}={value}" for key, value in keys.items() if value is not None)])


def offer_rest(screen: Screen, system: System) -> Rest:
    return _pick(screen, "rest", rests(system))

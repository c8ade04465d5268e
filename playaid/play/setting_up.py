"""The questions before a game: with no scenario, or after another chase."""

from dataclasses import replace
from typing import get_args

from playaid import files
from playaid.errors import InputError
from playaid.play.menu import Item, worded, words
from playaid.play.screen import Screen, is_quit
from playaid.play.sequel import FIRST_AID, Rest
from playaid.scenario.model import Side, other
from playaid.scenario.reader import Options, load
from playaid.scenario.shorthand import parse_shorthand
from playaid.scenario.table import key_of

_PRONOUNS = ("you", "she", "he", "they")
_REVOLVER = '[{name="revolver", skill=45, damage="1d10", ranged=true}]'
_SHORT = 8  # rounds


def interview(screen: Screen, given: Options) -> Options:
    """Ask whatever the options have not already said."""

    def pick(what: str, choices: dict[str, str]) -> str:
        items = [Item(key, *text.split(": ", 1)) for key, text in choices.items()]
        return str(screen.pick(worded("ask", what), items).answer)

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
        options, setting=given.setting or pick("setting", about("settings", [*files.built_in("settings")]))
    )
    strangers = files.asset("stock-cast.toml")["strangers"]
    kind = pick(f"kind-{side}", about("pursuers", list(strangers)))
    name, pronouns = strangers[kind]
    # Left to the rules alone, a lead chase is long, and someone unarmed has little to decide.
    if key_of(system) == "lead":
        (hero,) = getattr(options, side)
        if not {"from", "weapons"} & set(map(key_of, parse_shorthand(hero, "Your character"))):
            arms = pick("arms", words("arms"))
            options = _cast(options, side, hero + f", weapons={_REVOLVER}" * (arms == "revolver"))
        if not any(key_of(dial).startswith("time-limit") for dial in given.dials):
            short = (
                pick("length", {k: worded("lengths", k, rounds=_SHORT) for k in words("lengths")}) == "short"
            )
            options = replace(options, dials=(*given.dials, *[f"time-limit={_SHORT}"] * short))
    return _cast(options, other(side), _short(name, side, other(side), pronouns=pronouns, kind=kind))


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


def offer_rest(screen: Screen) -> Rest:
    rests = get_args(Rest)
    items = [Item(rest, *worded("rest", rest, aid=FIRST_AID).split(": ", 1)) for rest in rests]
    rest: Rest = rests[items.index(screen.pick(worded("ask", "rest"), items))]
    return rest

"""One character's card for the streak system: their pools, the round, and the moves that are open to them."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from playaid.cast.character import Character, Side
from playaid.rules.streak import moves, sums
from playaid.rules.streak.state import CHASE_POOLS, OBSTACLE_POOLS, RUNNER_POOLS
from playaid.rules.wording import move_name, say, skill_name
from playaid.scenario import dials
from playaid.scenario.model import Scenario
from playaid.sheets.document import Document
from playaid.sheets.drawing import blocks, fields, icons
from playaid.sheets.drawing.blocks import Block
from playaid.sheets.drawing.page import Box, Page
from playaid.sheets.drawing.sharing import Pieces
from playaid.sheets.drawing.typeset import LEADING, SMALLEST, marked, plain, width
from playaid.sheets.pocket import layout, parts
from playaid.sheets.words import if_turned, weapon_text, words

_ALWAYS_SHOWN = ("health", "stability")  # since 0 in these has its own effect
# The pools that a move spends from, or restores.
_POOLS: dict[str, Sequence[str]] = {
    "obstacle": OBSTACLE_POOLS,
    "hide": ["stealth"],
    "breather": CHASE_POOLS,
    "shoot": ["shooting"],
    "swipe": ["scuffling"],
}


def draw(document: Document) -> None:
    scenario = document.scenario
    contents = _runner if scenario.players == "quarry" else _pursuer
    layout.draw(document, partial(contents, scenario))


def _has(who: Character | None, pools: Sequence[str]) -> list[str]:
    """The names of those among these pools that the character has any rating in."""
    return [skill_name(pool) for pool in pools if who is None or who.rating(pool)]


def _runner(scenario: Scenario, who: Character | None) -> list[Pieces]:
    said, in_force = words("pocket")["streak"]["quarry"], dials.in_force(scenario.rules)
    alone = who is not None and len(scenario.quarry) == 1
    barred = {
        "help": alone,
        "split": alone,
        "shoot": who is not None and not sums.guns(who),
        "breather": not _has(who, CHASE_POOLS),
    }
    pools = [
        pool
        for pool in RUNNER_POOLS
        if pool in _ALWAYS_SHOWN or (_has(who, [pool]) and not (pool == "shooting" and barred["shoot"]))
    ]
    swiped = say(said["swiped"], number=sums.swipe_difficulty(who)) if who else ""
    match _has(who, CHASE_POOLS):
        case [one, other]:
            spend = say(said["spend-both"], one=one, other=other)
        case [one]:
            spend = say(said["spend"], pool=one)
        case _:
            spend = say(said["spend-nothing"])
    slips = if_turned(scenario, "lost-round")
    steps = parts.steps(
        [spend],
        [said["ties"][in_force["ties"]], say(said["count-slips" if slips else "count"]), slips],
        [say(said["pick"])],
    )
    benefits = [_move(scenario, who, move, "quarry") for move in moves.BENEFITS if not barred.get(move.key)]
    facts = (
        swiped,
        parts.armour(who),
        say(said["wounds"]),
        "" if alone else if_turned(scenario, "after-catch"),
    )
    return [_numbers(who, pools, facts), steps, parts.headed(said["benefits"], benefits, "quarry")]


def _pursuer(scenario: Scenario, who: Character | None) -> list[Pieces]:
    said, in_force = words("pocket")["streak"]["pursuer"], dials.in_force(scenario.rules)
    runs_on = who.runs_on if who else "pool"
    targets = say(said["targets"], shot=who.hit_threshold, hidden=sums.hide_difficulty(who)) if who else ""
    steps = parts.steps(
        [say(said["spend"], pool=skill_name(runs_on))],
        [
            said["ties"][in_force["ties"]],
            say(said["count"]),
            if_turned(scenario, "lost-round", "after-catch"),
        ],
        [said["act"][in_force["sweep"]]],
        [say(said["give-up"])],
    )
    menus = [
        parts.headed(said[title], [_move(scenario, who, move, "pursuer") for move in menu], "pursuer")
        for title, menu in (("actions", moves.ACTIONS), ("sweeps", moves.SWEEPS))
    ]
    pools = [runs_on, *(["scuffling"] if _has(who, ["scuffling"]) else []), "health"]
    return [_numbers(who, pools, [targets, parts.armour(who), said["stopped"]]), steps, *menus]


def _numbers(who: Character | None, keys: Sequence[str], facts: Sequence[str]) -> list[Block]:
    if who is None:
        return [partial(_blank_pools, keys), blocks.text(*facts)]
    pools = parts.pools(*(fields.Pool(skill_name(key), who.rating(key), who.pool(key)) for key in keys))
    weapons, others = parts.listed_weapons(who)
    arms = " · ".join(weapon_text(words("pocket")["streak"]["arms"], weapon) for weapon in weapons)
    armed = [blocks.paragraph(plain(arms, "italic"))] if arms else []
    return [pools, *armed, blocks.text(others, *facts)]


def _blank_pools(keys: Sequence[str], page: Page, box: Box, size: float) -> float:
    """Boxes to write in, as many abreast as their names allow."""
    names = [skill_name(key) for key in keys]
    widest = max(width(plain(name, "bold"), SMALLEST) for name in names)
    rows = ceil(len(names) / max(1, int(box.w / (widest + 4))))
    across, named = ceil(len(names) / rows), SMALLEST * LEADING
    pitch = named + fields.PENCIL + 5
    places = [place for row in box.top(rows * pitch).rows(rows) for place in row.columns(across, 4)]
    for name, place in zip(names, places, strict=False):
        fields.caption(page, name, (place.centre[0], place.y + named * 0.45), "centre")
        fields.number_box(page, place.below(named).top(fields.PENCIL + 3))
    return rows * pitch


def _move(scenario: Scenario, who: Character | None, move: moves.Move, side: Side) -> Block:
    said = words("pocket")["streak"]
    names = _has(who, _POOLS.get(move.key, []))
    pool = say(said["either"], one=names[0], other=names[1]) if names[1:] else "".join(names)
    test = say(said["test"], pool=pool) if pool else say(said["plain-test"])
    key = "hide-runs" if move is moves.HIDE and if_turned(scenario, "failed-hide") else move.key
    effect = say(said["moves"][key], pool=pool, test=test, damage=_damage(who))
    line = plain(f"{move_name(move.key)}. ", "bold") + marked(effect)

    def draw(page: Page, box: Box, size: float) -> float:
        centre, colour = (box.x + size * 0.66, box.y + size * 0.62), page.palette.side(side)
        icons.draw(page, move.key, centre, size * 1.25, colour, page.palette.panel)
        return page.paragraph(line, box.beyond(size * 1.8), size)

    return draw


def _damage(who: Character | None) -> str:
    """With the best weapon that they can use: a runner's must be ranged."""
    said = words("pocket")["streak"]
    if who is None:
        return say(said["any-damage"])
    usable = [weapon for weapon in who.weapons if weapon.ranged or who.side == "pursuer"]
    bonus = max((int(weapon.damage) for weapon in usable), default=0)
    return say(said["damage"], bonus=say(f"{bonus:+}") if bonus else "")

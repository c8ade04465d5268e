"""Changes, orders and obstacles in a GM's words."""

import re
from collections.abc import Sequence

from playaid import files
from playaid.cast.character import Character
from playaid.cast.keys import COUNTED
from playaid.cast.words import FORMS
from playaid.errors import listed
from playaid.odds.tally import Tally
from playaid.odds.tuning.knobs import Edit, edited, gm_cast
from playaid.odds.tuning.order import Order, players_chance
from playaid.odds.tuning.search import Found
from playaid.odds.tuning.systems import SYSTEMS
from playaid.scenario import dials
from playaid.scenario.model import Scenario

WORDS = files.asset("tuning.toml")
_TAKES_AN_S = re.compile(r"(?i)(?!.* (of|in|from|with) ).*[^\Wsxzhfyo\d](?<!man)(?<!folk)(?<!dead)(?<!child)")


def changes(scenario: Scenario, edits: Sequence[Edit]) -> list[str]:
    """Each change as a clause: "give the cultists CON 50"."""
    cast, said = gm_cast(scenario), []
    stats: dict[int, list[str]] = {}
    for key, value, place in edits:
        if place is not None and key != "tactic":
            stats.setdefault(place, []).append(WORDS["stats"][key].format(value))
    alike: dict[str, list[Character]] = {}
    for place in sorted(stats):
        alike.setdefault(listed(stats[place]), []).append(cast[place])
    said += [WORDS["give"].format(who=_named(who, cast), stats=text) for text, who in alike.items()]
    start_of = SYSTEMS[scenario.system].start_of
    start = start_of(edited(scenario, [edit for edit in edits if edit.place is not None]))
    if start != start_of(scenario):
        said[-1] += WORDS["moves-start"].format(start)
    if tactics := [
        (cast[place], value) for key, value, place in edits if key == "tactic" and place is not None
    ]:
        played = [who for who, _ in tactics]
        who = _named(played, cast)
        if list(alike.values()) == [played]:  # just named
            who = FORMS[played[0].pronouns if len(played) == 1 else "plural"].them
        said.append(WORDS["play"].format(who=who, tactic=tactics[0][1]))
    for key, value, place in edits:
        if place is None:
            words = WORDS[scenario.system]["dials"][key]
            said.append((words.get(dials.typed(value)) or words["any"]).format(value))
    return said


def _named(some: Sequence[Character], cast: Sequence[Character]) -> str:
    """All that `count` made of one character are named as a crowd."""
    nouns = {who.name: who.name[found.end() :] for who in cast if (found := COUNTED.match(who.name))}
    names = [who.name for who in some]
    said = []
    for name in names:
        crowd = [other for other, noun in nouns.items() if noun == nouns.get(name)]
        if len(crowd) > 1 and set(crowd) <= set(names):
            said.append(WORDS["crowd" if _TAKES_AN_S.fullmatch(nouns[name]) else "each"].format(nouns[name]))
        else:
            said.append(name)
    return listed(dict.fromkeys(said))


def figures(chance: float, rounds: float) -> str:
    per_cent = round(chance * 100)
    shown = "under 1" if per_cent < 1 else "over 99" if per_cent > 99 else per_cent
    return str(WORDS["figures"].format(chance=shown, rounds=rounds))


def sentence(clauses: Sequence[str], chance: float, rounds: float) -> str:
    *most, last = clauses or [WORDS["nothing"]]
    text = f"{', '.join(most)}, and {last}" if most else last
    return f"{text[0].upper()}{text[1:]}: {figures(chance, rounds)}."


def wanted(scenario: Scenario, order: Order) -> str:
    parts = []
    if order.chance is not None:
        parts.append(WORDS["wanted"][scenario.players].format(order.chance * 100))
    if order.rounds is not None:
        parts.append(WORDS["wanted"]["round" if order.rounds == 1 else "rounds"].format(order.rounds))
    return ", in ".join(parts)


def in_the_way(scenario: Scenario, order: Order, nearest: Found, tried: Sequence[Tally]) -> str:
    """Why the nearest set-up is no nearer."""
    words, common, reasons = WORDS[scenario.system]["in-the-way"], WORDS["in-the-way"], []
    finest, cast = next(SYSTEMS[scenario.system].knobs(scenario, order)), gm_cast(scenario)
    names = {"who": _named(cast, cast), "stat": WORDS["stats"][finest.key].removesuffix(" {}")}
    too_long = order.rounds_miss(nearest.tally.mean)
    if too_long and all(order.rounds_miss(tally.mean) * too_long > 0 for tally in tried):
        way = "shorter" if too_long > 0 else "longer"
        kept = words.get(f"{way}-keeping-dials") if "dials" in order.keep else None
        reasons.append(kept or words[way])
    if too_easy := order.chance_miss(players_chance(scenario, nearest.tally)):
        limit = finest.settings[-1 if too_easy > 0 else 1].edits[0].value  # they run from weak to strong
        now = max(who.rating(finest.key) for who in gm_cast(edited(scenario, nearest.edits)))
        at_limit = isinstance(limit, int) and abs(now - limit) <= limit // 10 + 1
        out_of_reach = all(order.chance_miss(players_chance(scenario, t)) * too_easy > 0 for t in tried)
        if "stats" in order.keep:
            reasons.append(common["keeping-stats"])
        elif out_of_reach and (at_limit or order.rounds is None):
            reasons.append(common["strongest" if too_easy > 0 else "weakest"])
    if not reasons:
        is_both = order.chance is not None and order.rounds is not None
        reasons.append(common["both" if is_both else "coarse" if too_easy else "between"])
    for kept in sorted(order.keep):
        if not any(f"--keep {kept}" in reason for reason in reasons):
            reasons.append(common[f"also-{kept}"])
    return " ".join(reasons).format(**names)

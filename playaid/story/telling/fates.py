"""Telling what becomes of each of the quarry, and an ending that pays what the opening promised."""

from collections.abc import Sequence
from itertools import groupby

from playaid import files
from playaid.rules.events import Leave
from playaid.story.library.beats import true_facts
from playaid.story.telling import journey, threads
from playaid.story.telling.teller import Teller
from playaid.story.world.sides import Group

_DOWN = ("dropped-out", "downed")  # told as they fall
_BY_SPEED = ("track", "streak", "time-limit", "ruling")


def tell_fates(teller: Teller, leaves: Sequence[Leave]) -> None:
    for (fate, reason), alike in groupby(leaves, lambda leave: (leave.fate, leave.reason)):
        who = teller.sides.group(*(leave.who for leave in alike))
        if (beat := files.asset("beats.toml")["fates"][fate].get(reason)) == "gives-up":
            teller.say(beat, teller.world.running("pursuer"), who)
        elif beat:
            teller.say(beat, who, cover=teller.world.cover)
        teller.take_out(who)


def last_words(teller: Teller, fates: Sequence[Leave], last: Sequence[Leave]) -> None:
    """`last` are the fates that ended the chase. If they differ, the story ends with the players."""
    sides, by_name = teller.sides, {leave.who: leave for leave in fates}
    away = sides.group(*(leave.who for leave in fates if leave.fate == "escaped"))
    lost = sides.group(*(leave.who for leave in fates if leave.fate != "escaped"))
    taken = [leave for leave in last if leave.fate != "escaped"]
    if taken and (len(taken) == len(last) or taken[0].fate == "stood" or sides.ours == "pursuer"):
        _capture(teller, by_name, taken, away)
        return
    if sides.ours == "quarry" or not lost:  # players who caught someone are not left empty-handed
        arrive(teller, away, at_leisure=any(leave.reason not in _BY_SPEED for leave in last))
    if lost:
        teller.say("missing", away, lost)
    standing = () if teller.world.all_out("pursuer") else teller.world.running("pursuer")
    hurt = [c for c in (away if sides.ours == "quarry" else standing) if teller.world.people[c.name].facts]
    if hurt and (not teller.world.threads or teller.has_own("aftermath", (hurt[0],))):
        teller.say("aftermath", (hurt[0],))
    if threads.pay_off(teller, by_name) or teller.world.goal:
        teller.say_own("escaped", away)
    else:
        teller.say("escaped", away)


def arrive(teller: Teller, who: Group, at_leisure: bool) -> None:
    """At the goal, by way of whatever is left of the route."""
    world = teller.world
    if world.goal is None:
        return
    if not world.on_the_last_leg and teller.sides.ours == "quarry" and who == world.running("quarry"):
        journey.cross(teller, len(world.library.route) - 1)
    own = world.goal.arrives if teller.sides.ours == "quarry" and not teller.has_own("arrives", who) else None
    if not (own and teller.put(own, who)):
        teller.say("arrives", who, facts=true_facts(at_leisure=at_leisure))


def _capture(teller: Teller, fates: dict[str, Leave], taken: Sequence[Leave], away: Group) -> None:
    sides = teller.sides
    held = sides.group(*(leave.who for leave in taken))
    if not teller.say_own("caught", held):
        teller.say("short" if teller.world.goal else "caught", held)
    if away:
        teller.say("elsewhere", held, away)
    paid = threads.pay_off(teller, fates)
    upright = sides.group(*(leave.who for leave in taken if leave.reason not in _DOWN))
    beat = "struggle" if upright else "both-down" if teller.world.all_out("pursuer") else "helpless"
    if not paid or teller.has_own(beat, upright or held):
        teller.say(beat, upright or held)

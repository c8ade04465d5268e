"""Telling what becomes of each of the quarry, and the story's last words."""

from collections.abc import Sequence
from itertools import groupby

from playaid import files
from playaid.rules.events import Leave
from playaid.story.telling.teller import Teller
from playaid.story.world.sides import Group

_DOWN = ("dropped-out", "downed")  # told as they fall


def tell_fates(teller: Teller, leaves: Sequence[Leave], cover: str | None = None) -> None:
    sides = teller.sides
    for (fate, reason), alike in groupby(leaves, lambda leave: (leave.fate, leave.reason)):
        who = sides.group(*(leave.who for leave in alike))
        if (beat := files.asset("beats.toml")["fates"][fate].get(reason)) == "gives-up":
            teller.say(beat, sides.running("pursuer"), who)
        elif beat:
            teller.say(beat, who, cover=cover)
        sides.out.update(c.name for c in who)


def last_words(teller: Teller, fates: Sequence[Leave], last: Sequence[Leave]) -> None:
    """`last` are the fates that ended the chase. If they differ, the story ends with the players."""
    sides = teller.sides
    away = sides.group(*(leave.who for leave in fates if leave.fate == "escaped"))
    lost = sides.group(*(leave.who for leave in fates if leave.fate != "escaped"))
    taken = [leave for leave in last if leave.fate != "escaped"]
    survivors = sides.group(*(leave.who for leave in last if leave.fate == "escaped"))
    if taken and (not survivors or taken[0].fate == "stood" or sides.ours == "pursuer"):
        _capture(teller, taken, away if not survivors else ())
        return
    for who in survivors if sides.ours == "quarry" else _standing_pursuers(teller):
        if teller.ledger[who.name] and teller.say("aftermath", (who,)):
            break
    if sides.ours == "quarry" or not lost:  # players who caught someone are not left empty-handed
        teller.say("escaped", survivors if sides.ours == "quarry" else away)
    if lost:
        teller.say("missing", away, lost)


def _capture(teller: Teller, taken: Sequence[Leave], gone_before: Group) -> None:
    sides = teller.sides
    held = sides.group(*(leave.who for leave in taken))
    teller.say("caught", held)
    if gone_before:
        teller.say("elsewhere", held, gone_before)
    upright = sides.group(*(leave.who for leave in taken if leave.reason not in _DOWN))
    beat = "struggle" if upright else "both-down" if sides.all_out("pursuer") else "helpless"
    teller.say(beat, upright or held)


def _standing_pursuers(teller: Teller) -> Group:
    return () if teller.sides.all_out("pursuer") else teller.sides.running("pursuer")

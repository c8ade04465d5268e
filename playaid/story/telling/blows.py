"""Telling attacks, in either system."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from playaid import files
from playaid.story.library.beats import true_facts
from playaid.story.telling.teller import Teller

# Worst first, each with its facts.
_HARMS = {"failing": {"failing", "grave"}, "grave": {"grave"}, "bad": set[str](), "slight": {"slight"}}
_HARMS["unhurt"] = set()
_ONE_BY_ONE = 2  # more attacks than this on one side are told together


class Blow(NamedTuple):
    who: str
    target: str
    weapon: str | None
    ranged: bool
    beat: str  # misses, dodged or hits
    fumble: bool = False
    harm: str | None = None  # one of _HARMS
    stays_up: bool = False

    @property
    def facts(self) -> set[str]:
        facts = {"ranged" if self.ranged else "melee"} | true_facts(fumble=self.fumble)
        sort = "gun" if self.ranged else "blade"
        return facts | {sort} if _is(sort, self.weapon) else facts


def harm_of(amount: int, left: int, full: int) -> str:
    """How bad a wound is depends on what it takes, and on what it leaves."""
    if not amount:
        return "unhurt"
    if 4 * left <= full:
        return "failing"
    if 2 * amount >= full:
        return "grave"
    return "slight" if 4 * amount <= full < 2 * left else "bad"


def _is(sort: str, weapon: str | None) -> bool:
    return bool(weapon and re.search(files.asset("weapons.toml")[sort], weapon, re.IGNORECASE))


def tell_blows(teller: Teller, blows: Sequence[Blow]) -> None:
    """One side's attacks."""
    batches: dict[object, list[Blow]] = {}
    for number, blow in enumerate(blows):
        key = number if len(blows) <= _ONE_BY_ONE else (blow.beat, blow.ranged)
        batches.setdefault(key, []).append(blow)
    for batch in batches.values():
        _tell(teller, batch)


def _tell(teller: Teller, blows: list[Blow]) -> None:
    group, first = teller.sides.group, blows[0]
    attackers, facts = group(*(b.who for b in blows)), set.intersection(*(b.facts for b in blows))
    weapon = None
    if len(blows) == 1 and first.weapon and not _is("unarmed", first.weapon):
        weapon = re.sub(r"(?i)^(an?|the|his|her|its|their) ", "", first.weapon)
    teller.say(first.beat, attackers, group(*(b.target for b in blows)), facts, weapon=weapon)
    told: set[str] = set()
    for harm in _HARMS:
        if victims := {b.target for b in blows if b.harm == harm} - told:
            beat = "unhurt" if harm == "unhurt" else "wounded"
            teller.say(beat, group(*victims), attackers, facts | _HARMS[harm])
            told |= victims
            if beat == "wounded":
                teller.hurt(victims)
    if standing := [b.target for b in blows if b.stays_up]:
        teller.say("stays-up", group(*standing), attackers)

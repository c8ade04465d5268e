"""Telling how people do at a hazard, and what that does to the gap."""

from collections.abc import Collection

from playaid import files
from playaid.cast.character import Side, other
from playaid.cast.naming import phrase_of
from playaid.story.grammar import echoes, names
from playaid.story.library.beats import true_facts
from playaid.story.library.texts import Hazard
from playaid.story.telling.teller import Teller
from playaid.story.world.sides import Group, is_many

_PERSON = {"hands", "feet", "voice"}


def tell_outcome(
    teller: Teller, hazard: Hazard | None, who: Group, passed: bool, facts: Collection[str]
) -> None:
    """In the hazard's own words, if it has any that suit their body."""
    beat, keys = ("passes", ["clears"]) if passed else ("fails", ["falters"])
    if _is_a_person(teller, who):
        keys = [beat, *keys] if who[0].side == teller.sides.ours else [*keys, beat]
    # A thing is not named for a third outcome running, nor a third time merely to say "the same again".
    worn = teller.draft.refrain(2, () if passed and "likewise" in facts else ("passes", "fails"))
    if "lucky" not in facts and any(_put(teller, hazard, key, who, worn) for key in keys):
        return
    has_nothing_to_pass = hazard is None or (hazard.own and not hazard.noun)
    if has_nothing_to_pass and not teller.has_own(beat, who, facts):
        teller.say("copes" if passed else "suffers", who, facts={"lucky"}.intersection(facts))
    else:
        teller.say(beat, who, facts=facts, hazard=_name(teller, hazard))


def tell_daring(
    teller: Teller, hazard: Hazard | None, who: Group, way: str, passed: bool, facts: set[str]
) -> None:
    """The attempt and what came of it. A hazard that invites this way has them in one line."""
    is_apt = hazard is not None and way in (hazard.way, "drive") and _is_a_person(teller, who)
    if "lucky" in facts or not (is_apt and _put(teller, hazard, "dared" if passed else "foiled", who)):
        if way != "own":
            teller.say("dares", who, facts={way})
        teller.say("passes" if passed else "fails", who, facts=facts - {"likewise"}, joins=passed)


def tell_cost(teller: Teller, gainer: Side, last_told: Group, passed: bool, steps: int, bold: bool) -> None:
    """The gap, as a result of the outcome just told."""
    world, facts = teller.world, true_facts(much=abs(steps) > 1, bold=bold)
    if teller.say_own("widens" if gainer == "quarry" else "narrows", facts=facts | {"by-hazard"}):
        return
    side = gainer if passed else other(gainer)
    who = last_told if last_told[0].side == side and len(world.running(side)) == 1 else world.acting(side)
    if not passed and last_told[0].side == gainer:
        teller.draft.lead_in = teller.draft.plain_lead_in = files.asset("grammar.toml")["despite"]
    teller.say("buys" if passed else "costs", who, facts=facts, joins=last_told[0].side == side)


def _is_a_person(teller: Teller, who: Group) -> bool:
    return not is_many(who) and teller.sides.body(who) >= _PERSON


def _name(teller: Teller, hazard: Hazard | None) -> str | None:
    """Once in a paragraph is enough."""
    name = names.referring_to(hazard.noun) if hazard and hazard.noun else None
    return None if name and name.lower().removeprefix("the ") in teller.draft.text.lower() else name


def _put(
    teller: Teller, hazard: Hazard | None, key: str, who: Group, worn: frozenset[str] = frozenset()
) -> bool:
    sides, side = teller.sides, who[0].side
    if hazard is None or (line := hazard.outcomes.get(key)) is None:
        return False
    able = (
        sides.drives[side] and teller.world.driver(side) in who if hazard.road else "feet" in sides.body(who)
    )
    if "their} car" in line.text and phrase_of(who[0].name).is_a("vehicles"):
        return False  # "the sedan's car"
    if not line.own and worn & echoes.words(line.text):
        return False
    is_fresh = not teller.memory.is_used(line.id) if line.own else not teller.memory.is_stale(line.id)
    return able and is_fresh and teller.put(line, who, hazard=names.in_a_sentence(hazard.spoken))

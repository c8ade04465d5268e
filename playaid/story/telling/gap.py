"""Telling a change in the gap that came of running, with its cause."""

from playaid.story.library.texts import Place
from playaid.story.telling.teller import Teller
from playaid.story.world.sides import Group


def set_gap(teller: Teller, runners: Group, gap: str) -> bool:
    """Whether they are back at a brink that they have been at before."""
    people = [teller.world.people[c.name] for c in runners]
    again = gap != "middling" and all(gap in person.brinks and person.gap != gap for person in people)
    for who, person in zip(runners, people, strict=True):
        teller.people([who.name], gap=gap, brinks=person.brinks | {gap})
    return again


def tell_gap(teller: Teller, beat: str, facts: set[str], place: Place | None, runners: Group = ()) -> None:
    """`beat` is widens or narrows. The best cause is an earlier injury, and then the place just reached."""
    sides, world = teller.sides, teller.world
    line = place.gaps.get(beat) if place and runners in ((), world.running("quarry")) else None
    if sides.on_road:
        suits = all(sides.drives.values())
    else:
        suits = sides.body(world.running("quarry")) >= {"hands", "feet"} and "feet" in sides.body(
            world.running("pursuer")
        )
    has_own = teller.has_own(beat, runners, facts)
    if "effort" in facts and "lucky" not in facts and not has_own and _hampered(teller, beat, runners):
        return
    if line and suits and not has_own:
        is_fresh = line.own or not teller.memory.is_stale(line.id)
        # A kind's voice is worth hearing too.
        if is_fresh and teller.chooser.chance(65 if sides.kind_of(world.running(sides.theirs)) else 90):
            teller.put(line)
            return
    # The terrain's general lines might not be true of the place just described, or of a side on foot.
    teller.say(beat, runners, facts=facts, local=has_own or not (line or sides.one_side_walks))


def _hampered(teller: Teller, beat: str, runners: Group) -> bool:
    world, ours = teller.world, teller.sides.ours
    if (beat == "narrows") != (ours == "quarry"):
        return False
    for who in runners if runners and ours == "quarry" else world.acting(ours):
        person = world.people[who.name]
        is_due = person.facts and not person.recalled and who.name not in teller.draft.names
        if is_due and len(runners) < 2 and teller.say("hampered", (who,)):
            teller.people([who.name], recalled=1)
            teller.mark("callback")
            return True
    return False

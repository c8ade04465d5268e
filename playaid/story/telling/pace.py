"""What a paragraph has room for besides its events: a thread, the goal, a glimpse, an injury, the weather."""

from collections.abc import Collection

from playaid.story.library.beats import STAGES
from playaid.story.telling import journey, threads
from playaid.story.telling.teller import Teller

_GLIMPSED, _SEEN = STAGES.index("glimpsed"), STAGES.index("seen")
_EARLY, _LATE = 2, 6  # paragraphs
_BRIEF, _FULL = 2, 4  # sentences


def begin_round(teller: Teller, number: int) -> None:
    world = teller.world
    when = {"early"} if number <= _EARLY else {"late"} if world.paragraph > _LATE else set()
    teller.change(round=number, scene=world.scene - {"early", "late"} | when)


def meet(teller: Teller) -> None:
    """They have been within reach of each other, so the stranger is more than a sound."""
    teller.change(stage=max(teller.world.stage, _GLIMPSED))


def round_off(teller: Teller, steps: int, harmed: Collection[str] = (), may_fork: bool = True) -> None:
    """One more sentence at most, but for the user's own. `steps` is how the round went for the quarry."""
    world, length = teller.world, len(teller.draft)
    gap = world.gap_of(world.running("quarry"))
    ours = steps if teller.sides.ours == "quarry" else -steps
    went = "success" if ours > 0 else "failure" if ours < 0 else "lull"
    if ours < 0 and gap == ("close" if teller.sides.ours == "quarry" else "far"):
        went = "brink"
    told = journey.look_to_the_goal(teller, steps) or (
        gap == "close" and world.stage < _SEEN and glimpse(teller)
    )
    is_first = not any(opened.turn for opened in world.threads)
    if not told and length <= _FULL and (world.since("thread") > 1 or (is_first and length <= _BRIEF)):
        told = threads.turn(teller, went)
    if not told and length < _FULL and gap != "close":
        _flourish(teller, length, harmed, may_fork)
    if not teller.world.where.fork:  # which must be the paragraph's last word
        teller.say_own("atmosphere")


def _flourish(teller: Teller, length: int, harmed: Collection[str], may_fork: bool) -> bool:
    if teller.world.stage < _GLIMPSED and teller.world.since("glimpse") > 1 and glimpse(teller):
        return True
    if (may_fork and journey.offer_fork(teller)) or _callback(teller, harmed):
        return True
    if length > _BRIEF:
        return False
    place = teller.world.where.place
    if teller.world.since("atmosphere") > 3 and teller.say("atmosphere", local=not (place and place.facts)):
        teller.mark("atmosphere")
        return True
    return teller.world.since("glimpse") > 2 and glimpse(teller)


def glimpse(teller: Teller) -> bool:
    """A little more of the stranger than last time, if they are near enough."""
    world = teller.world
    gap, stage = world.gap_of(world.running("quarry")), world.stage
    if gap == "far" and stage:
        return False
    if gap == "close":
        stage = min(stage + 1, _SEEN)
    elif gap != "far" and world.paragraph:
        stage = max(stage, _GLIMPSED)
    if stage == _SEEN and gap != "close":
        return False
    teller.change(stage=stage)
    teller.mark("glimpse")
    return teller.say("glimpse") is not None


def _callback(teller: Teller, harmed: Collection[str]) -> bool:
    world = teller.world
    for who in sorted(world.running(teller.sides.ours), key=lambda c: world.people[c.name].recalled):
        person = world.people[who.name]
        is_due = (
            world.since("callback") > 1 and who.name not in harmed and person.recalled < len(person.facts)
        )
        if is_due and teller.say("callback", (who,)):
            teller.people([who.name], recalled=person.recalled + 1)
            teller.mark("callback")
            return True
    return False

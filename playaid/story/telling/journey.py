"""The spine of a story: from place to place and terrain to terrain, towards the goal."""

import re

from playaid import files
from playaid.cast.naming import phrase_of
from playaid.story.grammar import echoes, names, typed
from playaid.story.library.beats import true_facts
from playaid.story.library.texts import Hazard, Line, Place
from playaid.story.telling.paragraph import is_a_standing_state
from playaid.story.telling.teller import Teller
from playaid.story.world import route
from playaid.story.world.state import Landmark, Whereabouts

_STOPS = {"lead": 7, "streak": 4}  # the paragraphs of a usual chase, which its terrains share
_STALLED = 3  # paragraphs in sight of the goal, after which the way to it must have been blocked
_BETWEEN_FORKS = 4


def move_on(teller: Teller) -> Place | None:
    """To the next place, by way of the last thing passed."""
    crossed, taken = cross_if_due(teller), teller.world.where.fork
    if crossed and not teller.world.terrain.zones:  # the crossing is scenery enough for one paragraph
        teller.move(stops=1)
        return None
    place = taken[0] if taken and not crossed else route.next_place(teller.world, teller.chooser)
    if place is None:
        return None
    is_own = place.text is None or place.text.own
    if teller.memory.is_stale(place.id) and not (is_own or crossed or taken) and teller.world.where.trail:
        teller.move(stops=teller.world.where.stops + 1)
        return None  # a series has seen them all lately, and a repeat is worse than staying put
    if not (crossed or taken or teller.draft):
        lead_in(teller, place.text)
    zone, was_indoors = teller.world.zone_name, "indoors" in teller.world.surroundings
    is_stale = enter(teller, place)
    if zone not in ("", teller.world.zone_name):
        teller.say("crosses", facts=true_facts(from_indoors=was_indoors))
    describe(teller, _as_offered(place) if taken else place, is_stale)
    return place


def _as_offered(place: Place) -> Place:
    """A fork has named it, so its text must not introduce it again. The user's stands as it was typed."""
    if place.text is None or place.text.own:
        return place
    pieces = (names.already_named(p, place.name) if type(p) is str else p for p in place.text.pieces)
    return place._replace(text=place.text._replace(pieces=tuple(pieces)))


def enter(teller: Teller, place: Place) -> bool:
    """Whether it has been described lately."""
    is_stale = teller.memory.is_stale(place.id)
    world, landmark = teller.world, Landmark(place.name, place.past)
    trail = (*world.where.trail[-8:], place.zone or world.zone_name)
    teller.move(place=place, trail=trail, stops=world.where.stops + 1, landmark=landmark, fork=())
    teller.memory.note(place.id)
    return is_stale


def describe(teller: Teller, place: Place, is_stale: bool) -> None:
    if not (place.text and (place.text.own or not is_stale) and teller.put(place.text)):
        teller.say("arrive")


def lead_in(teller: Teller, line: Line | None) -> None:
    landmark = teller.world.where.landmark
    if landmark and (line is None or not line.own):
        teller.draft.lead_in = landmark.past or teller.phrase("link", last=landmark.name)
        if line and is_a_standing_state(line):  # it does not begin "as the noise fades"
            teller.draft.lead_in = re.sub(r"^As ", "Where ", teller.draft.lead_in)
        plain = files.asset("grammar.toml")["plain-lead-ins"]
        teller.draft.plain_lead_in = plain[teller.world.paragraph % len(plain)]
        if teller.world.refrain & echoes.words(teller.draft.lead_in) and not landmark.own:
            teller.draft.lead_in = teller.draft.plain_lead_in


def lead_up_to(teller: Teller, line: Line | None) -> None:
    """The same in the middle of a paragraph, where nothing has been left behind."""
    is_deed = line is None or (bool(line.roles) and not is_a_standing_state(line))
    teller.draft.lead_in = teller.phrase("first", true_facts(doing=is_deed))


def cross_if_due(teller: Teller, briefly: bool = False) -> bool:
    world, scenario = teller.world, teller.sides.scenario
    share = max(2, round((_STOPS[scenario.system] + 1) / len(world.library.route)))
    if world.on_the_last_leg or world.where.stops < share or world.where.fork:
        return False
    lead_in(teller, None)
    if teller.draft.lead_in.startswith("Out "):  # the leaving would be told twice
        teller.draft.lead_in = teller.draft.plain_lead_in
    if not teller.draft.lead_in or teller.has_own("leave") or not briefly:
        teller.say("leave")
    cross(teller, world.where.leg + 1)
    teller.draft.lead_in = ""
    return True


def cross(teller: Teller, leg: int) -> None:
    teller.change(where=Whereabouts(leg), cover=None)
    teller.say("enter")


def meet_hazard(teller: Teller, big: bool, way: str | None, given: Hazard | None = None) -> Hazard | None:
    """Bring in the hazard that is given, or else the next that the route has."""
    if teller.world.where.fork:
        move_on(teller)
    elif cross_if_due(teller, briefly=True) and teller.world.terrain.zones:
        move_on(teller)  # its hazards lie in its zones
    hazard = given or route.next_hazard(teller.world, teller.chooser, big, way)
    text, noun = (hazard.text, hazard.noun) if hazard else (None, None)
    if hazard and not hazard.own and teller.memory.is_stale(hazard.id):
        text = None  # its name will do
    if text and teller.draft:
        lead_up_to(teller, text)
    elif text:
        lead_in(teller, text)
    if not (text and teller.put(text)):
        words = hazard and (
            noun or (typed.after_a_colon if hazard.own else names.in_a_sentence)(hazard.spoken)
        )
        teller.say("trouble", facts=true_facts(big=big, noun=bool(noun)), hazard=words)
    teller.move(landmark=None)
    if hazard:
        teller.memory.note(hazard.id)
        was_named = not text or phrase_of(hazard.spoken).noun.rpartition(" ")[2][:-1] in text.text.lower()
        landmark = Landmark(names.referring_to(noun or hazard.spoken), hazard.past, hazard.own)
        is_known = hazard.past or (was_named and (noun or not hazard.own))
        teller.move(landmark=landmark if is_known else None, stops=teller.world.where.stops + 1)
    return hazard


def offer_fork(teller: Teller) -> bool:
    """Two ways on. The first is taken, unless a person says otherwise."""
    world, chooser = teller.world, teller.chooser
    is_due = world.since("fork") >= (_BETWEEN_FORKS if "fork" in world.last else 2) and not world.goal_is_near
    if (
        not is_due
        or teller.sides.ours != "quarry"
        or "one-way" in world.surroundings
        or world.where.fork
        or (not world.on_the_last_leg and world.where.stops > 1)
    ):
        return False
    one = route.next_place(world, chooser)
    another = one and route.next_place(world, chooser, but=one)
    if not (one and another):
        return False
    first, second = (one, another) if chooser.chance(50) else (another, one)
    teller.say("fork", one=first.name, another=second.name)
    teller.move(fork=(one, another))
    teller.mark("fork")
    return True


def look_to_the_goal(teller: Teller, steps: int) -> bool:
    """It comes in sight when the quarry is all but clear, and is lost again if that comes to nothing."""
    world = teller.world
    if not (world.goal and world.on_the_last_leg):
        return False
    gap = world.gap_of(world.running("quarry"))
    if world.goal_is_near:
        beat = "turned-back" if world.since("goal") >= (_STALLED if gap == "far" else 2) else None
    else:
        beat = (
            "nearing"
            if gap == "far" and steps > 0 and world.since("goal") >= (_STALLED if "goal" in world.last else 2)
            else None
        )
    if beat is None:
        return False
    teller.say(beat)
    teller.change(goal_is_near=beat == "nearing")
    teller.mark("goal")
    return True

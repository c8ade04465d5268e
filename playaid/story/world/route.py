"""What lies ahead on the route: places, hazards, things to hand, and somewhere to make for."""

from playaid.rules.lead import WAYS
from playaid.story.library.texts import Hazard, Needs, Place, Refuge
from playaid.story.telling.memory import Chooser
from playaid.story.world.state import World

_STAY = 2  # places in a zone before the chase would rather leave it
_OWN_FACTS = frozenset({"foot", "road"})


def next_place(world: World, chooser: Chooser, but: Place | None = None) -> Place | None:
    """One that can be reached from here, and that this chase has not been to."""
    here, trail = world.zone_name, world.where.trail
    leaving = trail[-_STAY:] == (here,) * _STAY

    def weight(place: Place) -> int:
        if place.zone in (here, None):
            return (1 if leaving else 12) * _aptness(place.needs)
        return (1 if place.zone in trail else 6 if leaving else 2) * _aptness(place.needs)

    reach, is_used, scene = {here, None, *world.zone.exits}, chooser.memory.is_used, world.scene
    if not here:  # a route comes into a setting from outside, if it has one
        zones = world.terrain.zones
        outside = {name for name in zones if "outdoors" in zones[name].facts and world.where.leg}
        # Nor does it start in a zone that has to be led into.
        ways_in = (block for block in world.terrain.lines["crosses"] if "from-indoors" not in block.when)
        inner = {name for block in ways_in for name in block.zones}
        reach = {None, *((outside or set(zones)) - inner or outside or zones)}
    near = [
        place
        for place in world.terrain.places_for(world.sides.on_road)
        if place.zone in reach and place is not but and not is_used(place.id) and place.needs.met_by(scene)
    ]
    return chooser.freshest_of(near, weight)


def own_hazard(world: World, chooser: Chooser, big: bool, way: str | None) -> Hazard | None:
    """The next of the user's that has not been met: the scenario's in their order, and then the setting's."""
    typed = world.library.next_typed(lambda hazard: chooser.memory.is_used(hazard.id), way)
    if not world.terrain.has_own_hazards:
        return typed
    own = [h for h in _at_hand(world, big) if h.own and not chooser.memory.is_used(h.id)]
    return typed or _freshest(chooser, [h for h in own if way not in WAYS or h.way in (way, None)])


def next_hazard(world: World, chooser: Chooser, big: bool, way: str | None) -> Hazard | None:
    """A repeat is worse than a hazard of the wrong size, and that is worse than one for another way."""
    if own := own_hazard(world, chooser, big, way):
        return own
    sizes = [big, False] if big else [False]
    for suiting in (way if way in WAYS else None, None):
        for size in sizes:
            fresh = [h for h in _at_hand(world, size) if not chooser.memory.is_used(h.id)]
            if apt := [h for h in fresh if h.way in (suiting, None)] if suiting else fresh:
                return _freshest(chooser, apt)
    return None


def _at_hand(world: World, big: bool) -> list[Hazard]:
    hazards, facts = world.terrain.hazards_in(world.zone_name, world.sides.on_road, big), world.surroundings
    return [hazard for hazard in hazards if hazard.needs.met_by(facts)]


def _freshest(chooser: Chooser, hazards: list[Hazard]) -> Hazard | None:
    def weight(hazard: Hazard) -> int:
        return (6 if len(hazard.zones) == 1 else 2 if hazard.zones else 1) * _aptness(hazard.needs)

    return chooser.freshest_of(hazards, weight)


def _aptness(needs: Needs) -> int:
    """What was written for this hour, era or weather is worth more than what would do for any."""
    return 3 if needs.when - _OWN_FACTS else 1


def prop(world: World, chooser: Chooser, sort: str) -> str | None:
    """One of the `covers` or `barricades` to be had here."""
    props = dict.fromkeys(getattr(world.zone, sort) + getattr(world.terrain.anywhere, sort))
    chosen: str | None = chooser.freshest([(name, 1, name) for name in props])
    if chosen:
        chooser.memory.note(chosen)
    return chosen


def refuge(world: World, chooser: Chooser, typed: str | None) -> Refuge | None:
    """The user's goal, or one of the last terrain's."""
    if typed:
        return Refuge(typed, Needs(), None, "")
    refuges = [r for r in world.library.route[-1].refuges if r.needs.met_by(world.scene)]
    # A record remembers lines, so a refuge that was reached last time is known by its own.
    unreached = [r for r in refuges if not (r.arrives and chooser.memory.is_stale(r.arrives.id))]
    if chosen := chooser.freshest([(r.name, _aptness(r.needs), r) for r in unreached or refuges]):
        chooser.memory.note(chosen.name)
    return chosen

"""The way that a chase goes through a setting, and the hazards that lie on it."""

from playaid.rules.lead import WAYS
from playaid.story.library.texts import Hazard, Place, Setting, Zone
from playaid.story.telling.memory import Chooser

_STAY = 2  # places in a zone before the chase would rather leave it


class Route:
    def __init__(self, setting: Setting, road: bool, chooser: Chooser) -> None:
        self.setting, self.road, self.chooser = setting, road, chooser
        self.places = [place for place in setting.places if place.road == road]
        self.place: Place | None = None
        self.trail: list[str] = []  # the zone of each place so far

    @property
    def zone_name(self) -> str:
        return self.trail[-1] if self.trail else ""

    @property
    def zone(self) -> Zone:
        return self.setting.zones.get(self.zone_name, self.setting.anywhere)

    def onward(self, zones: frozenset[str] = frozenset()) -> Place | None:
        """A place that can be reached from here; in one of `zones`, if any are given."""
        here = self.zone_name
        leaving = self.trail[-_STAY:] == [here] * _STAY

        def weight(place: Place) -> int:
            if place.zone in (here, None):
                return 1 if leaving else 12
            return 1 if place.zone in self.trail else 6 if leaving else 2

        near = [
            place
            for place in self.places
            if place is not self.place
            and (not here or place.zone in (here, None, *self.zone.exits))
            and (not zones or place.zone in zones)
        ]
        return self.chooser.freshest([(place.id, weight(place), place) for place in near])

    def enter(self, place: Place) -> None:
        self.place = place
        self.trail.append(place.zone or self.zone_name)
        self.chooser.memory.note(place.id)

    def hazard(self, big: bool, may_move: bool, way: str | None = None) -> tuple[Hazard | None, Place | None]:
        """The next hazard, and where to go first if it lies through an exit."""
        hazards, memory = self.setting.hazards_for(self.road, big), self.chooser.memory
        if way in WAYS:
            hazards = [h for h in hazards if h.way in (way, None)]
        hazard = self._freshest([h for h in hazards if not h.zones or self.zone_name in h.zones])
        place = None
        if may_move and (hazard is None or memory.is_stale(hazard.id)):
            beyond = self._freshest([h for h in hazards if not h.zones.isdisjoint(self.zone.exits)])
            if beyond and not memory.is_stale(beyond.id) and (place := self.onward(beyond.zones)):
                hazard = beyond
        return hazard, place

    def prop(self, sort: str) -> str | None:
        """One of the `covers` or `barricades` to be had here."""
        props = dict.fromkeys(getattr(self.zone, sort) + getattr(self.setting.anywhere, sort))
        prop: str | None = self.chooser.freshest([(prop, 1, prop) for prop in props])
        if prop:
            self.chooser.memory.note(prop)
        return prop

    def _freshest(self, hazards: list[Hazard]) -> Hazard | None:
        def weight(hazard: Hazard) -> int:
            local = 6 if len(hazard.zones) == 1 else 2 if hazard.zones else 1
            return local * (1 if hazard.id in self.setting.inherited else 20)

        return self.chooser.freshest([(hazard.id, weight(hazard), hazard) for hazard in hazards])

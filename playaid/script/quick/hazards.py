"""A hazard for each row of a page."""

from playaid.oracle.dice import draw
from playaid.rules.lead import WAYS
from playaid.story.grammar.names import capitalised
from playaid.story.library.index import Library
from playaid.story.library.texts import Hazard

_ROUNDS_A_TERRAIN = 3
_SHUFFLE = 10**9


class Hazards:
    """The user's own come first, in their order. Then the route's, and none twice while another is left."""

    def __init__(self, library: Library, road: bool, seed: str) -> None:
        self._seed, self._library = seed, library
        self._lists = {big: library.hazards(road, big) for big in (False, True)}
        self._met: list[str] = []
        self._zones: frozenset[str] = frozenset()

    def next(self, number: int, big: bool = False, way: str | None = None) -> str | None:
        hazard = self._library.next_typed(lambda hazard: _name(hazard) in self._met, way)
        hazard = hazard or self._best(number, big, way if way in WAYS else None)
        if hazard is None:
            return None
        self._met.append(_name(hazard))
        self._zones = hazard.zones or self._zones
        return _name(hazard)

    def _best(self, number: int, big: bool, way: str | None) -> Hazard | None:
        at_hand = []
        for size in {big, False}:
            own, *terrains = self._lists[size]
            at_hand += own + terrains[min((number - 1) // _ROUNDS_A_TERRAIN, len(terrains) - 1)]

        def drawbacks(hazard: Hazard) -> tuple[int, ...]:
            return (
                self._met.count(_name(hazard)),
                not hazard.own,
                hazard.big != big,
                way is not None and hazard.way not in (way, None),
                bool(hazard.zones) and hazard.zones.isdisjoint(self._zones),  # keep to one part of the place
                draw(self._seed, f"quick/{hazard.id}", _SHUFFLE),
            )

        return min(at_hand, key=drawbacks, default=None)


def _name(hazard: Hazard) -> str:
    return capitalised(hazard.name.rstrip("."))

"""Where a story is, and at what hour, worked out from what it prints."""

from playaid import files
from tests.story.labels import data_of, id_of, route_of

SHELTER = {"indoors", "outdoors", "underground"}
OF_A_SPOT = {*SHELTER, "crowd", "water"}
OF_THE_SCENE = {"day", "dusk", "night", "dim", "gaslight", "1920s", "modern", "bygone", "electric"}
OF_THE_SCENE |= {"clear", "rain", "fog", "snow", "heat"}


def _implied(facts):
    implies = files.asset("scene.toml")["implies"]
    return {*facts, *(more for fact in facts for more in implies.get(fact, ()))}


class Whereabouts:
    def __init__(self, scenario):
        self.names = route_of(scenario)
        self.route = [data_of("settings", name) for name in self.names]
        stated = (
            next(filter(None, (s.get(key) for s in (scenario, *self.route))), None)
            for key in ("hour", "era", "weather")
        )
        self.scene = _implied(set(filter(None, stated)))
        self.leg, self.places = 0, [{}]

    @property
    def facts(self):
        """Those of the scene, and of any place that the last line of travel may have meant."""
        return self.scene.union(*map(self._facts_at, self.places))

    def _facts_at(self, place):
        terrain = self.route[self.leg]
        zones = terrain.get("zones", {})
        within = [
            zones[name] for name in (place.get("zones") or [place.get("zone")]) if name
        ] or zones.values()
        facts = set(terrain.get("facts", ()))
        for nearer in (
            {fact for zone in within for fact in zone.get("facts", ())},
            set(place.get("facts", ())),
        ):
            facts = (facts - SHELTER if nearer & SHELTER else facts) | nearer
        return _implied(facts)

    def follow(self, label, printed):
        """Take in one line of the passage that is printed."""
        if label.beat in ("enter", "arrives") and label.source in self.names[self.leg :]:
            self.leg, self.places = self.names.index(label.source, self.leg), [{}]
        elif label.beat == "trouble" and {} not in self.places:
            self.places = [*self.places, {}]  # it may lie beyond the last place
        elif label.beat == "arrive":
            places, key = self.route[self.leg].get("places", ()), id_of("arrive", label.text)
            described = [
                p
                for p in places
                if p.get("text", "")[:9] == label.text[:9] and id_of("arrive", p["text"]) == key
            ]
            named = (p for p in places if any(p.get(k, "\0").lower() in printed for k in ("name", "here")))
            self.places = described or list(named) or [{}]

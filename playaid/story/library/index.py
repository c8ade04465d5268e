"""All the text that a scenario can draw on."""

from collections.abc import Callable
from functools import lru_cache

from playaid import files
from playaid.cast.naming import phrase_of
from playaid.rules.lead import WAYS
from playaid.scenario.model import CONDITIONS, Scenario
from playaid.story.library.reader import read_kind, read_setting, typed_hazard
from playaid.story.library.texts import Facts, Hazard


class Library:
    """A scenario's settings and kinds, read once for a whole series."""

    def __init__(self, scenario: Scenario, with_kinds: bool = True) -> None:
        kinds = dict.fromkeys(c.kind for c in scenario.cast if with_kinds)
        self.kinds = {name: read_kind(name) for name in kinds if name}
        settings = {name: read_setting(name) for name in dict.fromkeys(scenario.route)}
        self.route = [settings[name] for name in scenario.route]
        self.has_own_lines = not (
            settings.keys() <= files.built_in("settings").keys()
            and self.kinds.keys() <= files.built_in("pursuers").keys()
        )
        self.own_hazards = list(map(typed_hazard, scenario.hazards))
        typed = " / ".join(filter(None, (scenario.goal, *scenario.hazards))).lower()
        for setting in settings.values() if typed else ():  # the user's luggage van is the only one
            setting.places = [
                p for p in setting.places if not p.text or p.text.own or phrase_of(p.name).noun not in typed
            ]
        cast = {
            phrase.noun
            for c in scenario.cast
            if (phrase := phrase_of(c.name)).is_a("people") or phrase.noun.endswith("man")
        }
        for setting in settings.values() if cast else ():  # and so is their foreman
            setting.hazards = [h for h in setting.hazards if h.own or phrase_of(h.name).noun not in cast]
        # What the scenario leaves open, the first setting that says anything supplies.
        self.conditions: dict[str, str] = {}
        for setting in reversed(self.route):
            self.conditions |= setting.conditions
        self.conditions |= {key: word for key in CONDITIONS if (word := getattr(scenario, key))}
        self.scene = implied(frozenset(self.conditions.values()))

    def next_typed(self, is_met: Callable[[Hazard], bool], way: str | None) -> Hazard | None:
        """In their order, but that one which names a bold way waits for it while there is another."""
        unmet = (hazard for hazard in self.own_hazards if not is_met(hazard))
        if way not in WAYS:
            return next(unmet, None)
        return min(unmet, key=lambda hazard: (hazard.way != way, hazard.way is not None), default=None)

    def hazards(self, road: bool, big: bool) -> list[list[Hazard]]:
        """Those that suit the scene, for tables and cards: first the user's own, then each setting's."""
        lists = [setting.hazards_for(road, big) for setting in self.route]
        unique = list({hazard.id: hazard for hazards in lists for hazard in hazards}.values())
        own = ([] if big else self.own_hazards) + [hazard for hazard in unique if hazard.own]
        of_the_scene = implied(frozenset(word for known in CONDITIONS.values() for word in known))

        def suits(hazard: Hazard) -> bool:
            when, unless = hazard.needs
            return not hazard.own and when & of_the_scene <= self.scene and unless.isdisjoint(self.scene)

        distinct = {id(setting): hazards for setting, hazards in zip(self.route, lists, strict=True)}
        return [own, *(list(filter(suits, hazards)) for hazards in distinct.values())]


@lru_cache(maxsize=256)
def implied(facts: Facts) -> Facts:
    implies = files.asset("scene.toml")["implies"]
    return facts.union(*(implies.get(fact, ()) for fact in facts))

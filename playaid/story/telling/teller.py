"""Telling one beat: working out the facts, choosing a line that they allow, and keeping the ledger."""

from collections.abc import Iterable, Mapping

from playaid.cast.character import other
from playaid.scenario.model import Scenario
from playaid.story.grammar.voice import Voice
from playaid.story.library.beats import BEATS, HURTS, STAGES
from playaid.story.library.index import Library
from playaid.story.library.texts import Line
from playaid.story.passage import Passage, PassageKind, Told
from playaid.story.telling.choosing import OWN_VOICE, Moment, choose
from playaid.story.telling.memory import Chooser, Memory
from playaid.story.world.route import Route
from playaid.story.world.sides import Group, Sides, is_many

_SCENERY = ("title", "opening", "caught", "trouble")  # beats whose lines need not be about anybody


class Teller:
    def __init__(self, scenario: Scenario, library: Library, seed: str, memory: Memory) -> None:
        self.sides = sides = Sides(scenario, library)
        self.memory, self.chooser = memory, Chooser(seed, memory)
        self.route = Route(library.setting, sides.on_road, self.chooser)
        self.voice = Voice(sides, self.chooser)
        self.library = library

        self.scene = {"players-flee" if sides.ours == "quarry" else "players-chase"}
        self.scene.add("road" if sides.on_road else "foot")
        self.scene |= {"we-drive"} if sides.drives[sides.ours] else set()
        self.scene |= {"they-drive"} if sides.drives[sides.theirs] else set()
        self.stage = 0  # in STAGES
        self.gap = dict.fromkeys((c.name for c in scenario.quarry), "middling")
        self.ledger: dict[str, set[str]] = {c.name: set() for c in scenario.cast}
        self.unpaid: set[str] = set()
        self._sentences: list[str] = []
        self._told: list[Told] = []

    def say(
        self,
        beat: str,
        who: Group = (),
        against: Group = (),
        facts: Iterable[str] = (),
        *,
        flourish: bool | None = None,
        **values: str | None,
    ) -> Line | None:
        """Tell a beat. In a beat of both sides, `who` may narrow the runners to some of them."""
        roles, given = self._roles(beat, who, against), self._values(values)
        line = self._choose(beat, roles, self._facts(roles).union(facts), given)
        optional = BEATS[beat].flourish if flourish is None else flourish
        if line is None or (optional and self.memory.is_stale(line.id)):
            return None
        self._put(line, roles, given)
        return line

    def put(self, line: Line, who: Group = (), **values: str | None) -> bool:
        """Tell a line that belongs to a place or a hazard, if it can be told."""
        given = self._values(values)
        if not line.values <= given.keys() or (line.roles and not self.sides.has_people):
            return False
        self._put(line, self._roles(line.beat, who, ()), given)
        return True

    def take(self) -> tuple[str, tuple[Told, ...]]:
        """All that has been said since the last paragraph."""
        said = " ".join(self._sentences), tuple(self._told)
        self._sentences, self._told = [], []
        self.voice.new_paragraph()
        return said

    def aside(self) -> str:
        """The last line, taken out of the paragraph but still on its record."""
        self.voice.new_paragraph()
        return self._sentences.pop()

    def paragraph(self, rounds: Iterable[int] = (), kind: PassageKind = "chase") -> list[Passage]:
        text, lines = self.take()
        return [Passage(text, tuple(rounds), kind, lines)] if text else []

    @property
    def length(self) -> int:
        """Of the paragraph so far, in lines."""
        return len(self._told)

    def gap_of(self, runners: Group) -> str | None:
        gaps = {self.gap[c.name] for c in runners}
        return gaps.pop() if len(gaps) == 1 else None

    def _roles(self, beat: str, who: Group, against: Group) -> dict[str, Group]:
        sides = self.sides
        running = {side: sides.running(side) for side in ("quarry", "pursuer")}
        if BEATS[beat].of_sides:
            running["quarry"] = who or running["quarry"]
            who, against = running[sides.theirs], running[sides.ours]
        else:
            against = against or running[other(who[0].side)]
            if who[0].side != against[0].side:
                running = {who[0].side: who, against[0].side: against}
        roles = {"who": who, "other": against, "runner": running["quarry"], "pursuer": running["pursuer"]}
        return roles | {"players": running[sides.ours], "stranger": running[sides.theirs]}

    def _values(self, values: Mapping[str, str | None]) -> dict[str, str]:
        place = self.route.place
        where = {"place": place.name, "here": place.here} if place else {}
        return where | {name: value for name, value in values.items() if value}

    def _facts(self, roles: dict[str, Group]) -> set[str]:
        sides, who = self.sides, roles["who"]
        side = who[0].side
        facts = self.scene | self.route.zone.facts | sides.body(who + roles["other"])
        facts.update(f"{role}-{'many' if is_many(group) else 'one'}" for role, group in roles.items())
        facts.update(set.intersection(*(self.ledger[c.name] for c in who)))
        facts.add("many" if is_many(who) else "one")
        facts.add("ours" if side == sides.ours else "theirs")
        facts.add("flees" if side == "quarry" else "chases")
        facts.add(STAGES[self.stage])
        if sides.drives[side]:
            facts.add("driving")
        if gap := self.gap_of(roles["runner"]):
            facts.add(gap)
        return facts

    def _choose(
        self, beat: str, roles: dict[str, Group], facts: set[str], values: Mapping[str, str]
    ) -> Line | None:
        sides, library, who = self.sides, self.library, roles["who"]
        own = library.kind_lines[str(who[0].kind)][beat] if sides.kind_of(who) else []
        shared = [] if own and beat == "glimpse" else library.shared_lines[beat]
        sources = [(own, OWN_VOICE), (library.setting_lines[beat], OWN_VOICE), (shared, 1)]
        if not sides.has_people:  # and so only lines that name nobody are safe
            scenery = library.setting_lines[beat]
            nameless = [b._replace(lines=tuple(n for n in b.lines if not n.roles)) for b in scenery]
            sources = [(own if beat == "glimpse" else nameless if beat in _SCENERY else [], 1)]

        must_name = {"hazard"} if beat == "trouble" and "hazard" in values else set()
        subject = roles["runner"] if BEATS[beat].of_sides else who
        is_some = subject != sides.running(subject[0].side)  # and a line must say which
        if is_some and beat not in ("caught", "escaped"):
            must_name = {role for role, group in roles.items() if group == subject}
        parties = {role for role, group in roles.items() if len(group) > 1}
        moment = Moment(facts, self.route.zone_name, values, self.unpaid, must_name, parties)
        if chosen := choose(self.chooser, moment, sources, library.plain_lines[beat]):
            self.unpaid -= chosen[1].when
        return chosen[0] if chosen else None

    def _put(self, line: Line, roles: dict[str, Group], values: Mapping[str, str]) -> None:
        who = roles["who"]
        self._sentences.append(self.voice.render(line.pieces, roles, values))
        self._told.append(Told(line.id, *(tuple(c.name for c in roles[r]) for r in ("who", "other"))))
        self.memory.note(line.id)
        self.unpaid |= line.sets
        if "who" in line.roles or line.sets & HURTS:
            for c in who:
                self.ledger[c.name] |= line.sets
        else:
            self.scene |= line.sets

"""Telling one beat: choosing a line that the world allows, and folding what it says into the world."""

from collections.abc import Iterable, Mapping
from copy import copy
from typing import Any

from msgspec.structs import replace

from playaid.cast.character import SIDES, other
from playaid.scenario.model import Scenario
from playaid.story.grammar import echoes
from playaid.story.grammar.voice import Voice
from playaid.story.library.beats import BEATS, HURTS
from playaid.story.library.index import Library
from playaid.story.library.lines import plain_lines, shared_blocks
from playaid.story.library.texts import Block, Line
from playaid.story.passage import Passage, PassageKind, Told
from playaid.story.telling.choosing import OWN_VOICE, Moment, choose, has_unused
from playaid.story.telling.memory import Chooser, Memory
from playaid.story.telling.paragraph import Paragraph
from playaid.story.world.sides import Group, Sides
from playaid.story.world.state import World

_SCENERY = ("title", "opening", "caught", "trouble")  # beats whose lines need not be about anybody
_ALL_ABOARD = ("start", "sequel", "goal", "arrives", "short", "escaped", "caught", "struggle", "helpless")
_NEED_NO_NAME = ("caught", "escaped", "costs", "buys", "pauses")
_REFRAIN = 3  # lines running with the same word, after which it needs a rest
Roles = dict[str, Group]


class Teller:
    def __init__(self, scenario: Scenario, library: Library, seed: str, memory: Memory) -> None:
        self.sides = Sides(scenario, library)
        self.world = World.at_the_start(self.sides, library)
        self.chooser = Chooser(seed, memory)
        self.voice, self.draft = Voice(scenario.cast, self.chooser), Paragraph()

    def fork(self) -> "Teller":
        """One that can go on from here, between paragraphs, without changing this one."""
        twin = copy(self)
        twin.chooser, twin.draft = self.chooser.fork(), Paragraph()
        twin.voice = self.voice.fork(twin.chooser)
        return twin

    @property
    def memory(self) -> Memory:
        return self.chooser.memory

    def change(self, **changes: Any) -> None:
        self.world = replace(self.world, **changes)

    def move(self, **changes: Any) -> None:
        self.change(where=replace(self.world.where, **changes))

    def people(self, names: Iterable[str], **changes: Any) -> None:
        self.world = self.world.with_people(names, **changes)

    def take_out(self, group: Group) -> None:
        self.world = self.world.without(c.name for c in group)

    def hurt(self, names: Iterable[str]) -> None:
        self.world = self.world.with_facts(names, {"hurt"})

    def mark(self, flourish: str) -> None:
        self.change(last={**self.world.last, flourish: self.world.paragraph})

    def say(
        self,
        beat: str,
        who: Group = (),
        against: Group = (),
        facts: Iterable[str] = (),
        *,
        flourish: bool | None = None,
        joins: bool = False,
        local: bool = True,
        **values: str | None,
    ) -> Line | None:
        """In a beat of both sides, `who` may narrow the runners. It `joins` the last sentence if it can.

        Unless `local`, the terrain's own lines are passed over.
        """
        roles, given = self._roles(beat, who, against), self._values(values)
        line = self._choose(beat, roles, self._moment(beat, roles, facts, given), local)
        optional = BEATS[beat].flourish if flourish is None else flourish
        if line is None or (optional and self.memory.is_stale(line.id) and not self._is_due(line)):
            return None
        self._put(line, roles, given, joins)
        return line

    def has_own(self, beat: str, who: Group = (), facts: Iterable[str] = ()) -> bool:
        """Whether the user has written something for this moment that is yet to be told."""
        if not self.world.library.has_own_lines:
            return False
        roles = self._roles(beat, who, ())
        blocks = self._kind_blocks(beat, roles["who"]) + self.world.terrain.lines[beat]
        own = [block for block in blocks if block.lines and block.lines[0].own]
        return bool(own) and has_unused(self.chooser, self._moment(beat, roles, facts, self._values({})), own)

    def say_own(self, beat: str, who: Group = (), facts: Iterable[str] = ()) -> bool:
        return self.has_own(beat, who, facts) and self.say(beat, who, facts=facts) is not None

    def put(self, line: Line, who: Group = (), friend: Group = (), **values: str | None) -> bool:
        """Tell a line that belongs to a place, a hazard or a thread, if it can be told."""
        given = self._values(values)
        if not line.values <= given.keys() or (line.roles and not self.sides.has_people):
            return False
        roles = self._roles(line.beat, who, ())
        self._put(line, roles | {"friend": friend} if friend else roles, given, joins=False)
        return True

    def phrase(self, beat: str, facts: Iterable[str] = (), **values: str) -> str:
        """Words that are not a sentence of the paragraph: a title, or a lead-in."""
        roles, given = self._roles(beat, (), ()), self._values(values)
        if (line := self._choose(beat, roles, self._moment(beat, roles, facts, given))) is None:
            return ""
        self.memory.note(line.id)
        return self.voice.fork(self.chooser).render(self.world, line, roles, given)

    def take(self) -> tuple[str, tuple[Told, ...]]:
        """All that has been said since the last paragraph."""
        done, self.draft = self.draft, Paragraph()
        self.voice.new_paragraph()
        if done.told:
            self.change(paragraph=self.world.paragraph + 1, refrain=done.refrain(_REFRAIN))
        return done.text, tuple(done.told)

    def paragraph(self, rounds: Iterable[int] = (), kind: PassageKind = "chase") -> list[Passage]:
        text, lines = self.take()
        return [Passage(text, tuple(rounds), kind, lines)] if text else []

    def _is_due(self, line: Line) -> bool:
        return line.own and not self.memory.is_used(line.id)

    def _roles(self, beat: str, who: Group, against: Group) -> Roles:
        sides, world = self.sides, self.world
        running = {side: world.running(side) if beat in _ALL_ABOARD else world.acting(side) for side in SIDES}
        if beat in BEATS and BEATS[beat].of_sides:
            running["quarry"] = who or running["quarry"]
            who, against = running[sides.theirs], running[sides.ours]
        else:
            against = against or running[other(who[0].side)]
            if who[0].side != against[0].side:
                running = {who[0].side: who, against[0].side: against}
        roles = {"who": who, "other": against, "runner": running["quarry"], "pursuer": running["pursuer"]}
        return roles | {"players": running[sides.ours], "stranger": running[sides.theirs]}

    def _values(self, values: Mapping[str, str | None]) -> dict[str, str]:
        place, goal = self.world.where.place, self.world.goal
        known = {"place": place and place.name, "here": place and place.here, "goal": goal and goal.name}
        return {name.replace("_", "-"): value for name, value in (known | dict(values)).items() if value}

    def _moment(self, beat: str, roles: Roles, facts: Iterable[str], values: Mapping[str, str]) -> Moment:
        world, must_name = self.world, set[str]()
        subject = roles["runner"] if BEATS[beat].of_sides else roles["who"]
        is_some = subject not in (world.running(subject[0].side), world.acting(subject[0].side))
        if "hazard" in values and beat == "trouble":
            must_name = {"hazard"}
        elif "weapon" in values and values["weapon"] not in world.named:
            must_name = {"weapon"}
        elif is_some and beat not in _NEED_NO_NAME:  # and a line must say which
            must_name = {role for role, group in roles.items() if group == subject}
        parties = {role for role, group in roles.items() if len(group) > 1}
        holding = world.facts(roles).union(facts)
        unknown = world.unknown if beat != "glimpse" else frozenset()
        heard = self.draft.words, world.phrases
        return Moment(holding, world.zone_name, values, unknown, world.unpaid, must_name, parties, *heard)

    def _kind_blocks(self, beat: str, who: Group) -> list[Block]:
        kind = self.sides.kind_of(who)
        return kind.lines[beat] if kind else []

    def _choose(self, beat: str, roles: Roles, moment: Moment, with_local: bool = True) -> Line | None:
        of_kind = self._kind_blocks(beat, roles["who"])
        local = self.world.terrain.lines[beat] if with_local else []
        shared = [] if of_kind and beat == "glimpse" else shared_blocks(beat)
        if of_kind and "feet" not in self.sides.body(roles["who"]):  # it neither stumbles nor goes round
            shared, local = [], [block for block in local if block.lines and block.lines[0].own]
        sources = [(of_kind, OWN_VOICE), (local, OWN_VOICE), (shared, 1)]
        if not self.sides.has_people:  # and so only lines that name nobody are safe
            nameless = [b._replace(lines=tuple(n for n in b.lines if not n.roles)) for b in local]
            sources = [(of_kind if beat == "glimpse" else nameless if beat in _SCENERY else [], 1)]
        chosen = choose(self.chooser, moment, sources, plain_lines()[beat])
        if chosen is None and moment.must_name == {"weapon"}:
            chosen = choose(self.chooser, moment._replace(must_name=set()), sources, plain_lines()[beat])
        if chosen and not self.world.unpaid.isdisjoint(chosen[1].when):
            self.change(unpaid=self.world.unpaid - chosen[1].when)
        return chosen[0] if chosen else None

    def _put(self, line: Line, roles: Roles, values: Mapping[str, str], joins: bool) -> None:
        who, opens = roles["who"], self.draft.opens_with(line, joins)
        if not opens and not self.draft.lead_in:
            self.voice.sentence -= 1  # for its pronouns, it is the same sentence
        told = Told(line.id, tuple([c.name for c in who]), tuple([c.name for c in roles["other"]]))
        words = self.voice.render(self.world, line, roles, values, opens, not opens and self.draft.takes_and)
        self.draft.add(words, line, told, opens)
        self.memory.note(line.id)
        self.change(phrases=self.world.phrases | echoes.phrases(line.text))
        weapons = {values["weapon"]} if "weapon" in line.values else set()
        if weapons or line.sets or self.voice.introduced != self.world.named:
            self.change(named=self.voice.introduced | weapons, unpaid=self.world.unpaid | line.sets)
        if line.sets and ("who" in line.roles or line.sets & HURTS):
            self.world = self.world.with_facts((c.name for c in who), line.sets)
        elif line.sets:
            self.change(scene=self.world.scene | line.sets)

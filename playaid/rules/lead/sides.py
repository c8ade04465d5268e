"""The two sides of a lead chase: who is still in it, who leads, and what follows when someone is out."""

from functools import lru_cache
from typing import Literal

from msgspec.structs import replace

from playaid.cast.character import SIDES, Character, Side
from playaid.rules import events as ev
from playaid.rules import lead
from playaid.rules.lead import Purpose
from playaid.rules.lead.choices import Flow, PickLeader
from playaid.rules.lead.state import Lead
from playaid.rules.prompts import choose
from playaid.scenario.model import Scenario

_REMEMBERED = 512


class LeadSides:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario, self.cast, self.dials = scenario, scenario.cast, lead.dials_of(scenario)
        self.index = {c.name: i for i, c in enumerate(self.cast)}
        self.members = {side: [i for i, c in enumerate(self.cast) if c.side == side] for side in SIDES}
        in_turn = self.dials.leader == "turns" and not scenario.drives(scenario.players)
        self._taking_turns = scenario.players if in_turn else None
        # The odds ask these many times a round, and the answers seldom change.
        self._still_in = lru_cache(_REMEMBERED)(self._find_still_in)
        self._best = lru_cache(_REMEMBERED)(self._find_best)

    def _find_still_in(self, side: Side, out: tuple[bool, ...]) -> tuple[Character, ...]:
        return tuple(self.cast[i] for i in self.members[side] if not out[i])

    def _find_best(self, side: Side, out: tuple[bool, ...], purpose: Purpose) -> Character:
        skill = lead.skill_for(self.scenario, side, purpose)
        return max(self._still_in(side, out), key=lambda c: c.rating(skill))

    def running(self, state: Lead, side: Side) -> tuple[Character, ...]:
        return self._still_in(side, state.out)

    def takes_turns(self, side: Side) -> bool:
        return side == self._taking_turns

    def next_in_turn(self, state: Lead, place: int) -> Character:
        """The first of the players still in the chase, from this place on and round again."""
        members = self.running(state, self.scenario.players)
        for c in members:
            if c.place >= place:
                return c
        return members[0]

    def best_leader(self, state: Lead, side: Side, purpose: Purpose) -> Character:
        """Who leads unless a person says otherwise."""
        if self.takes_turns(side):
            return self.next_in_turn(state, state.turn)
        return self._best(side, state.out, purpose)

    def leader(self, state: Lead, side: Side, purpose: Purpose) -> Flow[Character]:
        members = self.running(state, side)
        if len(members) == 1:
            return members[0]
        if self.takes_turns(side):
            return self.next_in_turn(state, state.turn)
        name = yield from choose(PickLeader(members[0], [c.name for c in members], state, purpose))
        return self.cast[self.index[name]]

    def move(self, state: Lead, steps: int, cause: ev.MarkerCause) -> Flow[Lead]:
        marker = lead.on_the_track(state.marker + steps)
        yield ev.Marker(cause, state.marker, marker)
        return replace(state, marker=marker)

    def collapse(self, state: Lead, cause: Literal["complication", "attack", "ruling"]) -> Flow[Lead]:
        if not self.dials.collapse or (0 not in state.hp and not state.felled):
            return state
        out = list(state.out)
        for i, c in enumerate(self.cast):
            if not out[i] and (state.hp[i] == 0 or i in state.felled):
                out[i] = True
                yield ev.DropOut(c.name, cause)
                if c.side == "quarry":
                    yield ev.Leave(c.name, "caught", "dropped-out")
        return (yield from self.count_heads(replace(state, out=tuple(out), felled=frozenset())))

    def count_heads(self, state: Lead) -> Flow[Lead]:
        """A chase needs someone on each side."""
        if not self.running(state, "quarry"):
            return replace(state, ending="caught")
        if not self.running(state, "pursuer"):
            return (yield from self.end(state, "escaped", "pursuers-down"))
        return state

    def check_track(self, state: Lead) -> Flow[Lead]:
        if lead.CAUGHT < state.marker < lead.GONE:
            return state
        return (yield from self.end(state, "escaped" if state.marker == lead.GONE else "caught", "track"))

    def end(self, state: Lead, fate: ev.Fate, reason: ev.Reason) -> Flow[Lead]:
        for c in self.running(state, "quarry"):
            yield ev.Leave(c.name, fate, reason)
        return replace(state, ending=fate)

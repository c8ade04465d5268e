"""A round on the lead track, step by step."""

from functools import partial
from itertools import pairwise
from typing import Literal

from msgspec.structs import replace

from playaid.cast.character import SIDES, Character, Side, other
from playaid.rules import d100, lead
from playaid.rules import events as ev
from playaid.rules.events import Fate, Level, Standing
from playaid.rules.lead import Purpose
from playaid.rules.lead.attacks import strike
from playaid.rules.lead.checks import PASS, roll_check
from playaid.rules.lead.choices import Flow, PickConduct, PickFoe, PickLeader, PickSize, PickWeapon
from playaid.rules.lead.state import Blow, Lead
from playaid.rules.prompts import Roll, Rules, choose
from playaid.scenario.model import Scenario


class LeadRules(Rules[Lead]):
    why_endless = (
        "neither side can gain ground or drop out. Set a time-limit (--set time-limit=12), "
        "turn collapse on, or let fewer of them attack"
    )

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario)
        self.dials = lead.dials_of(scenario)
        self.cast = scenario.cast
        self.faster = lead.faster_side(scenario)
        self.index = {c.name: i for i, c in enumerate(self.cast)}
        self._members = {side: [i for i, c in enumerate(self.cast) if c.side == side] for side in SIDES}
        self._full_hp = tuple(c.hp for c in self.cast)
        # Each declaration and each blow is a step of its own, so that the odds can merge states between them.
        armed = [i for i, c in enumerate(self.cast) if c.weapons]
        breaks = [0, *armed[1:], len(self.cast)]
        declarations = [partial(self._declare, range(*pair)) for pair in pairwise(breaks)]
        attacks = [partial(strike, self.cast, self.dials.collapse, i) for i in armed]
        if armed:
            attacks.append(partial(self._collapse, cause="attack"))
        self.steps = (self._complication, *declarations, *attacks, self._chase)

    def start(self) -> Lead:
        return Lead(lead.starting_space(self.scenario), self._full_hp, (False,) * len(self.cast))

    def fates(self, state: Lead) -> tuple[Fate, ...] | None:
        if state.ending is None:
            return None
        return tuple("caught" if state.out[i] else state.ending for i in self._members["quarry"])

    def forget(self, state: Lead) -> Lead:
        if state.ending:
            return Lead(0, (), state.out, ending=state.ending)
        if not self.dials.collapse:
            return replace(state, hp=self._full_hp, blows=())
        if True in state.out or state.felled:
            hp = (0 if state.out[i] or i in state.felled else hp for i, hp in enumerate(state.hp))
            return replace(state, hp=tuple(hp))
        return state

    def standing(self, state: Lead) -> Standing:
        cast = {c.name: {"hp": hp} for c, hp in zip(self.cast, state.hp, strict=True)}
        return Standing(cast, tuple(c.name for i, c in enumerate(self.cast) if state.out[i]), state.marker)

    def running(self, state: Lead, side: Side) -> list[Character]:
        return [self.cast[i] for i in self._members[side] if not state.out[i]]

    def best_leader(self, state: Lead, side: Side, purpose: Purpose) -> Character:
        skill = lead.skill_for(self.scenario, side, purpose)
        return max(self.running(state, side), key=lambda c: c.rating(skill))

    def swing(self, quarry: Level, pursuer: Level) -> int:
        """How far a pair of chase rolls moves the marker."""
        passed = d100.at_least(quarry, "regular"), d100.at_least(pursuer, "regular")
        if passed[0] != passed[1]:
            winner, loser = (quarry, pursuer) if passed[0] else (pursuer, quarry)
            far = self.dials.extremes and (d100.at_least(winner, "extreme") or loser == "fumble")
            steps = lead.EXTREME_STEP if far else lead.STEP
            return steps * lead.TOWARDS["quarry" if passed[0] else "pursuer"]
        breaks = self.dials.ties == "faster" or (self.dials.ties == "faster-on-success" and passed[0])
        return lead.STEP * lead.TOWARDS[self.faster] if breaks and self.faster else 0

    def is_big(self, face: int) -> bool:
        return self.dials.big and face >= lead.BIG_ON

    def shares(self, side: Side) -> bool:
        """Whether the driver's roll against a complication stands for everyone aboard."""
        return self.scenario.drives(side) and self.dials.passengers == "share"

    def side_passes(self, leader_passed: bool, failures: int, members: int) -> bool:
        match self.dials.group:
            case "leader":
                return leader_passed
            case "half":
                return 2 * failures <= members
            case "all":
                return not failures

    # Step 1

    def _complication(self, state: Lead) -> Flow[Lead]:
        calm = lead.COMPLICATION_FROM - 1
        cuts = (calm, lead.BIG_ON - 1) if self.dials.big else (calm,)
        (face,) = yield Roll(None, "complication", lead.COMPLICATION_DIE, cuts)
        if face < lead.COMPLICATION_FROM:
            yield ev.Complication(face, "none")
            return state
        sizes = ("big",) if self.is_big(face) else ("ordinary", "big")
        # Asked even when the die has settled it, for this is where a person may put in one of their own.
        big = (yield PickSize(None, sizes, state)) == "big"
        yield ev.Complication(face, "big" if big else "ordinary")

        hp, passed = list(state.hp), {}
        for side in SIDES:
            passed[side], failures = yield from self._meet(state, side)
            for c in failures:
                i = self.index[c.name]
                hp[i] = max(0, hp[i] - lead.COMPLICATION_HP)
                yield ev.Harm(c.name, "complication", lead.COMPLICATION_HP, hp[i])
        state = replace(state, hp=tuple(hp), big=big)
        state = yield from self._move(state, lead.complication_swing(passed, big), "complication")
        state = yield from self._collapse(state, "complication")
        if self.dials.check == "step" and not state.ending:
            state = yield from self._check_track(state)
        return state

    def _meet(self, state: Lead, side: Side) -> Flow[tuple[bool, list[Character]]]:
        """Whether a side passes a complication, and who on it failed."""
        members = self.running(state, side)
        leader = yield from self._leader(state, side, "complication")
        skill = lead.skill_for(self.scenario, side, "complication")
        shared = self.shares(side)
        all_matter = self.dials.collapse or self.dials.group != "leader"
        failures = []
        for c in [leader] if shared else members:
            check = yield from roll_check(c, "complication", skill, PASS if all_matter or c is leader else ())
            if not check.passed:
                failures += members if shared else [c]
        passed = self.side_passes(all(c is not leader for c in failures), len(failures), len(members))
        yield ev.SideResult(side, "complication", leader.name, passed)
        return passed, failures

    def _leader(self, state: Lead, side: Side, purpose: Purpose) -> Flow[Character]:
        members = self.running(state, side)
        if len(members) == 1:
            return members[0]
        name = yield from choose(PickLeader(members[0], [c.name for c in members], state, purpose))
        return self.cast[self.index[name]]

    # Step 2

    def _declare(self, some: range, state: Lead) -> Flow[Lead]:
        for i in () if state.big else some:
            if state.out[i]:
                continue
            c = self.cast[i]
            weapons = [n for n, weapon in enumerate(c.weapons) if lead.usable(weapon, state.marker)]
            known = self._known_to(c.side, state)
            options = ("run", "attack", "stop") if weapons else ("run", "stop")
            conduct = yield from choose(PickConduct(c, options, known))
            if conduct != "run" and c.side not in state.forfeits:
                state = replace(state, forfeits=(*state.forfeits, c.side))
            if conduct == "stop":
                yield ev.Stop(c.name)
            elif conduct == "attack":
                weapon = yield from choose(PickWeapon(c, weapons, known))
                foes = [foe.name for foe in self.running(state, other(c.side))]
                target = yield from choose(PickFoe(c, foes, known, c.weapons[weapon]))
                state = replace(state, blows=(*state.blows, Blow(i, weapon, self.index[target])))
        return state

    def _known_to(self, side: Side, state: Lead) -> Lead:
        """The sides declare together, so neither sees what the other has declared."""
        if other(side) not in state.forfeits:
            return state
        own = tuple(blow for blow in state.blows if self.cast[blow.attacker].side == side)
        return replace(state, forfeits=(side,) if side in state.forfeits else (), blows=own)

    def _collapse(self, state: Lead, cause: Literal["complication", "attack"]) -> Flow[Lead]:
        if not self.dials.collapse or (0 not in state.hp and not state.felled):
            return state
        out = list(state.out)
        for i, c in enumerate(self.cast):
            if not out[i] and (state.hp[i] == 0 or i in state.felled):
                out[i] = True
                yield ev.DropOut(c.name, cause)
                if c.side == "quarry":
                    yield ev.Leave(c.name, "caught", "dropped-out")
        state = replace(state, out=tuple(out), felled=frozenset())
        if not self.running(state, "quarry"):
            return replace(state, ending="caught")
        if not self.running(state, "pursuer"):
            return (yield from self._end(state, "escaped", "pursuers-down"))
        return state

    # Steps 3 and 4

    def _chase(self, state: Lead) -> Flow[Lead]:
        if not state.big:
            quarry = yield from self._chase_roll(state, "quarry")
            pursuer = yield from self._chase_roll(state, "pursuer")
            steps = self.swing(quarry, pursuer)
            tied = d100.at_least(quarry, "regular") == d100.at_least(pursuer, "regular")
            state = yield from self._move(state, steps, "tie" if tied and steps else "chase")
        limit = self.dials.time_limit or 0
        state = Lead(state.marker, state.hp, state.out, min(state.round + 1, limit))
        state = yield from self._check_track(state)
        if limit and state.round == limit and state.marker != lead.EVEN and not state.ending:
            fate: Fate = "escaped" if state.marker > lead.EVEN else "caught"
            return (yield from self._end(state, fate, "time-limit"))
        return state

    def _chase_roll(self, state: Lead, side: Side) -> Flow[Level]:
        if side in state.forfeits:
            best = self.best_leader(state, side, "chase")
            yield ev.SideResult(side, "chase", best.name, False, forfeit=True)
            return "failure"
        leader = yield from self._leader(state, side, "chase")
        skill = lead.skill_for(self.scenario, side, "chase")
        levels: tuple[Level, ...] = ("failure", "regular", "extreme") if self.dials.extremes else PASS
        check = yield from roll_check(leader, "chase", skill, levels)
        if self.dials.helpers:
            for helper in self.running(state, side):
                if helper is not leader:
                    yield from roll_check(helper, "helper", skill, ())
        yield ev.SideResult(side, "chase", leader.name, check.passed)
        return check.level

    def _move(self, state: Lead, steps: int, cause: Literal["complication", "chase", "tie"]) -> Flow[Lead]:
        marker = min(lead.GONE, max(lead.CAUGHT, state.marker + steps))
        yield ev.Marker(cause, state.marker, marker)
        return replace(state, marker=marker)

    def _check_track(self, state: Lead) -> Flow[Lead]:
        if lead.CAUGHT < state.marker < lead.GONE:
            return state
        return (yield from self._end(state, "escaped" if state.marker == lead.GONE else "caught", "track"))

    def _end(self, state: Lead, fate: Fate, reason: ev.Reason) -> Flow[Lead]:
        for c in self.running(state, "quarry"):
            yield ev.Leave(c.name, fate, reason)
        return replace(state, ending=fate)

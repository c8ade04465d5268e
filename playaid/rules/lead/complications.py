"""Step 1 of a round on the lead track."""

from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from playaid.cast.character import SIDES, Character, Side
from playaid.rules import events as ev
from playaid.rules import lead
from playaid.rules.lead import luck
from playaid.rules.lead.checks import PASS, roll_check
from playaid.rules.lead.choices import Flow, OwnWay, PickSize, PickWay
from playaid.rules.lead.sides import LeadSides
from playaid.rules.lead.state import Lead
from playaid.rules.prompts import Roll

USUAL, BOLD = "usual", "bold"
WAY_DIE = Roll(None, "way", len(lead.WAYS))


class _Approach(NamedTuple):
    """How a side goes at a complication, as far as that is settled before anyone rolls."""

    leader: Character | None = None
    bold: OwnWay | None = None


_AS_USUAL = _Approach()


class Complications(LeadSides):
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

    def complication(self, state: Lead) -> Flow[Lead]:
        calm, players = lead.COMPLICATION_FROM - 1, self.scenario.players
        cuts = (calm, lead.BIG_ON - 1) if self.dials.big else (calm,)
        (face,) = yield Roll(None, "complication", lead.COMPLICATION_DIE, cuts)
        if face < lead.COMPLICATION_FROM:
            yield ev.Complication(face, "none")
            return state
        way = (yield from self._way()) if self.dials.ways else None
        sizes = ("big",) if self.is_big(face) else ("ordinary", "big")
        # Asked even when the die has settled it, for this is where a person may put in one of their own.
        big = (yield PickSize(None, sizes, state, way)) == "big"
        yield ev.Complication(face, "big" if big else "ordinary", way)
        state = replace(state, big=big)
        ours = (yield from self._approach(state, way)) if way else _AS_USUAL

        hp, passed = list(state.hp), {}
        for side in SIDES:
            approach = ours if side == players else _AS_USUAL
            state, passed[side], failures = yield from self._meet(state, side, approach)
            for c in failures:
                i = self.index[c.name]
                hp[i] = max(0, hp[i] - lead.COMPLICATION_HP)
                yield ev.Harm(c.name, "complication", lead.COMPLICATION_HP, hp[i])
        steps = lead.complication_swing(passed, big, players if ours.bold else None)
        state = yield from self.move(replace(state, hp=tuple(hp)), steps, "complication")
        state = yield from self.collapse(state, "complication")
        if self.dials.check == "step" and not state.ending:
            state = yield from self.check_track(state)
        return state

    def _way(self) -> Flow[ev.Way]:
        if self.scenario.drives(self.scenario.players):
            return "drive"
        (face,) = yield WAY_DIE
        return list(lead.WAYS)[int(face) - 1]

    def _approach(self, state: Lead, way: ev.Way) -> Flow[_Approach]:
        side, skill, leader = self.scenario.players, lead.bold_skill(way), None
        if way == "drive" or self.takes_turns(side):
            leader = yield from self.leader(state, side, "complication")
        able = (leader,) if leader else self.running(state, side)
        best = max(able, key=lambda c: c.rating(skill))
        choice = PickWay(best, (USUAL, BOLD), state, way, state.big, able)
        if (answer := (yield choice)) == USUAL:
            return _Approach(leader)
        own = None if answer == BOLD else choice.own_way(answer)
        bold = own or OwnWay(best, skill, best.rating(skill))
        yield ev.Bold(bold.who.name, "own" if own else way, bold.skill, bold.chance)
        return _Approach(bold.who, bold)

    def _meet(self, state: Lead, side: Side, approach: _Approach) -> Flow[tuple[Lead, bool, list[Character]]]:
        """The state after any Luck is spent, whether the side passes, and who on it failed."""
        members, bold, shared = self.running(state, side), approach.bold, self.shares(side)
        leader = approach.leader or (yield from self.leader(state, side, "complication"))
        usual = lead.skill_for(self.scenario, side, "complication")
        all_count = self.dials.group != "leader" and not bold
        failures: list[Character] = []
        for c in [leader] if shared else members:
            skill, chance = (bold.skill, bold.chance) if bold and c is leader else (usual, None)
            counts, points = all_count or c is leader, luck.luck_of(state, c, self.scenario.players)
            levels = PASS if counts or self.dials.collapse else ()
            check = yield from roll_check(c, "complication", skill, levels, chance, luck=points)
            passed = check.passed
            if points and luck.can_buy(check, points):
                steps = _at_stake(side, state.big, bold is not None) if counts else 0
                state, passed = yield from luck.offer(state, c, check, "complication", c is leader, steps)
            if not passed:
                failures += members if shared else [c]
        passed = all(c is not leader for c in failures)
        if not bold:
            passed = self.side_passes(passed, len(failures), len(members))
        yield ev.SideResult(side, "complication", leader.name, passed)
        return state, passed, failures


@cache
def _at_stake(side: Side, big: bool, bold: bool) -> int:
    """The steps between a side's passing and its failing."""
    won, lost = (
        lead.complication_swing(dict.fromkeys(SIDES, False) | {side: passed}, big, side if bold else None)
        for passed in (True, False)
    )
    return abs(won - lost)

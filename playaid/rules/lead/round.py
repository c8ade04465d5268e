"""A round on the lead track, step by step."""

from functools import partial
from itertools import pairwise

from msgspec.structs import replace

from playaid.cast.character import Side, other
from playaid.rules import d100, lead
from playaid.rules import events as ev
from playaid.rules.events import Fate, Level, Standing
from playaid.rules.lead import luck, rulings
from playaid.rules.lead.attacks import strike
from playaid.rules.lead.checks import PASS, roll_check
from playaid.rules.lead.choices import Flow, PickConduct, PickFoe, PickWeapon
from playaid.rules.lead.complications import Complications
from playaid.rules.lead.state import Blow, Lead
from playaid.rules.prompts import Overrulable, Rules, choose
from playaid.scenario.model import Scenario


class LeadRules(Complications, Rules[Lead]):
    why_endless = (
        "neither side can gain ground or drop out. Set a time-limit (--set time-limit=12), "
        "turn collapse on, or let fewer of them attack"
    )

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario)
        self.faster = lead.faster_side(scenario)
        self._full_hp = tuple(c.hp for c in self.cast)
        # Each declaration and each blow is a step of its own, so that the odds can merge states between them.
        self.armed = [i for i, c in enumerate(self.cast) if c.weapons]
        self.declaring = [range(*pair) for pair in pairwise([0, *self.armed[1:], len(self.cast)])]
        declarations = [partial(self._declare, some) for some in self.declaring]
        attacks = [partial(strike, self.cast, self.dials.collapse, i) for i in self.armed]
        if self.armed:
            attacks.append(partial(self.collapse, cause="attack"))
        self.steps = (self.complication, *declarations, *attacks, self._chase)

    def start(self) -> Lead:
        points = tuple(c.luck for c in self.scenario.side(self.scenario.players)) if self.dials.luck else ()
        return Lead(lead.starting_space(self.scenario), self._full_hp, (False,) * len(self.cast), luck=points)

    def fates(self, state: Lead) -> tuple[Fate, ...] | None:
        if (ending := state.ending) is None:
            return None
        gone: dict[int, Fate] = dict.fromkeys(state.away, "escaped")
        return tuple(gone.get(i, "caught") if state.out[i] else ending for i in self.members["quarry"])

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
        players = self.scenario.players
        for who, points in zip(self.scenario.side(players), state.luck, strict=False):
            cast[who.name]["luck"] = points
        out = tuple(c.name for i, c in enumerate(self.cast) if state.out[i])
        has_turn = self.takes_turns(players) and not state.ending
        turn = self.next_in_turn(state, state.turn).name if has_turn else None
        return Standing(cast, out, state.marker, turn=turn)

    def overrulable(self, state: Lead) -> list[Overrulable]:
        return rulings.overrulable(self, state)

    def overrule(self, state: Lead, ruling: ev.Ruling) -> Flow[Lead]:
        return rulings.overrule(self, state, ruling)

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

    # Steps 3 and 4

    def _chase(self, state: Lead) -> Flow[Lead]:
        if not state.big:
            state, quarry = yield from self._chase_roll(state, "quarry")
            state, pursuer = yield from self._chase_roll(state, "pursuer")
            steps = self.swing(quarry, pursuer)
            tied = d100.at_least(quarry, "regular") == d100.at_least(pursuer, "regular")
            state = yield from self.move(state, steps, "tie" if tied and steps else "chase")
        limit, takes_turns = self.dials.time_limit or 0, self.takes_turns(self.scenario.players)
        turn = self.next_in_turn(state, state.turn + 1).place if takes_turns else 0
        number = min(state.round + 1, limit)
        state = Lead(state.marker, state.hp, state.out, number, None, state.luck, turn, state.away)
        state = yield from self.check_track(state)
        if limit and state.round == limit and state.marker != lead.EVEN and not state.ending:
            fate: Fate = "escaped" if state.marker > lead.EVEN else "caught"
            return (yield from self.end(state, fate, "time-limit"))
        return state

    def _chase_roll(self, state: Lead, side: Side) -> Flow[tuple[Lead, Level]]:
        if side in state.forfeits:
            best = self.best_leader(state, side, "chase")
            yield ev.SideResult(side, "chase", best.name, False, forfeit=True)
            return state, "failure"
        leader = yield from self.leader(state, side, "chase")
        skill = lead.skill_for(self.scenario, side, "chase")
        levels: tuple[Level, ...] = ("failure", "regular", "extreme") if self.dials.extremes else PASS
        points, bought = luck.luck_of(state, leader, self.scenario.players), False
        check = yield from roll_check(leader, "chase", skill, levels, luck=points)
        if points and luck.can_buy(check, points):
            state, bought = yield from luck.offer(state, leader, check, "chase", True, lead.STEP)
        if self.dials.helpers:
            for helper in self.running(state, side):
                if helper is not leader:
                    yield from roll_check(helper, "helper", skill, ())
        yield ev.SideResult(side, "chase", leader.name, check.passed or bought)
        return state, "regular" if bought else check.level

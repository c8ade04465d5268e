"""The lead track: one marker between caught and gone."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from playaid.cast.character import SIDES, Character, Side, Weapon, other
from playaid.cast.damage import parse_damage
from playaid.rules import d100
from playaid.rules.events import (
    Attack,
    Check,
    CheckPurpose,
    Complication,
    DropOut,
    Fate,
    Harm,
    Leave,
    Level,
    Marker,
    Reason,
    SideResult,
    Standing,
    Stop,
)
from playaid.rules.prompts import Choice, Flow, Roll, Rules, Step, choose
from playaid.scenario.dials import LeadDials
from playaid.scenario.model import Scenario

CAUGHT, EVEN, GONE = 0, 3, 6
SPACES = range(CAUGHT, GONE + 1)
SPACES_IN_PLAY = SPACES[1:-1]
COMPLICATION_DIE, COMPLICATION_FROM, BIG_ON = 6, 4, 6
COMPLICATION_HP = 1
STEP, BIG_STEP, EXTREME_STEP = 1, 2, 2
MELEE_WITHIN = 1
TOWARDS: dict[Side, int] = {"quarry": +1, "pursuer": -1}

Purpose = Literal["complication", "chase"]
_PASS: tuple[Level, ...] = ("regular",)


class Blow(NamedTuple):
    """A declared attack. Characters are numbered as in `Scenario.cast`."""

    attacker: int
    weapon: int
    target: int


class Lead(Struct, frozen=True, gc=False):
    marker: int
    hp: tuple[int, ...]
    out: tuple[bool, ...]
    round: int = 0  # counted only as far as a time limit
    ending: Fate | None = None
    # The rest lasts only for the round.
    big: bool = False
    forfeits: tuple[Side, ...] = ()
    blows: tuple[Blow, ...] = ()
    felled: frozenset[int] = frozenset()


def skill_for(scenario: Scenario, side: Side, purpose: Purpose) -> str:
    if scenario.drives(side):
        return "drive"
    return "dex" if purpose == "complication" else "con"


def faster_side(scenario: Scenario) -> Side | None:
    assert isinstance(scenario.rules, LeadDials)
    stated = scenario.rules.faster
    if stated != "auto":
        return None if stated == "neither" else stated

    def speed(side: Side) -> tuple[bool, int]:
        driving = scenario.drives(side)
        return driving, min((c.vehicle_mov if driving else c.mov for c in scenario.side(side)), default=0)

    return None if speed("quarry") == speed("pursuer") else max(SIDES, key=speed)


def starting_space(scenario: Scenario) -> int:
    assert isinstance(scenario.rules, LeadDials)
    faster = faster_side(scenario)
    return scenario.rules.start or EVEN + (TOWARDS[faster] if faster else 0)


def usable(weapon: Weapon, marker: int) -> bool:
    return weapon.ranged or marker <= MELEE_WITHIN


def is_major_wound(damage: int, victim: Character) -> bool:
    return 2 * damage >= victim.max_hp


def complication_swing(passed: Mapping[Side, bool], big: bool) -> int:
    """How far a complication moves the marker."""
    return sum(TOWARDS[side] for side in SIDES if passed[side]) * (BIG_STEP if big else STEP)


class LeadRules(Rules[Lead]):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario)
        assert isinstance(scenario.rules, LeadDials)
        self.dials = scenario.rules
        self.cast = scenario.cast
        self.faster = faster_side(scenario)
        self.index = {c.name: i for i, c in enumerate(self.cast)}
        self._members = {side: [i for i, c in enumerate(self.cast) if c.side == side] for side in SIDES}
        self._full_hp = tuple(c.hp for c in self.cast)
        # Each declaration and each blow is a step of its own, so that the odds can merge states between them.
        armed = [i for i, c in enumerate(self.cast) if c.weapons]
        breaks = [0, *armed[1:], len(self.cast)]
        declarations = [partial(self._declare, range(*pair)) for pair in pairwise(breaks)]
        attacks: list[Step[Lead]] = [*(partial(self._strike, i) for i in armed), self._fall] if armed else []
        self.steps = (self._complication, *declarations, *attacks, self._chase)

    def start(self) -> Lead:
        return Lead(starting_space(self.scenario), self._full_hp, (False,) * len(self.cast))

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
        skill = skill_for(self.scenario, side, purpose)
        return max(self.running(state, side), key=lambda c: c.rating(skill))

    def swing(self, quarry: Level, pursuer: Level) -> int:
        """How far a pair of chase rolls moves the marker."""
        passed = d100.at_least(quarry, "regular"), d100.at_least(pursuer, "regular")
        if passed[0] != passed[1]:
            winner, loser = (quarry, pursuer) if passed[0] else (pursuer, quarry)
            far = self.dials.extremes and (d100.at_least(winner, "extreme") or loser == "fumble")
            return (EXTREME_STEP if far else STEP) * TOWARDS["quarry" if passed[0] else "pursuer"]
        breaks = self.dials.ties == "faster" or (self.dials.ties == "faster-on-success" and passed[0])
        return STEP * TOWARDS[self.faster] if breaks and self.faster else 0

    def is_big(self, face: int) -> bool:
        return self.dials.big and face >= BIG_ON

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
        cuts = (COMPLICATION_FROM - 1, BIG_ON - 1) if self.dials.big else (COMPLICATION_FROM - 1,)
        (face,) = yield Roll(None, "complication", COMPLICATION_DIE, cuts)
        if face < COMPLICATION_FROM:
            yield Complication(face, "none")
            return state
        sizes = ("big",) if self.is_big(face) else ("ordinary", "big")
        # Asked even when the die has settled it, for this is where a person may put in one of their own.
        big = (yield Choice(None, "size", sizes, state)) == "big"
        yield Complication(face, "big" if big else "ordinary")

        hp, passed = list(state.hp), {}
        for side in SIDES:
            passed[side], failures = yield from self._meet(state, side)
            for c in failures:
                i = self.index[c.name]
                hp[i] = max(0, hp[i] - COMPLICATION_HP)
                yield Harm(c.name, "complication", COMPLICATION_HP, hp[i])
        state = replace(state, hp=tuple(hp), big=big)
        state = yield from self._move(state, complication_swing(passed, big), "complication")
        state = yield from self._collapse(state, "complication")
        if self.dials.check == "step" and not state.ending:
            state = yield from self._check_track(state)
        return state

    def _meet(self, state: Lead, side: Side) -> Flow[tuple[bool, list[Character]]]:
        """Whether a side passes a complication, and who on it failed."""
        members = self.running(state, side)
        leader = yield from self._leader(state, side, "complication")
        skill = skill_for(self.scenario, side, "complication")
        shared = self.shares(side)
        all_matter = self.dials.collapse or self.dials.group != "leader"
        failures = []
        for c in [leader] if shared else members:
            check = yield from _check(c, "complication", skill, _PASS if all_matter or c is leader else ())
            if not check.passed:
                failures += members if shared else [c]
        passed = self.side_passes(all(c is not leader for c in failures), len(failures), len(members))
        yield SideResult(side, "complication", leader.name, passed)
        return passed, failures

    def _leader(self, state: Lead, side: Side, purpose: Purpose) -> Flow[Character]:
        members = self.running(state, side)
        if len(members) == 1:
            return members[0]
        name = yield from choose(members[0], "leader", [c.name for c in members], state, purpose)
        return self.cast[self.index[name]]

    # Step 2

    def _declare(self, some: range, state: Lead) -> Flow[Lead]:
        for i in () if state.big else some:
            if state.out[i]:
                continue
            c = self.cast[i]
            weapons = [n for n, weapon in enumerate(c.weapons) if usable(weapon, state.marker)]
            options = ("run", "attack", "stop") if weapons else ("run", "stop")
            conduct = yield from choose(c, "conduct", options, state)
            if conduct != "run" and c.side not in state.forfeits:
                state = replace(state, forfeits=(*state.forfeits, c.side))
            if conduct == "stop":
                yield Stop(c.name)
            elif conduct == "attack":
                weapon = yield from choose(c, "weapon", weapons, state)
                foes = [foe.name for foe in self.running(state, other(c.side))]
                target = yield from choose(c, "target", foes, state, "attack")
                state = replace(state, blows=(*state.blows, Blow(i, weapon, self.index[target])))
        return state

    def _strike(self, attacker: int, state: Lead) -> Flow[Lead]:
        if not state.blows or state.blows[0].attacker != attacker:
            return state
        blow, state = state.blows[0], replace(state, blows=state.blows[1:])
        who, target = self.cast[attacker], self.cast[blow.target]
        weapon = who.weapons[blow.weapon]
        matters = self.dials.collapse and state.hp[blow.target] > 0 and blow.target not in state.felled

        levels = ("regular", "extreme") if weapon.ranged else d100.LEVELS[2:]
        attack = yield from _check(who, "attack", weapon.name, levels if matters else (), weapon.skill)
        result: Literal["miss", "dodged", "hit"] = "hit" if attack.passed else "miss"
        if attack.passed and not weapon.ranged:
            dodge = yield from _check(target, "dodge", "dodge", (attack.level,) if matters else (), None, who)
            result = "dodged" if d100.at_least(dodge.level, attack.level) else "hit"
        yield Attack(who.name, target.name, weapon.name, weapon.ranged, result)
        if result != "hit":
            return state

        damage, faces = yield from _damage(who, weapon, d100.at_least(attack.level, "extreme"), matters)
        damage = max(0, damage - target.armour)
        hp = max(0, state.hp[blow.target] - damage)
        major = is_major_wound(damage, target)
        yield Harm(target.name, "attack", damage, hp, faces, target.armour, major)
        state = replace(state, hp=(*state.hp[: blow.target], hp, *state.hp[blow.target + 1 :]))
        if major and hp and matters:
            check = yield from _check(target, "major-wound", "con", _PASS, None, who)
            if not check.passed:
                return replace(state, felled=state.felled | {blow.target})
        return state

    def _fall(self, state: Lead) -> Flow[Lead]:
        return self._collapse(state, "attack")

    def _collapse(self, state: Lead, cause: Literal["complication", "attack"]) -> Flow[Lead]:
        if not self.dials.collapse or (0 not in state.hp and not state.felled):
            return state
        out = list(state.out)
        for i, c in enumerate(self.cast):
            if not out[i] and (state.hp[i] == 0 or i in state.felled):
                out[i] = True
                yield DropOut(c.name, cause)
                if c.side == "quarry":
                    yield Leave(c.name, "caught", "dropped-out")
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
        if limit and state.round == limit and state.marker != EVEN and not state.ending:
            return (yield from self._end(state, "escaped" if state.marker > EVEN else "caught", "time-limit"))
        return state

    def _chase_roll(self, state: Lead, side: Side) -> Flow[Level]:
        if side in state.forfeits:
            yield SideResult(side, "chase", self.best_leader(state, side, "chase").name, False, forfeit=True)
            return "failure"
        leader = yield from self._leader(state, side, "chase")
        skill = skill_for(self.scenario, side, "chase")
        levels: tuple[Level, ...] = ("failure", "regular", "extreme") if self.dials.extremes else _PASS
        check = yield from _check(leader, "chase", skill, levels)
        if self.dials.helpers:
            for helper in self.running(state, side):
                if helper is not leader:
                    yield from _check(helper, "helper", skill, ())
        yield SideResult(side, "chase", leader.name, check.passed)
        return check.level

    def _move(self, state: Lead, steps: int, cause: Literal["complication", "chase", "tie"]) -> Flow[Lead]:
        marker = min(GONE, max(CAUGHT, state.marker + steps))
        yield Marker(cause, state.marker, marker)
        return replace(state, marker=marker)

    def _check_track(self, state: Lead) -> Flow[Lead]:
        if CAUGHT < state.marker < GONE:
            return state
        return (yield from self._end(state, "escaped" if state.marker == GONE else "caught", "track"))

    def _end(self, state: Lead, fate: Fate, reason: Reason) -> Flow[Lead]:
        for c in self.running(state, "quarry"):
            yield Leave(c.name, fate, reason)
        return replace(state, ending=fate)


def _check(
    who: Character,
    purpose: CheckPurpose,
    skill: str,
    levels: tuple[Level, ...],
    chance: int | None = None,
    against: Character | None = None,
) -> Flow[Check]:
    """A d100 of which only `levels` matter, each as against what is below it."""
    chance = who.rating(skill) if chance is None else chance
    # A helper's die is the one that they would have rolled as leader.
    die = "chase" if purpose == "helper" else purpose
    (face,) = yield Roll(who, die, d100.SIDES, d100.cuts(chance, levels), against)
    check = Check(
        who.name, purpose, skill, chance, face, d100.level_of(face, chance), face <= d100.ceiling(chance)
    )
    yield check
    return check


def damage_rolls(who: Character, weapon: Weapon, matters: bool = True) -> list[Roll]:
    """The dice of an ordinary hit: one roll for each part of the weapon's damage."""
    parts = enumerate(parse_damage(str(weapon.damage)).dice)
    return [Roll(who, "damage", d.sides, None if matters else (), None, d.number, part) for part, d in parts]


def damage_total(weapon: Weapon, thrown: Sequence[tuple[int, ...]]) -> int:
    damage = parse_damage(str(weapon.damage))
    return damage.bonus + sum(dice.sign * sum(faces) for dice, faces in zip(damage.dice, thrown, strict=True))


def _damage(
    who: Character, weapon: Weapon, extreme: bool, matters: bool
) -> Flow[tuple[int, tuple[int, ...]]]:
    total = parse_damage(str(weapon.damage)).maximum if extreme else 0
    if extreme and not weapon.impales:
        return total, ()
    thrown = []
    for roll in damage_rolls(who, weapon, matters):
        thrown.append((yield roll))
    return total + damage_total(weapon, thrown), sum(thrown, ())

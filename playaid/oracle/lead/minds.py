"""Temperaments on the lead track: when to attack, with what, and at whom. Fixed tactics are here too."""

from functools import partial
from typing import assert_never

from playaid.cast.character import Character, FixedTactic, Weapon, other
from playaid.cast.damage import parse_damage
from playaid.oracle.lead import weighing
from playaid.oracle.tables import because, counted_round, lead_tables
from playaid.oracle.tactic import Pick, Picks, Tactic, just
from playaid.rules import d100, lead
from playaid.rules.lead.choices import (
    OwnChoice,
    PickConduct,
    PickFoe,
    PickLeader,
    PickLuck,
    PickWay,
    PickWeapon,
)
from playaid.rules.lead.complications import BOLD, USUAL
from playaid.rules.lead.luck import BUY, KEEP
from playaid.rules.lead.round import LeadRules
from playaid.rules.lead.state import Lead


def lead_mind(rules: LeadRules, who: Character) -> Tactic:
    if isinstance(who.tactic, FixedTactic):
        return partial(_follow_fixed, rules, who.tactic)
    return LeadMind(rules, who)


def _follow_fixed(rules: LeadRules, tactic: FixedTactic, choice: OwnChoice) -> Picks:
    match choice:
        case PickLeader():
            return _best_leader(rules, choice)
        case PickWay():
            return _bold_from(choice, tactic.bold_from)
        case PickLuck():
            return _luck_within(choice, tactic.luck_within)
        case PickConduct():
            near = tactic.attack_within is not None and choice.state.marker <= tactic.attack_within
            if near and "attack" in choice.options:
                return just("attack", "near enough to try")
            return because("run", "run")
        case PickWeapon() | PickFoe():
            return because(choice.options[0], "only")
    assert_never(choice)


def _bold_from(choice: PickWay, least: int | None) -> Picks:
    if least is not None and choice.who.rating(lead.bold_skill(choice.way)) >= least:
        return because(BOLD, "bold-able", choice.who.pronouns)
    return because(USUAL, "usual")


def _luck_within(choice: PickLuck, most: int | None) -> Picks:
    if most is not None and choice.leads and choice.cost <= most:
        return because(BUY, "luck-cheap")
    return because(KEEP, "luck-dear")


def _best_leader(rules: LeadRules, choice: PickLeader) -> Picks:
    return just(rules.best_leader(choice.state, choice.who.side, choice.purpose).name, "best fitted for it")


class LeadMind:
    """Follows the table of its name. `sensible` has none, and weighs an attack against the roll it costs."""

    def __init__(self, rules: LeadRules, who: Character) -> None:
        self.rules, self.who = rules, who
        self.table = lead_tables().get(str(who.tactic))
        self.before = [c for c in rules.scenario.side(who.side)[: who.place] if c.tactic == who.tactic]

    def __call__(self, choice: OwnChoice) -> Picks:
        match choice:
            case PickLeader():
                return _best_leader(self.rules, choice)
            case PickWay():
                return self._way(choice)
            case PickLuck():
                return self._luck(choice)
            case PickConduct():
                return self._conduct(choice.state) if "attack" in choice.options else because("run", "run")
            case PickWeapon():
                best = max(choice.options, key=lambda n: _punch(self.who.weapons[int(n)], 0))
                return because(best, "best-weapon")
            case PickFoe():
                return self._target(choice.state)
        assert_never(choice)

    def _way(self, choice: PickWay) -> Picks:
        if self.table is None:
            is_better = weighing.bold_is_better(self.rules, choice)
            return because(BOLD, "bold-better") if is_better else because(USUAL, "usual")
        if face := self.table.dares_on:
            return because(USUAL, "usual") * (face - 1) + because(BOLD, "bold-whim") * (7 - face)
        return _bold_from(choice, self.table.bold_from)

    def _luck(self, choice: PickLuck) -> Picks:
        if self.table:
            return _luck_within(choice, self.table.luck_within)
        if choice.cost > (price := weighing.fair_price(self.rules, choice)):
            return because(KEEP, "luck-dear")
        return because(BUY, "luck-last" if price == choice.left else "luck-cheap")

    def _conduct(self, state: Lead) -> Picks:
        if self.who.side in state.forfeits:
            return because("attack", "together")
        earlier = (c for c in self.before if not state.out[self.rules.index[c.name]])
        if any(lead.usable_weapons(c, state.marker) for c in earlier):
            return because("run", "run")  # the side has had its roll
        if self.table is None:
            return because("attack", "worth-it") if self._worth_it(state) else because("run", "run")
        lowest = self.table.attack_from[self.who.side][state.marker]
        run, attack = because("run", "run"), (Pick("attack", self.table.reason),)
        return run if lowest > 6 else run * (lowest - 1) + attack * (7 - lowest)

    def _target(self, state: Lead) -> Picks:
        foes = self.rules.running(state, other(self.who.side))
        rule = self.table.target if self.table else "weakest"
        if rule == "rolled":
            return counted_round([foe.name for foe in foes])
        return because((self._weakest(state) if rule == "weakest" else foes[0]).name, rule)

    def _weakest(self, state: Lead) -> Character:
        foes = self.rules.running(state, other(self.who.side))
        return min(foes, key=lambda foe: state.hp[self.rules.index[foe.name]])

    def _worth_it(self, state: Lead) -> bool:
        """Felling every foe is worth the steps still to go. A passed chase roll is worth one."""
        if not self.rules.dials.collapse:
            return False
        side, foe = self.who.side, self._weakest(state)
        hp = state.hp[self.rules.index[foe.name]]
        felled = sum(
            max((_felling(weapon, foe, hp) for weapon in lead.usable_weapons(c, state.marker)), default=0)
            for c in self.rules.running(state, side)
        )
        to_go = lead.GONE - state.marker if side == "quarry" else state.marker - lead.CAUGHT
        passing = weighing.chance_of_leader(self.rules, state, side, "chase")
        return min(felled, d100.SIDES) * to_go > passing * len(self.rules.running(state, other(side)))


def _punch(weapon: Weapon, armour: int, most: int = 10**6) -> int:
    """Twice the usual damage, times the chance in a hundred of a hit."""
    usual = parse_damage(str(weapon.damage)).twice_mean - 2 * armour
    return d100.ceiling(weapon.skill) * max(0, min(usual, 2 * most))


def _felling(weapon: Weapon, foe: Character, hp: int) -> int:
    """Roughly, the hundredths of this foe that one attack takes out of the chase."""
    share = _punch(weapon, foe.armour, hp) // (3 * hp)  # at two thirds, for many wounds never tell
    return share if weapon.ranged else share * (200 - min(foe.dodge, 100)) // 200

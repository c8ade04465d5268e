"""A one-page script for the streak system: its rows and its cast.

The GM's spends are those of the full script, without its push in a deciding round. So they depend on nothing
that happens at the table, and the page can do the sums.
"""

from collections.abc import Sequence

from playaid.cast.character import Character, FixedTactic
from playaid.oracle.loop import whim
from playaid.oracle.streak.pursuers import swipe_modifier
from playaid.oracle.tables import STAND_IN, streak_tables
from playaid.record.summary import weapon_text
from playaid.rules.prompts import Roll
from playaid.rules.streak import moves, sums
from playaid.rules.streak.round import StreakRules
from playaid.rules.streak.state import RUNNER_POOLS, Runner
from playaid.rules.wording import move_name
from playaid.scenario.model import Scenario
from playaid.script.quick import streak_rules
from playaid.script.quick.hazards import Hazards
from playaid.script.quick.model import Cell, Column, Member, Pool, QuickScript
from playaid.script.quick.parts import face, listed_as, stat, tags, word
from playaid.script.runner_plans import plan_for

_ROUNDS = range(1, 11)  # few streak chases last longer
_AT_STAKE = ("health", "stability")


class StreakPage:
    def __init__(self, scenario: Scenario, seed: str, hazards: Hazards) -> None:
        self.scenario, self.seed, self.hazards = scenario, seed, hazards
        self.rules = StreakRules(scenario)
        self.it, self.runners = self.rules.pursuer, self.rules.runners
        self.tags = tags(self.runners)
        self.fixed = self.it.tactic if isinstance(self.it.tactic, FixedTactic) else None
        self.table = streak_tables().get(str(self.it.tactic), streak_tables()[STAND_IN]).fitted(self.it)

    def script(self) -> QuickScript:
        players = self.scenario.players
        parts = self._pursuing() if players == "quarry" else self._running()
        scenery = [Cell(self.hazards.next(number) or word("streak.no-scenery")) for number in _ROUNDS]
        parts.insert(0, (Column(word("streak.scenery"), kind="hazard", opens=True), scenery))
        return QuickScript(
            seed=self.seed,
            rules=streak_rules.five_rules(self.rules),
            menus=streak_rules.menus(self.rules),
            key=word(f"streak.key-{players}", spend=self._swipe_spend()),
            columns=[column for column, _ in parts],
            rows=[list(row) for row in zip(*(cells for _, cells in parts), strict=True)],
            cast=[*map(self._runner, self.runners), self._pursuer()],
            endings=streak_rules.endings(self.rules),
            past=word(f"streak.past-{players}"),
        )

    def _chase_rolls(self, who: Character, spends: Sequence[int], pool: int) -> list[tuple[int, int, int]]:
        """For each round: the die, the spend, and what is then left in the pool."""
        rolls = []
        for number in _ROUNDS:
            wanted = spends[face(self.seed, number, whim(who, "spend", "chase", moves.DIE)) - 1]
            spend = min(wanted, pool)
            pool -= spend
            rolls.append((face(self.seed, number, Roll(who, "chase", moves.DIE)), spend, pool))
        return rolls

    def _pursuing(self) -> list[tuple[Column, list[Cell]]]:
        it, group = self.it, word("streak.its-roll")
        spends = (self.fixed.spend,) * moves.DIE if self.fixed else self.table.spend
        rolls = self._chase_rolls(it, spends, it.pool(it.runs_on))
        parts = [
            (Column(word("streak.total"), group, opens=True), [_sum(die, spend) for die, spend, _ in rolls]),
            (Column(word("streak.left"), group), [Cell(str(left)) for _, _, left in rolls]),
            _boxes(word("streak.bonus"), group),
        ]
        for who in self.runners:
            parts += self._streak_boxes(who, opens=True)
        return [
            *parts,
            _boxes(word("streak.barrier"), opens=True),
            (Column(word("streak.action"), opens=True), list(map(self._action, _ROUNDS))),
        ]

    def _running(self) -> list[tuple[Column, list[Cell]]]:
        parts = []
        for who in self.runners:
            rolls = self._chase_rolls(who, plan_for(self.rules, who).spends, Runner.starting(who).chase_pool)
            column = Column(word("streak.total"), self._heading(who), opens=True)
            parts += [(column, [_sum(die, spend) for die, spend, _ in rolls]), *self._streak_boxes(who)]
        return [*parts, _boxes(word("streak.barrier"), opens=True), _boxes(word("streak.their-bonus"))]

    def _heading(self, who: Character) -> str:
        return self.tags[who.name] if len(self.runners) > 1 else word("streak.runner")

    def _streak_boxes(self, who: Character, opens: bool = False) -> list[tuple[Column, list[Cell]]]:
        group = self._heading(who)
        return [_boxes(word("streak.wins"), group, opens), _boxes(word("streak.losses"), group)]

    def _action(self, number: int) -> Cell:
        it = self.it
        if self.fixed:
            key = next((key for key in self.fixed.prefer if moves.MOVES[key].kind == "action"), None)
        else:
            key = self.table.action[face(self.seed, number, whim(it, "action", "", moves.DIE)) - 1]
        if key != moves.SWIPE.key:
            return Cell(move_name(key) if key else word("streak.no-action"))
        weapon = int(it.weapons[0].damage) if self.fixed and it.weapons else swipe_modifier(it)
        die, damage = (face(self.seed, number, Roll(it, roll, moves.DIE)) for roll in ("swipe", "damage"))
        return Cell(word("streak.swipes", move=move_name(key), face=die, damage=max(0, damage + weapon)))

    def _swipe_spend(self) -> int:
        if self.fixed:
            return self.fixed.test_spend
        return self.table.spend_to_swipe(min(map(sums.swipe_difficulty, self.runners)))

    def _runner(self, who: Character) -> Member:
        is_player = who.side == self.scenario.players
        facts = [word("streak.threshold", need=sums.swipe_difficulty(who)), *_arms(who, ranged_only=True)]
        pools = [
            Pool(stat(pool, who.pool(pool), who.rating(pool)), spare=is_player and pool not in _AT_STAKE)
            for pool in RUNNER_POOLS
            if who.rating(pool) or pool in _AT_STAKE
        ]
        return Member(listed_as(who, self.tags), who.side, facts, [*pools, Pool(word("streak.held"))])

    def _pursuer(self) -> Member:
        it = self.it
        kept = [pool for pool in (it.runs_on, "scuffling", "health") if it.rating(pool)]
        facts = _arms(it, ranged_only=False)
        if self.scenario.players == "quarry":  # the rows keep its chase pool
            facts.insert(0, stat(kept.pop(0), it.pool(it.runs_on)))
        pools = [Pool(stat(pool, it.pool(pool), it.rating(pool)), it.pool(pool)) for pool in kept]
        return Member(listed_as(it, {}), it.side, facts, pools)


def _arms(who: Character, ranged_only: bool) -> list[str]:
    weapons = [weapon_text(weapon) for weapon in who.weapons if weapon.ranged or not ranged_only]
    return [stat("armour", who.armour), *weapons] if who.armour else weapons


def _sum(die: int, spend: int) -> Cell:
    return Cell(word("streak.sum", face=die, spend=spend), strong=str(die + spend))


def _boxes(heading: str, group: str = "", opens: bool = False) -> tuple[Column, list[Cell]]:
    return Column(heading, group, "box", opens), [Cell()] * len(_ROUNDS)

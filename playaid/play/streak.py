"""The streak system's decisions, as menus."""

from collections.abc import Callable
from functools import cache, partial
from typing import assert_never

from msgspec.structs import asdict

from playaid import limits
from playaid.errors import listed
from playaid.play.chances import SUPPOSED_SPEND, StreakChances
from playaid.play.menus import Menus, menu_of
from playaid.play.view import Chances, Item, Menu, SpendMenu
from playaid.play.words import percent, worded
from playaid.record.summary import weapon_text
from playaid.rules.prompts import DECLINE, Option
from playaid.rules.streak import choices, moves
from playaid.rules.streak.round import StreakRules
from playaid.rules.streak.state import OBSTACLE_POOLS, Streak
from playaid.rules.wording import move_name, move_text, skill_name

_SPENDS_SHOWN = 9
_ALL = limits.STAT


class StreakMenus(Menus):
    rules: StreakRules

    def __init__(self, rules: StreakRules) -> None:
        super().__init__(rules)
        self.chances = StreakChances(rules)

    def moves_in_brief(self) -> list[str]:
        texts = (move_text(key, self.rules.scenario) for key in moves.MOVES)
        return [f"{text.name}: {text.effect}" for text in texts]

    def menu(self, choice: choices.StreakChoice, advised: Option) -> Menu | SpendMenu:
        who, state, chances = choice.who, choice.state, self.chances
        match choice:
            case choices.RunnerSpend():
                heading = worded("does", "win", supposing=self._supposing(state))
                stand = Item(choices.STAND, worded("conduct", "stand"), worded("does", "stand"))
                return _spend(choice, advised, {heading: partial(chances.winning, state, who.place)}, stand)
            case choices.PursuerSpend():
                return _spend(choice, advised, self._against_each(state))
            case choices.ObstacleSpend():
                heading = worded("does", "hold", supposing=self._supposing(state))
                holding = partial(chances.holding, state, who.place, choice.ability)
                return _spend(choice, advised, {heading: holding})
            case choices.TestSpend():
                passing = partial(chances.passing, state, who.place, choice.purpose)
                return _spend(choice, advised, {worded("does", "test"): passing})
            case choices.SwipeSpend():
                swiping = partial(chances.swiping, state, choice.target)
                return _spend(choice, advised, {worded("does", "test"): swiping})
            case choices.PickRunner():
                items = [self._runner(state, str(name)) for name in choice.options]
            case choices.PickAbility():
                pools = {str(pool): state.runners[who.place].pool(str(pool)) for pool in choice.options}
                items = [
                    Item(pool, skill_name(pool), worded("does", "pool", left=left, rating=who.rating(pool)))
                    for pool, left in pools.items()
                ]
            case choices.PickWeapon():
                items = [Item(n, weapon_text(who.weapons[int(n)])) for n in choice.options]
            case choices.PickBenefit() | choices.PickAction() | choices.PickSweep():
                items = [self._move(state, who.place, str(key)) for key in choice.options]
            case _:
                assert_never(choice)
        move = move_name(choice.about) if choice.about else ""
        return menu_of(worded("ask", choice.kind, who=who.name, move=move), items, advised)

    def _runner(self, state: Streak, name: str) -> Item:
        runner = state.runners[self.rules.moves.place[name]]
        return Item(name, name, worded("does", "runner", **asdict(runner)))

    def _supposing(self, state: Streak) -> str:
        key = "by-table" if self.chances.by_table else "supposing"
        return worded("does", key, spend=min(state.pool, SUPPOSED_SPEND))

    def _against_each(self, state: Streak) -> dict[str, Callable[[int], float]]:
        alike: dict[tuple[int, int], list[int]] = {}
        for place in state.running:
            runner = state.runners[place]
            alike.setdefault((min(runner.chase_pool, SUPPOSED_SPEND), runner.edge), []).append(place)
        tables: dict[str, Callable[[int], float]] = {}
        for (spend, _), places in alike.items():
            names = listed((self.rules.runners[place].name for place in places), "or")
            heading = worded("does", "beat", who=names, spend=spend)
            tables[heading] = partial(self.chances.beating, state, places[0])
        return tables

    def _move(self, state: Streak, place: int, key: str) -> Item:
        if key == DECLINE:
            return Item(key, worded("conduct", "decline"))
        text, chance = move_text(key, self.rules.scenario), self._at_best(state, place, moves.MOVES[key])
        odds = "" if chance is None else " " + worded("does", "at-best", chance=percent(chance))
        return Item(key, text.name, text.effect + odds, chance)

    def _at_best(self, state: Streak, place: int, move: moves.Move) -> float | None:
        match move:
            case moves.HIDE:
                return self.chances.passing(state, place, "hide", _ALL)
            case moves.SHOOT:
                return self.chances.passing(state, place, "shoot", _ALL)
            case moves.OBSTACLE:
                return max(self.chances.holding(state, place, pool, _ALL) for pool in OBSTACLE_POOLS)
            case moves.SWIPE:
                return max(self.chances.swiping(state, target, _ALL) for target in state.targets)
            case moves.SCARE:
                return 1 - min(self.chances.passing(state, target, "scare", 0) for target in state.targets)
        return None


def _spend(
    choice: choices.Spend, advised: Option, tables: dict[str, Callable[[int], float]], *items: Item
) -> SpendMenu:
    question = worded("spend", choice.purpose, who=choice.who.name, most=choice.most)
    chances = [Chances(heading, _by_spend(cache(chance), choice.most)) for heading, chance in tables.items()]
    return SpendMenu(question, items, Item(advised, str(advised)), choice.most, chances)


def _by_spend(chance: Callable[[int], float], most: int) -> dict[int, float]:
    shown: dict[int, float] = {}
    for spend in range(most + 1):
        # Spends that could not work at all are skipped, but for the last of them.
        if spend in (0, most) or chance(spend + 1) > 0:
            shown[spend] = chance(spend)
        if chance(spend) == 1 or len(shown) == _SPENDS_SHOWN:
            break
    return shown

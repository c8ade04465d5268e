"""The streak system's decisions, as menus."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import asdict

from playaid.cast.character import Character
from playaid.errors import listed
from playaid.oracle.fixed import most_to_spend
from playaid.play import chances
from playaid.play.menu import Item, Menu, percent, worded
from playaid.record.summary import weapon_text
from playaid.rules import moves
from playaid.rules.prompts import DECLINE, Choice
from playaid.rules.streak import STAND, StreakRules
from playaid.rules.streak_state import Runner, Streak, hide_difficulty, swipe_difficulty
from playaid.rules.wording import move_name, move_text, skill_name

_SPENDS_SHOWN = 9


def streak_menu(rules: StreakRules, choice: Choice) -> Menu:
    state: Streak = choice.state
    who = choice.who
    assert who
    if choice.kind == "spend":
        return _spend(rules, choice, who, state)
    match choice.kind:
        case "target":
            runners = [(name, state.runners[rules.moves.place[str(name)]]) for name in choice.options]
            items = [Item(name, str(name), worded("does", "runner", **asdict(r))) for name, r in runners]
        case "ability":
            pools = [(str(pool), state.runners[who.place].pool(str(pool))) for pool in choice.options]
            items = [
                Item(p, skill_name(p), worded("does", "pool", left=n, rating=who.rating(p))) for p, n in pools
            ]
        case "weapon":
            items = [Item(n, weapon_text(who.weapons[int(n)])) for n in choice.options]
        case _:
            items = [_move(rules, state, who, str(key)) for key in choice.options]
    about = move_name(choice.about) if choice.about in moves.MOVES else ""
    return Menu(worded("ask", choice.kind, who=who.name, move=about), items)


def _move(rules: StreakRules, state: Streak, who: Character, key: str) -> Item:
    if key == DECLINE:
        return Item(key, worded("conduct", "decline"))
    text, it = move_text(key, rules.scenario), rules.pursuer
    chance = None
    if who.side == "quarry":
        me = state.runners[who.place]
        if key == moves.HIDE.key:
            chance = chances.reaching(hide_difficulty(it) - me.stealth - me.penalty)
        elif key == moves.SHOOT.key:
            chance = chances.reaching(it.hit_threshold - me.shooting - me.penalty)
        elif key == moves.OBSTACLE.key:
            best = max(me.mechanics, me.athletics) + me.penalty
            chance = chances.holding(best, chances.pursuer_totals(rules, state))
    else:
        targets = [place for place in state.beaten if not state.runners[place].fate]
        if key == moves.SWIPE.key:
            easiest = min(swipe_difficulty(rules.runners[place]) for place in targets)
            chance = chances.reaching(easiest - state.scuffling - state.split)
        elif key == moves.SCARE.key:
            worst = min(state.runners[place].penalty for place in targets)
            chance = 1 - chances.reaching(moves.SCARE.difficulty - worst)
    odds = "" if chance is None else " " + worded("does", "at-best", chance=percent(chance))
    return Item(key, text.name, text.effect + odds)


def _spend(rules: StreakRules, choice: Choice, who: Character, state: Streak) -> Menu:
    most, about = most_to_spend(choice), choice.about
    menu = Menu(worded("spend", about, who=who.name, most=most), most=most)
    supposing = worded(
        "does",
        "by-table" if chances.follows_table(rules) else "supposing",
        spend=min(state.pool, chances.SUPPOSED_SPEND),
    )

    def hint(heading: str, chance: Callable[[int], float]) -> None:
        cells: list[str] = []
        for spend in range(most + 1):
            # Spends that could not work at all are skipped, but for the last of them.
            if spend in (0, most) or chance(spend + 1) > 0:
                cells.append(f"{spend}:\u00a0{percent(chance(spend))}")
            if chance(spend) == 1 or len(cells) == _SPENDS_SHOWN:
                break
        menu.hints += [heading, "   ".join(cells)]

    if (need := choice.need) is not None:
        shaken = moves.SHAKEN * (about == moves.SCARE.key)  # by spending one's last point
        hint(worded("does", "test"), lambda n: chances.reaching(need - n - shaken * (n == most)))
    elif who.side == "pursuer":
        alike: dict[Runner, list[str]] = {}
        for place in state.running:
            runner = state.runners[place]
            edge, spend = runner.modifier + runner.penalty, min(runner.chase_pool, chances.SUPPOSED_SPEND)
            alike.setdefault(Runner(spend, health=1, stability=1, modifier=edge), []).append(
                rules.runners[place].name
            )
        for runner, names in alike.items():
            heading = worded("does", "beat", who=listed(names, "or"), spend=runner.chase_pool)
            hint(heading, partial(chances.beating, rules, state, runner))
    else:
        me, totals = state.runners[who.place], chances.pursuer_totals(rules, state)
        if about == moves.OBSTACLE.key:
            hint(
                worded("does", "hold", supposing=supposing), lambda n: chances.holding(n + me.penalty, totals)
            )
        else:
            hint(
                worded("does", "win", supposing=supposing),
                lambda n: chances.winning(rules, state, me, n, totals),
            )
            menu.items.append(Item(STAND, worded("conduct", "stand"), worded("does", "stand")))
    return menu

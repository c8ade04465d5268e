"""The lead track's decisions, as menus."""

from collections.abc import Sequence
from functools import cached_property
from typing import assert_never

from msgspec.structs import replace

from playaid.cast.character import Character, Weapon, other
from playaid.errors import listed
from playaid.oracle.lead import weighing
from playaid.oracle.tactic import just
from playaid.play.menus import Menus, chance_of, menu_of
from playaid.play.view import Item, Menu
from playaid.play.words import percent, worded
from playaid.record.summary import weapon_text
from playaid.rules import d100, lead
from playaid.rules.events import DropOut, Event, Harm, Luck, Marker, Ruling, Standing
from playaid.rules.lead import Purpose, choices
from playaid.rules.lead.attacks import roll_to_hit
from playaid.rules.lead.complications import BOLD, USUAL
from playaid.rules.lead.luck import BUY, KEEP
from playaid.rules.lead.round import LeadRules
from playaid.rules.prompts import Option
from playaid.rules.wording import skill_name, way_name
from playaid.story.grammar.names import short_names

_TEMPTING = 2  # times its fair price; a roll that costs more is not offered


def hitting(who: Character, weapon: Weapon, target: Character) -> float:
    return chance_of(lambda: roll_to_hit(who, weapon, target, matters=True), just, lambda roll: roll[0])


class LeadMenus(Menus):
    rules: LeadRules
    has_complications = True

    def foregone(self, choice: choices.LeadChoice, at_table: bool) -> Option | None:
        """Alone and without the players' extras, there would be nothing left to ask, so all is asked."""
        dials = self.rules.dials
        if not (at_table or dials.ways or dials.luck or dials.leader == "turns"):
            return None
        match choice:
            case choices.PickSize():
                return choice.options[0]
            case choices.PickLeader():
                return self.rules.best_leader(choice.state, choice.who.side, choice.purpose).name
            case choices.PickConduct():
                return None if "attack" in choice.options and dials.collapse else "run"
            case choices.PickLuck() if not at_table:  # where it is for the player to say
                return KEEP if choice.cost > _TEMPTING * weighing.fair_price(self.rules, choice) else None
        return None

    def standing(self, state: object, events: Sequence[Event]) -> Standing:
        standing = super().standing(state, events)
        for event in events:
            if isinstance(event, Marker):
                standing = replace(standing, marker=event.after)
            elif isinstance(event, Harm):
                standing.cast[event.who]["hp"] = event.left
            elif isinstance(event, Luck):
                standing.cast[event.who]["luck"] = event.left
            elif isinstance(event, Ruling) and event.who and isinstance(event.to, int):
                standing.cast[event.who][event.sets] = event.to
            elif isinstance(event, DropOut) and event.who not in standing.out:
                standing = replace(standing, out=(*standing.out, event.who))
        return standing

    def menu(self, choice: choices.LeadChoice, advised: Option) -> Menu:
        match choice:
            case choices.PickSize():
                question, items = worded("ask", "size"), _sizes(choice)
            case choices.PickLeader():
                question = worded("ask", f"leader-{choice.purpose}")
                members = self.rules.running(choice.state, choice.who.side)
                items = [Item(c.name, c.name, *self._passing(c, choice.purpose)) for c in members]
            case choices.PickWay():
                question, items = worded("ask", "way-big" if choice.big else "way"), self._ways(choice)
            case choices.PickLuck():
                question, items = self._luck(choice)
            case choices.PickConduct():
                question = worded("ask", self._going(choice.who, "conduct"), who=choice.who.name)
                items = self._conduct(choice)
            case choices.PickWeapon():
                question = worded("ask", "weapon", who=choice.who.name)
                held = {n: choice.who.weapons[int(n)] for n in choice.options}
                foes = self._foes(choice)
                items = [Item(n, weapon_text(w), *_hit(choice.who, [w], foes)) for n, w in held.items()]
            case choices.PickFoe():
                question = worded("ask", "attack", who=choice.who.name)
                items = [self._foe(choice, foe) for foe in self._foes(choice)]
            case _:
                assert_never(choice)
        return menu_of(question, items, advised)

    def _ways(self, choice: choices.PickWay) -> list[Item]:
        who, skill = choice.who, lead.bold_skill(choice.way)
        leader = self.rules.best_leader(choice.state, who.side, "complication")
        usual = choice.able[0] if len(choice.able) == 1 else leader
        said, chance = self._passing(usual, "complication")
        bold = d100.ceiling(who.rating(skill)) / d100.SIDES
        risk = worded("does", "bold", skill=skill_name(skill), chance=percent(bold))
        if len(self.rules.running(choice.state, who.side)) > 1:
            said, risk = f"{self._names[usual.name]}, {said}", f"{self._names[who.name]}, {risk}"
        able = tuple(c.name for c in (who, *(c for c in choice.able if c is not who)))
        return [
            Item(USUAL, worded("way", "usual"), said, chance),
            Item(BOLD, way_name(choice.way), risk, bold),
            Item("own", way_name("own"), worded("does", "own-way"), takers=able),
        ]

    def _luck(self, choice: choices.PickLuck) -> tuple[str, list[Item]]:
        stakes = []
        if choice.steps:
            stakes.append(worded("luck", "step" if choice.steps == 1 else "steps", count=choice.steps))
        if choice.purpose == "complication":
            stakes.append(worded("luck", "last-hp" if weighing.is_last_hp(self.rules, choice) else "hp"))
        gain = worded("luck", "buys", stakes=listed(stakes), left=choice.left - choice.cost)
        return worded("ask", f"luck-{choice.purpose}", who=choice.who.name, cost=choice.cost), [
            Item(BUY, worded("luck", "buy", cost=choice.cost), gain, 1.0),
            Item(KEEP, worded("luck", "keep"), worded("luck", "keeps", left=choice.left), 0.0),
        ]

    @cached_property
    def _names(self) -> dict[str, str]:
        return short_names(self.rules.cast)

    def _foes(self, choice: choices.OwnChoice) -> list[Character]:
        return list(self.rules.running(choice.state, other(choice.who.side)))

    def _foe(self, choice: choices.PickFoe, foe: Character) -> Item:
        said, chance = _hit(choice.who, [choice.weapon], [foe])
        return Item(foe.name, foe.name, f"{choice.state.hp[self.rules.index[foe.name]]} HP; {said}", chance)

    def _going(self, who: Character, key: str) -> str:
        return f"{key}-driving" if self.rules.scenario.drives(who.side) else key

    def _passing(self, who: Character, purpose: Purpose) -> tuple[str, float]:
        skill = lead.skill_for(self.rules.scenario, who.side, purpose)
        chance = d100.ceiling(who.rating(skill)) / d100.SIDES
        return worded("does", "pass", skill=skill_name(skill), chance=percent(chance)), chance

    def _conduct(self, choice: choices.PickConduct) -> list[Item]:
        who, state = choice.who, choice.state
        leader = self.rules.best_leader(state, who.side, "chase")
        running = self._passing(leader, "chase")
        if leader is not who:
            running = f"{self._names[leader.name]}, {running[0]}", running[1]
        cost, together = worded("does", "forfeit"), "all-run"
        if who.side in state.forfeits:
            running, cost, together = (worded("does", "lost"), 0.0), worded("does", "free"), "rest-run"
        run = worded("conduct", self._going(who, "run"))
        items = [Item("run", run, *running)]
        if self.rules.running(state, who.side)[-1] is not who:
            everyone = Item("run", worded("conduct", self._going(who, together)), *running, for_all=True)
            items = [everyone, Item("run", run, worded("does", "others"))]
        if arms := lead.usable_weapons(who, state.marker):
            named = weapon_text(arms[0]) + ": " if len(arms) == 1 else ""
            said, chance = _hit(who, arms, self._foes(choice))
            items.append(Item("attack", worded("conduct", "attack"), f"{named}{said}; {cost}", chance))
        return [*items, Item("stop", worded("conduct", "stop"), cost)]


def _sizes(choice: choices.PickSize) -> list[Item]:
    def item(answer: str, label: str, own: bool) -> Item:
        return Item(answer, worded("size", label), worded("size", f"{answer}-does"), in_own_words=own)

    if len(choice.options) == 1:
        return [item("big", "big", own=False), item("big", "forced-own", own=True)]
    return [
        item("ordinary", "ordinary", own=False),
        item("big", "made-big", own=False),
        item("ordinary", "own", own=True),
        item("big", "big-own", own=True),
    ]


def _hit(who: Character, arms: list[Weapon], foes: list[Character]) -> tuple[str, float]:
    chances = {hitting(who, weapon, foe) for weapon in arms for foe in foes}
    best = max(chances)
    return worded("does", "hit" if len(chances) == 1 else "hit-at-best", chance=percent(best)), best

"""The lead track's decisions, as menus."""

from playaid.cast.character import Character, Weapon, other
from playaid.play import chances
from playaid.play.game import ALL_RUN
from playaid.play.menu import Item, Menu, percent, worded
from playaid.record.summary import weapon_text
from playaid.rules import lead
from playaid.rules.lead import Lead, LeadRules, Purpose
from playaid.rules.prompts import Choice
from playaid.rules.wording import skill_name

OWN = "own"  # a complication of the person's own, for which they are then asked


def lead_menu(rules: LeadRules, choice: Choice, weapon: int | None) -> Menu:
    """`weapon` is the one just chosen, if there was a choice."""
    state: Lead = choice.state
    if choice.who is None:
        sizes = (
            ["big", "forced-own"] if len(choice.options) == 1 else ["ordinary", "made-big", "own", "big-own"]
        )
        items = [_size(key) for key in sizes]
        return Menu(worded("ask", "size"), items)
    who = choice.who
    foes = rules.running(state, other(who.side))
    arms = [w for w in who.weapons if lead.usable(w, state.marker)]
    match choice.kind:
        case "leader":
            purpose: Purpose = "chase" if choice.about == "chase" else "complication"
            members = rules.running(state, who.side)
            items = [Item(c.name, c.name, _skill(rules, c, purpose)) for c in members]
            return Menu(worded("ask", f"leader-{purpose}"), items)
        case "conduct":
            question = worded("ask", _going(rules, who, "conduct"), who=who.name)
            return Menu(question, _conduct(rules, choice, who, arms, foes))
        case "weapon":
            held = [(n, who.weapons[int(n)]) for n in choice.options]
            items = [Item(n, weapon_text(w), _hit([w], foes)) for n, w in held]
            return Menu(worded("ask", "weapon", who=who.name), items)
    using = arms[:1] if weapon is None else [who.weapons[weapon]]
    items = [Item(c.name, c.name, f"{state.hp[rules.index[c.name]]} HP; {_hit(using, [c])}") for c in foes]
    return Menu(worded("ask", "attack", who=who.name), items)


def _going(rules: LeadRules, who: Character, key: str) -> str:
    return f"{key}-driving" if rules.scenario.drives(who.side) else key


def _size(key: str) -> Item:
    answer = "ordinary" if key in ("ordinary", "own") else "big"
    return Item(
        answer, worded("size", key), worded("size", f"{answer}-does"), OWN if key.endswith("own") else ""
    )


def _skill(rules: LeadRules, who: Character, purpose: Purpose) -> str:
    skill = lead.skill_for(rules.scenario, who.side, purpose)
    return worded("does", "pass", skill=skill_name(skill), chance=percent(chances.passing(who.rating(skill))))


def _hit(arms: list[Weapon], foes: list[Character]) -> str:
    best = {chances.hitting(weapon, foe) for weapon in arms for foe in foes}
    return worded("does", "hit" if len(best) == 1 else "hit-at-best", chance=percent(max(best)))


def _conduct(
    rules: LeadRules, choice: Choice, who: Character, arms: list[Weapon], foes: list[Character]
) -> list[Item]:
    state: Lead = choice.state
    lost = who.side in state.forfeits
    running = (
        worded("does", "lost")
        if lost
        else _skill(rules, rules.best_leader(state, who.side, "chase"), "chase")
    )
    cost = worded("does", "free" if lost else "forfeit")
    run, together = (
        worded("conduct", _going(rules, who, key)) for key in ("run", "rest-run" if lost else "all-run")
    )
    items = [Item("run", run, running)]
    if rules.running(state, who.side)[-1] is not who:
        items = [Item("run", together, running, ALL_RUN), Item("run", run, worded("does", "others"))]
    if arms:
        named = weapon_text(arms[0]) + ": " if len(arms) == 1 else ""
        items.append(Item("attack", worded("conduct", "attack"), f"{named}{_hit(arms, foes)}; {cost}"))
    return [*items, Item("stop", worded("conduct", "stop"), cost)]

"""The streak system's rules in five entries, its moves and its endings, under the dials in force."""

from playaid.rules.streak import moves, sums
from playaid.rules.streak.round import StreakRules
from playaid.rules.wording import dial_text, move_text, skill_name
from playaid.script.quick.model import Entry, Menu
from playaid.script.quick.parts import pair, sentences, word


def five_rules(rules: StreakRules) -> list[Entry]:
    dials, players, pool = rules.dials, rules.scenario.players, skill_name(rules.pursuer.runs_on)

    def told(*keys: str) -> str:
        return sentences(*(word(f"streak.{key}", pool=pool) for key in keys))

    steps = {
        "roll": told(players, "modifiers", "spends", "penalties"),
        "count": sentences(
            told("beaten"), dial_text("streak", "ties", dials.ties), told(dials.lost_round, "settle")
        ),
        "benefit": told("picks", "you-pick") if players == "pursuer" else told("picks"),
        "act": told("acts", dials.sweep),
        "give-up": told("gives-up"),
    }
    return [Entry(word(f"streak.{key}"), text) for key, text in steps.items()]


def menus(rules: StreakRules) -> list[Menu]:
    scenario, it = rules.scenario, rules.pursuer
    more = {
        moves.OBSTACLE: word("streak.obstacle"),
        moves.HIDE: word("streak.hide", need=sums.hide_difficulty(it)),
        moves.SHOOT: word("streak.shoot", threshold=it.hit_threshold, armour=it.armour),
        moves.SWIPE: word("streak.swipe"),
        moves.SPLIT: word("streak.as-bonus"),
        moves.GAINING: word("streak.as-bonus"),
    }

    def entry(move: moves.Move) -> Entry:
        text = move_text(move.key, scenario)
        return Entry(text.name, sentences(text.effect, more.get(move, "")))

    left_out = [] if len(rules.runners) > 1 else [moves.HELP, moves.SPLIT]
    # A player may have a gun that nobody typed in. The GM's runners have only what is listed.
    if scenario.players == "pursuer" and not any(map(sums.guns, rules.runners)):
        left_out.append(moves.SHOOT)
    return [
        Menu(word("streak.benefits"), "quarry", [entry(m) for m in moves.BENEFITS if m not in left_out]),
        Menu(word("streak.actions"), "pursuer", list(map(entry, moves.ACTIONS))),
        Menu(word("streak.sweeps"), "pursuer", list(map(entry, moves.SWEEPS))),
    ]


def endings(rules: StreakRules) -> list[Entry]:
    dials = rules.dials
    after = dial_text("streak", "after-catch", dials.after_catch) if len(rules.runners) > 1 else ""
    capture = "streak.capture" if dials.failed_hide == "caught" else "streak.capture-runs"
    return [pair("streak.escape"), pair(capture, after), pair("streak.stand")]

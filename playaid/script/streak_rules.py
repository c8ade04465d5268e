"""What the two streak scripts share: the rules as the dials have them, and a round's boxes."""

from collections.abc import Sequence

from playaid.cast.character import Character
from playaid.errors import listed
from playaid.rules.streak import moves, sums
from playaid.rules.streak.round import StreakRules
from playaid.rules.wording import dial_text, move_text, skill_name
from playaid.scenario.model import Scenario
from playaid.script.model import Branch, Panel, Step, Tally
from playaid.script.prose import Prose
from playaid.script.words import countdown, entry, running_total, word
from playaid.script.writer import Writer


class StreakBase(Writer):
    def __init__(self, scenario: Scenario, seed: str, prose: Prose) -> None:
        super().__init__(scenario, seed, prose)
        self.rules = StreakRules(scenario)
        self.dials, self.it, self.runners = self.rules.dials, self.rules.pursuer, self.rules.runners
        self.party = len(self.runners) > 1

    def each_round(self) -> Panel:
        dials, own, pool = self.dials, self.section, skill_name(self.it.runs_on)
        count = [word(f"streak.beaten-{dials.ties}"), word(f"streak.loss-{dials.lost_round}")]
        ends = [word("streak.fight-party"), dial_text("streak", "after-catch", dials.after_catch)]
        steps = [
            entry(f"{own}.rule-roll", pool=pool),
            entry("streak.rule-count", more=[*count, word("streak.win")]),
            entry("streak.rule-end", more=ends if self.party else [word("streak.fight-alone")]),
            entry(f"{own}.rule-benefit"),
            entry(f"{own}.rule-act", more=[word(f"{own}.sweep-{dials.sweep}")]),
            entry(f"{own}.rule-give-up", pool=pool),
            entry("streak.rule-hurt"),
            entry("streak.rule-empty"),
        ]
        return Panel(word("all.each-round"), steps)

    def pursuer_pools(self, pools: Sequence[str]) -> list[Tally]:
        return [
            countdown(
                word("streak.its-pool", who=self.name(self.it), pool=skill_name(pool)), self.it.pool(pool)
            )
            for pool in pools
            if self.it.pool(pool)
        ]

    def runner_pools(self, who: Character, pools: Sequence[str] = ()) -> Tally:
        """Written, not ticked, for Health and Stability go below 0."""
        keys = (*pools, "health", "stability")
        return Tally(self.name(who), [running_total(skill_name(key), who.pool(key)).name for key in keys])

    def shared_boxes(self) -> list[Tally]:
        return [Tally(word(f"streak.box-{key}")) for key in ("pool", "bonus", "obstacle")]

    def runner_boxes(self, *more: str) -> list[str]:
        return [word(f"streak.box-{key}") for key in ("wins", "losses", "held", *more)]

    def swipe_needs(self) -> str:
        alike: dict[int, list[str]] = {}
        for who in self.runners:
            alike.setdefault(sums.swipe_difficulty(who), []).append(self.label(who))
        usual, *others = sorted(alike, key=lambda need: -len(alike[need]))
        rare = "; ".join(word("streak.need", need=need, who=listed(alike[need])) for need in others)
        return f"{usual} ({rare})" if rare else str(usual)

    def move(self, move: moves.Move, *branches: Branch, more: str = "") -> Step:
        text = move_text(move.key, self.scenario)
        return Step(text.name, f"{text.effect} {more}".strip(), branches=branches)

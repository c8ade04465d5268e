"""The chances on a streak's menus, found by playing the rules' own rolls every way that they can fall."""

from functools import partial

from msgspec.structs import replace

from playaid.oracle.minds import minds_for
from playaid.oracle.tables import streak_tables
from playaid.oracle.tactic import Picks, Tactic, just
from playaid.play.menus import chance_of
from playaid.rules.events import TestPurpose
from playaid.rules.streak.choices import Spend
from playaid.rules.streak.round import StreakRules
from playaid.rules.streak.state import Streak

SUPPOSED_SPEND = 2  # of an opponent who follows no printed table


def _spending(points: int) -> Tactic:
    return lambda choice: just(min(points, choice.most))


class StreakChances:
    """Each takes a spend, and uses what there is if that is less. None looks at a die that has been cast."""

    def __init__(self, rules: StreakRules) -> None:
        self.rules = rules
        self.by_table = rules.pursuer.tactic in streak_tables()
        self._pursuer = minds_for(rules) if self.by_table else _spending(SUPPOSED_SPEND)

    def passing(self, state: Streak, place: int, purpose: TestPurpose, spend: int) -> float:
        test = self.rules.moves.test
        return chance_of(lambda: test(state, place, purpose), _spending(spend), lambda done: done[1].passed)

    def swiping(self, state: Streak, place: int, spend: int) -> float:
        test = self.rules.moves.swipe_test
        return chance_of(lambda: test(state, place), _spending(spend), lambda done: done[1].passed)

    def winning(self, state: Streak, place: int, spend: int) -> float:
        """A runner's chance that the round counts as a win."""
        return self._win(state, place, _spending(spend), self._pursuer)

    def beating(self, state: Streak, place: int, spend: int) -> float:
        """The pursuer's chance that the round counts as a loss for this runner."""
        return 1 - self._win(state, place, _spending(SUPPOSED_SPEND), _spending(spend))

    def holding(self, state: Streak, place: int, ability: str, spend: int) -> float:
        """The chance that this runner's own obstacle holds."""

        def holds(built: Streak) -> float:
            roll = partial(self.rules.pursuer_roll, built)
            return chance_of(roll, self._pursuer, lambda test: built.holds(test.total))

        build = partial(self.rules.moves.build_obstacle, replace(state, obstacle=None), place, ability)
        return chance_of(build, _spending(spend), holds)

    def _win(self, state: Streak, place: int, runner: Tactic, pursuer: Tactic) -> float:
        def tactic(choice: Spend) -> Picks:
            # The pursuer's spend may hang on the others, who are left out only to save time.
            return runner(choice) if choice.who.side == "quarry" else pursuer(replace(choice, state=state))

        alone = state
        for friend in state.running:
            if friend != place:
                alone = alone.changed(friend, fate="escaped")
        return chance_of(lambda: self.rules.run(alone), tactic, lambda after: not after.runners[place].losses)

"""A round of a streak chase, step by step."""

from functools import cache, lru_cache, partial

from msgspec.structs import asdict, replace

from playaid.rules.events import Barrier, Count, Fate, Ruling, Standing, Test
from playaid.rules.prompts import DECLINE, Option, Overrulable, Roll, Rules, choose
from playaid.rules.streak import choices, moves, rulings
from playaid.rules.streak.choices import STAND, Flow
from playaid.rules.streak.effects import StreakMoves, cut_at
from playaid.rules.streak.state import Runner, Streak, shared
from playaid.scenario.dials import StreakDials
from playaid.scenario.model import Scenario

_GONE: dict[Fate, Runner] = {fate: Runner(fate=fate) for fate in ("escaped", "caught", "stood")}
_ACTIONS = tuple(move.key for move in moves.ACTIONS)
_SWEEPS = tuple(move.key for move in moves.SWEEPS)


@cache
def _spend_or_stand(pool: int) -> tuple[Option, ...]:
    return (*range(pool + 1), STAND)


def _forgotten(runner: Runner) -> Runner:
    if runner.fate:
        return _GONE[runner.fate]
    return replace(runner, stability=0) if runner.stability < 0 else runner


class StreakRules(Rules[Streak]):
    why_endless = (
        "nobody can string three rounds together and the pursuer never tires. "
        "Have it spend at least 1 (time-limit is for the lead system)"
    )

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario)
        assert isinstance(scenario.rules, StreakDials)
        self.dials = scenario.rules
        self.runners, self.pursuer = scenario.quarry, scenario.pursuer[0]
        self.moves = StreakMoves(self.runners, self.pursuer, self.dials)
        benefits = [partial(self._benefit, place) for place in range(len(self.runners))]
        self.steps = (self.run, *benefits, self._act, self._sweep)
        self._attempt = lru_cache(4096)(self._spending)  # the odds meet the same few runners again and again

    def start(self) -> Streak:
        it = self.pursuer
        runners = tuple(map(Runner.starting, self.runners))
        return Streak(runners, it.pool(it.runs_on), it.pool("scuffling"), it.pool("health"))

    def fates(self, state: Streak) -> tuple[Fate, ...] | None:
        fates = []
        for runner in state.runners:
            if runner.fate is None:
                return None
            fates.append(runner.fate)
        return tuple(fates)

    def forget(self, state: Streak) -> Streak:
        for r in state.runners:
            if r.stability < 0 or (r.fate and r is not _GONE[r.fate]):
                break
        else:
            return state
        runners = tuple(map(_forgotten, state.runners))
        return Streak(runners, 0, 0, 0) if self.fates(state) else replace(state, runners=runners)

    def standing(self, state: Streak) -> Standing:
        cast = {
            who.name: {key: value for key, value in asdict(runner).items() if key != "fate"}
            for who, runner in zip(self.runners, state.runners, strict=True)
        }
        cast[self.pursuer.name] = {
            key: getattr(state, key) for key in ("pool", "scuffling", "health", "gaining", "split")
        }
        out = tuple(who.name for who, runner in zip(self.runners, state.runners, strict=True) if runner.fate)
        return Standing(cast, out, obstacle=state.obstacle)

    def overrulable(self, state: Streak) -> list[Overrulable]:
        return rulings.overrulable(self.moves, state)

    def overrule(self, state: Streak, ruling: Ruling) -> Flow[Streak]:
        return rulings.overrule(self.moves, state, ruling)

    def total_needed(self, pursuer_total: int) -> int:
        """The lowest total with which a runner is not beaten."""
        return pursuer_total + 1 if self.dials.ties == "pursuer" else pursuer_total

    def counted(self, runner: Runner, won: bool) -> tuple[int, int]:
        """A runner's wins and losses after a round."""
        if won:
            return runner.wins + 1, 0
        return max(0, runner.wins - 1) if self.dials.lost_round == "slips" else 0, runner.losses + 1

    def pursuer_roll(self, state: Streak) -> Flow[Test]:
        it = self.pursuer
        spend = yield from choose(choices.PursuerSpend(it, range(state.pool + 1), state, "chase"))
        (face,) = yield Roll(it, "chase", moves.DIE)
        test = Test(it.name, "chase", it.runs_on, face, spend, state.bonus, face + spend + state.bonus)
        yield test
        return test

    def run(self, state: Streak) -> Flow[Streak]:
        """Steps 1 to 3: spend, roll and count."""
        running = state.running
        spends = {}
        for i in running:
            options = _spend_or_stand(state.runners[i].chase_pool)
            spends[i] = yield choices.RunnerSpend(self.runners[i], options, state, "chase")
            if spends[i] == STAND:
                state = yield from self.moves.leave(state, [i], "stood", "stood")
                return (yield from self.moves.leave(state, state.running, "escaped", "pursuer-busy"))
        pursuit = yield from self.pursuer_roll(state)
        held, need = state.holds(pursuit.total), self.total_needed(pursuit.total)
        runners, beaten, ahead = list(state.runners), [], []
        for i in running:
            who, points = self.runners[i], spends[i]
            ability, modifier, if_won, if_lost = self._attempt(runners[i], points)
            (face,) = yield Roll(who, "chase", moves.DIE, cut_at(need - points - modifier))
            test = Test(who.name, "chase", ability, face, points, modifier, face + points + modifier, need)
            yield test
            if test.passed:
                ahead.append(i)
                runners[i] = if_won
            else:
                beaten.append(i)
                runners[i] = if_won if held else if_lost

        if state.obstacle is not None:
            yield Barrier(state.obstacle, held)
        away, taken = [], []
        for i in running:
            wins, losses = runners[i].wins, runners[i].losses
            yield Count(self.runners[i].name, i in beaten, losses == 0, wins, losses)
            if wins == moves.STREAK:
                away.append(i)
            if losses == moves.STREAK:
                taken.append(i)
        state = replace(
            state,
            runners=tuple(runners),
            pool=state.pool - pursuit.spend,
            obstacle=None,
            picking=tuple(ahead) if state.obstacle is None else (),
            beaten=tuple(beaten),
            swept=not ahead,
        )
        if away:
            state = yield from self.moves.leave(state, away, "escaped", "streak")
        if taken:
            state = yield from self.moves.catch(state, taken, "streak")
        return state

    def _spending(self, runner: Runner, points: int) -> tuple[str, int, Runner, Runner]:
        """The ability and the modifier of a chase roll, and the runner after a win and after a loss."""
        fleeing = min(points, runner.fleeing)
        athletics = runner.athletics - (points - fleeing)
        spent = replace(runner, modifier=0, fleeing=runner.fleeing - fleeing, athletics=athletics)

        def after(won: bool) -> Runner:
            wins, losses = self.counted(runner, won)
            return shared(replace(spent, wins=wins, losses=losses))

        return "fleeing" if fleeing or not points else "athletics", runner.edge, after(True), after(False)

    def _benefit(self, place: int, state: Streak) -> Flow[Streak]:
        """Step 4, for one runner."""
        if place not in state.picking:
            return state
        state = replace(state, picking=state.picking[1:])
        if state.runners[place].fate:
            return state
        options = (*self.moves.benefits_open(state, place), DECLINE)
        pick = yield choices.PickBenefit(self.runners[place], options, state)
        return state if pick == DECLINE else (yield from self.moves.benefit(state, place, pick))

    def _act(self, state: Streak) -> Flow[Streak]:
        """Step 5: the action, or with `sweep = "instead"` the one pick."""
        if not state.targets:
            return replace(state, beaten=(), swept=False) if state.beaten else state
        one_pick = state.swept and self.dials.sweep == "instead"
        options = _ACTIONS + _SWEEPS if one_pick else _ACTIONS
        pick = yield choices.PickAction(self.pursuer, (*options, DECLINE), state)
        if pick in _ACTIONS:
            state = yield from self.moves.action(state, pick)
        elif pick in _SWEEPS:
            state = yield from self.moves.sweep(state, pick)
        return replace(state, beaten=(), swept=state.swept and not one_pick)

    def _sweep(self, state: Streak) -> Flow[Streak]:
        """The rest of step 5, and step 6."""
        if state.swept:
            pick = yield choices.PickSweep(self.pursuer, (*_SWEEPS, DECLINE), state)
            state = replace(state, swept=False)
            if pick != DECLINE:
                state = yield from self.moves.sweep(state, pick)
        if state.giving_up:
            return (yield from self.moves.leave(state, state.running, "escaped", "gave-up"))
        return state

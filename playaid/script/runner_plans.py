"""What a GM's runner does, cut down from its temperament to what can be followed on paper."""

from typing import NamedTuple

from playaid.cast.character import Character, FixedTactic
from playaid.oracle.streak.runners import hiding_faces
from playaid.rules.streak import moves, sums
from playaid.rules.streak.round import StreakRules
from playaid.rules.streak.state import Runner

_SLOWEST, _FASTEST, _POOL_TO_A_POINT = 2, 4, 4
_WOBBLE = (-1, 0, 0, 0, 1, 1)  # by a d6, so that the players cannot learn the spend
_PUSH = 2
_WORTH_HIDING, _WORTH_RISKING, _WORTH_SHOOTING = 5, 4, 4  # faces of the d6 that would succeed
_FLIMSY, _SOLID = 1, 5  # points of Mechanics
WINDED = 2
# Of every temperament's picks, so that one list can serve several runners.
ORDER = (moves.HIDE, moves.SHOOT, moves.SPLIT, moves.OBSTACLE, moves.HELP, moves.BREATHER, moves.DISTANCE)


class Pick(NamedTuple):
    """`when` names its condition in the script's wording."""

    move: moves.Move
    when: str = "always"
    spend: int = 0


class Plan(NamedTuple):
    spends: tuple[int, ...]  # on a chase roll, by a d6
    push: int  # more, when the round could settle it
    scare: int
    picks: list[Pick]


def plan_for(rules: StreakRules, who: Character) -> Plan:
    if isinstance(tactic := who.tactic, FixedTactic):
        return Plan((tactic.spend,) * moves.DIE, 0, tactic.test_spend, _fixed_picks(rules, who, tactic))
    pace = min(_FASTEST, max(_SLOWEST, Runner.starting(who).chase_pool // _POOL_TO_A_POINT))
    return Plan(tuple(pace + wobble for wobble in _WOBBLE), _PUSH, 0, _picks(rules, who))


def _fixed_picks(rules: StreakRules, who: Character, tactic: FixedTactic) -> list[Pick]:
    spend = tactic.test_spend
    possible = [
        Pick(moves.DISTANCE),
        Pick(moves.OBSTACLE, "either-pool", spend),
        Pick(moves.HIDE, "up-to", spend),
        Pick(moves.BREATHER, "below-rating"),
    ]
    if sums.guns(who):
        possible.append(Pick(moves.SHOOT, "up-to", spend))
    if len(rules.runners) > 1:
        possible += [Pick(moves.HELP, "company"), Pick(moves.SPLIT, "company")]
    return [pick for key in tactic.prefer for pick in possible if pick.move.key == key]


def _picks(rules: StreakRules, who: Character) -> list[Pick]:
    it, fresh, party = rules.pursuer, Runner.starting(who), len(rules.runners) > 1
    picks = []
    enough = _WORTH_RISKING if rules.dials.failed_hide == "runs" else _WORTH_HIDING
    if hiding_faces(rules, fresh) >= enough:
        spend = _to_be_sure(sums.hide_difficulty(it) - fresh.penalty, fresh.stealth)
        picks.append(Pick(moves.HIDE, "last-one" if party and who.tactic == "loyal" else "points", spend))
    if _could_stop(who, fresh, it):
        picks.append(Pick(moves.SHOOT, "points", _to_be_sure(it.hit_threshold, fresh.shooting)))
    if party and who.tactic != "loyal":
        picks.append(Pick(moves.SPLIT, "trailing" if who.tactic == "selfish" else "brink"))
    if fresh.mechanics > _FLIMSY:
        picks.append(Pick(moves.OBSTACLE, "first-obstacle", min(fresh.mechanics, _SOLID)))
    if party and who.tactic != "selfish":
        picks.append(Pick(moves.HELP, "trailing"))
    if who.fleeing + who.athletics > WINDED:
        picks.append(Pick(moves.BREATHER, "winded"))
    return sorted([*picks, Pick(moves.DISTANCE)], key=lambda pick: ORDER.index(pick.move))


def _to_be_sure(need: int, pool: int) -> int:
    return max(0, min(pool, need - 1))


def _could_stop(who: Character, fresh: Runner, it: Character) -> bool:
    """Whether the first gun is likely to hit, and two good hits would be enough."""
    guns = sums.guns(who)
    if not guns or sums.faces_reaching(it.hit_threshold - fresh.shooting - fresh.penalty) < _WORTH_SHOOTING:
        return False
    good_hit = sums.damage_dealt(moves.DIE - 1, int(who.weapons[guns[0]].damage), it)
    return good_hit * moves.BRINK >= it.pool("health")

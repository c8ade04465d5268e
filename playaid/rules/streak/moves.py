"""The streak system's numbers: its twelve moves, and the base game's wounds."""

from typing import Literal, NamedTuple

STREAK = 3  # in a row to escape or be caught
BRINK = STREAK - 1
DIE = 6
FACES = range(1, DIE + 1)
HURT = SHAKEN = -1  # on rolls, at 0 Health or Stability or less
DOWN_AT = -6


class Move(NamedTuple):
    key: str
    kind: Literal["benefit", "action", "sweep"]
    amount: int = 0  # the bonus, penalty, points restored or points lost
    difficulty: int = 0  # of its test, or added to the target's Hit Threshold


DISTANCE = Move("distance", "benefit", amount=+1)
HELP = Move("help", "benefit", amount=+1)
OBSTACLE = Move("obstacle", "benefit")
HIDE = Move("hide", "benefit", difficulty=6)
BREATHER = Move("breather", "benefit", amount=2)
SHOOT = Move("shoot", "benefit")
SPLIT = Move("split", "benefit", amount=+1)
SWIPE = Move("swipe", "action", difficulty=2)
TRIP = Move("trip", "action", amount=-2)
SCARE = Move("scare", "action", amount=3, difficulty=4)
GAINING = Move("gaining", "sweep", amount=+1)
DEAD_END = Move("dead-end", "sweep")

BENEFITS = (DISTANCE, HELP, OBSTACLE, HIDE, BREATHER, SHOOT, SPLIT)
ACTIONS = (SWIPE, TRIP, SCARE)
SWEEPS = (GAINING, DEAD_END)
MOVES = {move.key: move for move in BENEFITS + ACTIONS + SWEEPS}

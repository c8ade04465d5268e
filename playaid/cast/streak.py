"""What a character needs in a streak chase."""

from collections.abc import Collection

from playaid.cast.character import CHASE_POOLS, POOLS, Character, Side, Weapon
from playaid.errors import shown
from playaid.table import Table

NUMBERS = "GUMSHOE"
TYPICAL = {*CHASE_POOLS, "health", "stability", "scuffling"}
STATS = {*POOLS, "hit-threshold", "awareness"}
DAMAGE = "modifier"
CAN_DRIVE, ONE_PURSUER = False, True
STAND_INS: dict[str, str] = {}
HIT_THRESHOLD, NIMBLE_THRESHOLD, NIMBLE_FROM = 3, 4, 8  # the last is an Athletics rating
# A side's chase pool, its rating if none is stated, and the pool that will do in its place.
_RUNS_ON = {"quarry": ("fleeing", 8, "athletics"), "pursuer": ("athletics", 10, "aberrance")}


def defaults(table: Table, stats: dict[str, int], side: Side) -> dict[str, int]:
    pool, rating, instead = _RUNS_ON[side]
    usual = {"health": 6 if side == "quarry" else 8}
    if pool not in table and instead not in table:
        usual[pool] = rating
    nimble = (usual | stats).get("athletics", 0) >= NIMBLE_FROM
    return usual | {"hit-threshold": NIMBLE_THRESHOLD if nimble else HIT_THRESHOLD}


def note_defaults(table: Table, side: Side, driving: bool, dials: Collection[str]) -> None:
    pool, rating, instead = _RUNS_ON[side]
    if pool not in table and instead not in table:
        table.note(f"no chase pool ({pool} or {instead}) is stated, so using {pool} = {rating}.")


def weapon(table: Table, stated: Weapon) -> Weapon | None:
    if isinstance(stated.damage, int):
        return Weapon(stated.name, stated.damage, ranged=stated.ranged)
    if "skill" in table:
        table.note("left out, for its damage is dice. A streak weapon has a modifier, as in damage = 1.")
    else:
        table.problem(f"damage is {shown(stated.damage)}. In a streak chase it is a modifier: damage = 1.")
    return None


def check(table: Table, character: Character) -> None:
    if character.side == "quarry" or table.has_problem:  # a stat that could not be read would be blamed twice
        return
    if character.pool(character.runs_on) <= 0:
        pool = "aberrance" if "runs-on" in table or "athletics" not in table else "athletics"
        table.problem(f"its chase pool is 0, so it would give up at once. Set {pool} to 1 or more.")
    if character.pool("health") <= 0:
        table.problem("it has no health, so it could not give chase. Set health to 1 or more.")


def needed(has: Collection[str], is_creature: bool) -> list[str]:
    keys = ["health"]
    if set(CHASE_POOLS).isdisjoint(has):
        keys.append("athletics")
    return [*keys, "hit-threshold" if is_creature else "stability"]  # a person's follows from Athletics

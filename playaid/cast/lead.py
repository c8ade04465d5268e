"""What a character needs on the lead track."""

from collections.abc import Collection

from playaid.cast.character import BOLD_SKILLS, TALKING, Character, Side, Weapon
from playaid.errors import listed
from playaid.table import Table

NUMBERS = "d100"
TYPICAL = {"dex", "con", "hp", "mov", "drive", "dodge"}
STATS = {*TYPICAL, "max-hp", "vehicle-mov", "luck", *BOLD_SKILLS}
DAMAGE = "dice"
CAN_DRIVE, ONE_PURSUER = True, False
_STAND_IN = "is a streak temperament. On the lead track it plays as sensible."
STAND_INS = dict.fromkeys(("cunning", "selfish", "loyal"), _STAND_IN)
_USUAL = Character(name="", side="quarry", place=0, tactic="")


def defaults(table: Table, stats: dict[str, int], side: Side) -> dict[str, int]:
    hp = stats.get("hp", stats.get("max-hp", _USUAL.hp))
    if hp > stats.get("max-hp", hp):
        table.problem(f"hp is {hp}, which is over max-hp, {stats['max-hp']}. Lower one or raise the other.")
    talk = max((n for key in TALKING if (n := table.number(key)) is not None), default=_USUAL.talk)
    return {"hp": hp, "max-hp": hp, "dodge": stats.get("dex", _USUAL.dex) // 2, "talk": talk}


def note_defaults(table: Table, side: Side, driving: bool, dials: Collection[str]) -> None:
    missing = [key for key in (["drive"] if driving else ["dex", "con"]) if key not in table]
    if "ways" in dials and not driving and not any(key in table for key in (*BOLD_SKILLS, *TALKING)):
        missing += BOLD_SKILLS
    if "luck" in dials and "luck" not in table:
        missing.append("luck")
    if missing:
        table.note(f"not stated, so using {listed(f'{key} = {_USUAL.rating(key)}' for key in missing)}.")


def weapon(table: Table, stated: Weapon) -> Weapon | None:
    if "skill" not in table and "damage" in table and isinstance(stated.damage, int):
        table.note('left out, for it is a streak weapon. Here it needs skill = 45 and damage = "1d10", say.')
    elif missing := [key for key in ("skill", "damage") if key not in table]:
        table.problem(f'it has no {listed(missing, "or")}. Write, say, skill = 45, damage = "1d10".')
    else:
        return Weapon(stated.name, str(stated.damage), stated.skill, stated.ranged, stated.impales)
    return None


def check(table: Table, character: Character) -> None:
    """Any stats within their limits will do."""


def needed(has: Collection[str], is_creature: bool) -> list[str]:
    """A person's usual MOV will do, and a want of Drive is noted when they come to drive."""
    return ["dex", "con", "hp", "mov"] if is_creature else ["dex", "con", "hp"]

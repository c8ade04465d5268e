"""A character's d100 against a skill."""

from playaid.cast.character import Character
from playaid.rules import d100
from playaid.rules.events import Check, CheckPurpose, Level
from playaid.rules.lead.choices import Flow
from playaid.rules.prompts import Roll

PASS: tuple[Level, ...] = ("regular",)


def roll_check(
    who: Character,
    purpose: CheckPurpose,
    skill: str,
    levels: tuple[Level, ...],
    chance: int | None = None,
    against: Character | None = None,
    luck: int = 0,
) -> Flow[Check]:
    """A d100 of which only `levels` matter, and the faces that `luck` could buy."""
    chance = who.rating(skill) if chance is None else chance
    # A helper's die is the one that they would have rolled as leader.
    die = "chase" if purpose == "helper" else purpose
    cuts = d100.cuts(chance, levels, luck)
    (face,) = yield Roll(who, die, d100.SIDES, cuts, against, skill=chance, skill_key=skill)
    check = Check(
        who.name, purpose, skill, chance, face, d100.level_of(face, chance), face <= d100.ceiling(chance)
    )
    yield check
    return check

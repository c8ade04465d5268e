"""The sheets' wording, from `assets/sheets/`."""

import re
from typing import Any

from playaid.cast.character import Weapon
from playaid.language import wording
from playaid.rules.wording import dial_text, say
from playaid.scenario import dials
from playaid.scenario.model import Scenario


def words(sheet: str) -> dict[str, Any]:
    return wording("sheets", f"{sheet}.toml")


def dial(scenario: Scenario, name: str) -> str:
    """What a dial does in this chase, as a sentence."""
    return dial_text(scenario.system, name, dials.in_force(scenario.rules)[name])


def if_turned(scenario: Scenario, *names: str) -> str:
    """The sentences of those among these dials that are not at their defaults."""
    return " ".join(dial(scenario, name) for name in names if name in dials.turned(scenario.rules))


def dice_text(dice: str) -> str:
    """Dice such as `1d6+1d4`, with the language's letter for a die."""
    return re.sub(r"[dD] ?(\d+)", lambda found: words("common")["die"].format(sides=found[1]), dice)


def weapon_text(pattern: str, weapon: Weapon) -> str:
    """A weapon in one sheet's wording. Its damage is either dice, or a number added to a die."""
    notes = words("common")["weapon"]
    return pattern.format(
        name=weapon.name,
        skill=weapon.skill,
        damage=say(f"{weapon.damage:+}") if isinstance(weapon.damage, int) else dice_text(weapon.damage),
        ranged=notes["ranged"] if weapon.ranged else "",
        impales=notes["impales"] if weapon.impales else "",
    )

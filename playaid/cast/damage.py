"""Damage written as dice, such as `1d6+1d4-1`."""

import re
from functools import lru_cache
from typing import NamedTuple

from playaid import limits

_TERM = re.compile(r"([+-])(?:([0-9]{0,4})d([0-9]{1,4})|([0-9]{1,4}))")


class Dice(NamedTuple):
    sign: int
    number: int
    sides: int


class Damage(NamedTuple):
    dice: tuple[Dice, ...]
    bonus: int

    @property
    def maximum(self) -> int:
        return self.bonus + sum(d.number * d.sides if d.sign > 0 else -d.number for d in self.dice)

    @property
    def twice_mean(self) -> int:
        """Doubled, to stay a whole number."""
        return 2 * self.bonus + sum(d.sign * d.number * (d.sides + 1) for d in self.dice)

    def __str__(self) -> str:
        text = "".join(f"{'+' if d.sign > 0 else '-'}{d.number}d{d.sides}" for d in self.dice)
        return (text + (f"{self.bonus:+}" if self.bonus or not text else "")).removeprefix("+")


@lru_cache(maxsize=1024)
def parse_damage(text: str) -> Damage:
    """Raises `ValueError`, with a reason fit to show, if the text is not dice within the limits."""
    rest = re.sub("[−–—]", "-", text.strip().lower())
    rest = re.sub(r" ?([-+d]) ?", r"\1", " ".join(rest.split()))
    rest = rest if rest.startswith(("+", "-")) else "+" + rest
    terms = _TERM.findall(rest)
    if _TERM.sub("", rest):
        raise ValueError('write dice such as "1d10" or "1d6+1d4+1", with any damage bonus written in')
    dice = tuple(Dice(int(f"{sign}1"), int(n or 1), int(sides)) for sign, n, sides, _ in terms if sides)
    bonus = sum(int(sign + flat) for sign, _, _, flat in terms if flat)
    if any(not d.number or not d.sides for d in dice):
        raise ValueError("a die needs a count and sides of at least 1")
    if sum(d.number for d in dice) > limits.DICE or any(d.sides > limits.DIE_SIDES for d in dice):
        raise ValueError(f"the limit is {limits.DICE} dice of up to {limits.DIE_SIDES} sides")
    if abs(bonus) > limits.STAT:
        raise ValueError(f"the limit for a flat amount is {limits.STAT}")
    return Damage(dice, bonus)

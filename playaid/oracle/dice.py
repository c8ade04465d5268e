"""Seeded dice. A face is a function of the seed and the die's key, and must never change between releases."""

import secrets
from hashlib import blake2b

from playaid import files
from playaid.cast.character import Character
from playaid.rules.prompts import Roll


def draw(seed: str, key: str, sides: int) -> int:
    """A number from 1 to `sides`. With 64 bits to divide, the bias is below one part in 10^15."""
    return int.from_bytes(blake2b(f"{seed}\n{key}".encode(), digest_size=8).digest()) % sides + 1


def seat(who: Character | None) -> str:
    """Who owns a die, by place and not by name, so that renaming a character changes no roll."""
    return "table" if who is None else f"{who.side}{who.place + 1}"


def die_key(round_number: int, roll: Roll) -> str:
    key = f"{round_number}/{seat(roll.who)}/{roll.purpose}"
    if roll.against:
        key += f"/{seat(roll.against)}"
    return f"{key}/{roll.part}" if roll.part else key


def faces(seed: str, key: str, roll: Roll) -> tuple[int, ...]:
    return tuple([draw(seed, f"{key}#{n}", roll.sides) for n in range(roll.number)])


def new_seed() -> str:
    """A seed that can be said across a table."""
    words = files.asset("seeds.toml")
    return f"{secrets.choice(words['first'])}-{secrets.choice(words['second'])}-{secrets.randbelow(90) + 10}"


def series_seed(seed: str, number: int) -> str:
    """The seed of the nth chase of a series, from 1. The first is the one that the seed gives alone."""
    return seed if number == 1 else f"{seed[:70]}-{number}" + (f"-{draw(seed, '', 999)}" if seed[70:] else "")

"""A character as found in someone else's file, with an account of how each number was got."""

from dataclasses import dataclass, field
from typing import Any

from playaid.cast.character import System
from playaid.errors import listed, printable


@dataclass
class Found:
    name: str | None = None
    system: System | None = None  # None if the file has both systems' numbers, or neither's
    keys: dict[str, Any] = field(default_factory=dict)  # as a scenario has them: dex, max-hp, weapons, left
    is_creature: bool = False
    derived: dict[str, str] = field(default_factory=dict)  # a key, and from what it was worked out
    missing: dict[str, str] = field(default_factory=dict)  # a key that the file has only in part, and why
    notes: list[str] = field(default_factory=list)

    def derive(self, key: str, value: int, how: str) -> None:
        """Fill in a number that the file does not state."""
        if key not in self.keys:
            self.keys[key], self.derived[key] = value, how
            self.missing.pop(key, None)

    def account(self) -> list[str]:
        """What was worked out or is missing, and anything else that the reader should know."""
        lines = []
        if self.derived:
            each = (f"{k} = {self.keys[k]}, from {how}" for k, how in self.derived.items() if k in self.keys)
            lines.append(f"derived {'; '.join(each)}.")
        if plain := [key for key, why in self.missing.items() if not why]:
            lines.append(f"missing {listed(plain)}.")
        lines += [f"missing {key}: {why.rstrip('.')}." for key, why in self.missing.items() if why]
        return [printable(" ".join(line.split())) for line in lines + self.notes]

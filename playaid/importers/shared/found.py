"""A character as found in someone else's file, with an account of how each number was got."""

from dataclasses import dataclass, field
from typing import Any

from playaid.cast.character import System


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

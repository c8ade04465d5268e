"""What the person is asked, and what they may answer."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from playaid import files
from playaid.rules.prompts import Option
from playaid.rules.wording import say


class Item(NamedTuple):
    answer: Option
    label: str
    detail: str = ""
    reason: str = ""  # kept with the choice


@dataclass
class Menu:
    question: str
    items: list[Item] = field(default_factory=list)  # picked by number, or by name
    most: int | None = None  # a spend, typed as a number from 0 to this, in place of a numbered list
    hints: list[str] = field(default_factory=list)

    def shown(self, default: Item | None) -> str:
        """What Enter stands for, as it would be typed."""
        if default is None:
            return ""
        return f"[{self.items.index(default) + 1 if self.most is None else default.answer}]"


def words(group: str) -> Any:
    return files.asset("play.toml")[group]


def worded(group: str, key: str, **values: object) -> str:
    return say(words(group)[key], **values)


def percent(chance: float) -> str:
    return f"{min(99, max(1, round(chance * 100))) if 0 < chance < 1 else round(chance * 100)}%"

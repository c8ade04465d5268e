"""Walking JSON that another tool wrote, where anything may be absent or of the wrong type."""

import html
import re
import unicodedata
from dataclasses import dataclass

from playaid.errors import InputError, printable
from playaid.table import whole_number

_LONGEST = 1000  # characters of a text worth reading
_HUGE = 10**18
_MOST_ENTRIES = 5_000


@dataclass(frozen=True, slots=True)
class Node:
    """A place in decoded JSON. A step to somewhere that is not there gives an empty node."""

    raw: object = None

    def __getitem__(self, path: str) -> "Node":
        value = self.raw
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        return Node(value)

    def __contains__(self, key: str) -> bool:
        return isinstance(self.raw, dict) and key in self.raw

    @property
    def is_object(self) -> bool:
        return isinstance(self.raw, dict)

    @property
    def is_blank(self) -> bool:
        return self.raw is None or (isinstance(self.raw, str) and not self.raw.strip())

    @property
    def is_true(self) -> bool:
        return self.text.lower() in ("true", "1") or self.raw is True

    @property
    def number(self) -> int | None:
        number = whole_number(self.raw)
        return number if number is not None and abs(number) < _HUGE else None

    @property
    def text(self) -> str:
        """One line that is safe to print; empty for anything but text or a whole number."""
        if isinstance(self.raw, str):
            return printable(" ".join(self.raw[:_LONGEST].split()))
        return "" if self.number is None else str(self.number)

    @property
    def plain(self) -> str:
        """The text without its HTML."""
        spaced = re.sub(r"(?i)</?(?:br|p|div)\b[^<>]*>", " ", self.text)
        return Node(html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", spaced))).text

    @property
    def objects(self) -> list["Node"]:
        """The objects in a list. One alone is a list of one."""
        values = self.raw if isinstance(self.raw, list) else [self.raw]
        if len(values) > _MOST_ENTRIES:
            limit = f"The limit is {_MOST_ENTRIES:,}. Export one character at a time."
            raise InputError(f"a list in it has {len(values):,} entries. {limit}")
        return [Node(value) for value in values if isinstance(value, dict) and value]

    @property
    def values(self) -> list["Node"]:
        return [Node(value) for value in self.raw.values()] if isinstance(self.raw, dict) else []


def system_of(document: Node) -> Node:
    """A Foundry document's game data, which was under `data` before Foundry 10."""
    return document["system"] if document["system"].is_object else document["data"]


def type_of(document: Node) -> str:
    """A Foundry document's type in lower case, however a hand edit has spelled it."""
    return unicodedata.normalize("NFKC", document["type"].text).strip(" .").lower()

"""A paragraph as it is written. A line may take a phrase in front, or be joined to its cause."""

import re

from playaid.story.grammar import names
from playaid.story.library.texts import Line
from playaid.story.passage import Told

_LONGEST_JOINED = 180  # characters, as written
_COMPOUND = re.compile(r"[;:“]|[.!?] |, (?:and|but|so|then) ")
_STATE = re.compile(r"[^,;]*?(?:\{(?:\w+:)?(?:is|has|knows)\||\b(?:is|are|was|were|has|have|cannot)\b)")


class Paragraph:
    def __init__(self) -> None:
        self.sentences: list[str] = []
        self.told: list[Told] = []
        self.lead_in = ""  # for the next line
        self.plain_lead_in = ""  # in its place, if it would have a word in common with that line
        self.is_of_time = False  # the lead-in, which then cannot go before a standing state
        self._last: Line | None = None

    def __len__(self) -> int:
        return len(self.sentences)

    @property
    def text(self) -> str:
        return " ".join(self.sentences)

    @property
    def names(self) -> set[str]:
        """Those whom a line has been about."""
        return {name for told in self.told for name in told.who}

    @property
    def takes_and(self) -> bool:
        """Whether a line that is joined on would share the last sentence's subject, if it had the same."""
        is_led = self._last is not None and self._last.text.startswith("{who} ")
        return is_led and not self.lead_in and " and " not in self.sentences[-1]

    def is_echoed_by(self, line: Line) -> bool:
        return self._last is not None and not line.own and names.echoes(self._last.text, line.text)

    def opens_with(self, line: Line, joins: bool) -> bool:
        """Whether this line will begin a sentence. The user's words stand as they were typed."""
        if (
            line.own
            or not names.can_follow_a_phrase(line.text)
            or (self.is_of_time and _STATE.match(line.text))
        ):
            self.lead_in = ""
            return True
        if self.lead_in and names.echoes(self.lead_in, line.text):
            self.lead_in = self.plain_lead_in
        if self.lead_in:
            return False
        if not joins or self._last is None or self._last.own:
            return True
        before = self.sentences[-1]
        is_simple = before.endswith(".") and not _COMPOUND.search(before) and not _COMPOUND.search(line.text)
        return not is_simple or " and " in line.text or len(before) + len(line.text) > _LONGEST_JOINED

    def add(self, words: str, line: Line, told: Told, opens: bool) -> None:
        if opens:
            self.sentences.append(words)
        elif self.lead_in:
            self.sentences.append(f"{self.lead_in}, {words}")
        elif " and " in self.sentences[-1]:
            self.sentences[-1] = f"{self.sentences[-1][:-1]}; {words}"
        else:
            self.sentences[-1] = f"{self.sentences[-1][:-1]}, and {words}"
        self.told.append(told)
        self.lead_in, self.plain_lead_in, self.is_of_time, self._last = "", "", False, line

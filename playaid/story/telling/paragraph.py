"""A paragraph as it is written. A line may take a phrase in front, or be joined to its cause."""

import re
from collections.abc import Collection

from playaid.story.grammar import echoes, names
from playaid.story.library.texts import Line
from playaid.story.passage import Told

_LONGEST_JOINED = 180  # characters, as written
_COMPOUND = re.compile(r"[;:“]|[.!?] |, (?:and|but|so|then) ")
_STATE = re.compile(r"[^,;]*?(?:\{(?:\w+:)?(?:is|has|knows)\||\b(?:is|are|was|were|has|have|cannot)\b)")


def is_a_standing_state(line: Line) -> bool:
    return _STATE.match(line.text) is not None


class Paragraph:
    def __init__(self) -> None:
        self.sentences: list[str] = []
        self.told: list[Told] = []
        self.lead_in = ""  # for the next line
        self.plain_lead_in = ""  # in its place, if it would have a word in common with that line
        self.is_of_time = False  # the lead-in, which then cannot go before a standing state
        self.words: frozenset[str] = frozenset()  # those of its lines that the ear would notice again
        self._lines: list[Line] = []

    def __len__(self) -> int:
        return len(self.sentences)

    @property
    def _last(self) -> Line | None:
        return self._lines[-1] if self._lines else None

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

    def ends_with(self, *beats: str) -> bool:
        return self._last is not None and self._last.beat in beats

    def refrain(self, count: int, beats: Collection[str] = ()) -> frozenset[str]:
        """The words that are in each of the last `count` lines, of these beats if any are given."""
        lines = [line for line in self._lines if not beats or line.beat in beats][-count:]
        if len(lines) < count:
            return frozenset()
        return frozenset.intersection(*(echoes.words(line.text) for line in lines))

    def opens_with(self, line: Line, joins: bool) -> bool:
        """Whether this line will begin a sentence. The user's words stand as they were typed."""
        if (
            line.own
            or not names.can_follow_a_phrase(line.text)
            or (self.is_of_time and is_a_standing_state(line))
        ):
            self.lead_in = ""
            return True
        if self.lead_in and echoes.share_a_word(self.lead_in, line.text):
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
        self._lines.append(line)
        self.words |= echoes.words(line.text) | echoes.words(self.lead_in)
        self.lead_in, self.plain_lead_in, self.is_of_time = "", "", False

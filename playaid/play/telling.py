"""Showing the story and the dice as they come: only what is new since the last prompt."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from playaid.oracle.log import Round
from playaid.play.screen import Screen
from playaid.record.margin import Margin, plain
from playaid.scenario.model import Scenario
from playaid.story.passage import Passage


class Telling:
    def __init__(self, screen: Screen, scenario: Scenario) -> None:
        self.screen, self.margin = screen, Margin(scenario)
        self._texts: list[str] = []
        self._dice: dict[int, list[str]] = {}

    def show(self, rounds: Sequence[Round], passages: Sequence[Passage]) -> None:
        for at, passage in enumerate(passages):
            for number in passage.rounds:
                self._show_dice(rounds[number - 1])
            if text := _beyond(self._texts[at] if at < len(self._texts) else "", passage.text):
                self.screen.gap()
                self.screen.say(text)
                self.screen.gap()
        told = max((number for passage in passages for number in passage.rounds), default=0)
        for now in rounds[told:]:
            self._show_dice(now)
        self._texts = [passage.text for passage in passages]

    def recap(self, rounds: Sequence[Round], passages: Sequence[Passage]) -> None:
        """After an undo or a resume: take all as read, but for the last paragraph and this round's dice."""
        self._texts = [passage.text for passage in passages[:-1]]
        self._dice = {now.number: self._notes(now) for now in rounds[:-1]}

    def _show_dice(self, now: Round) -> None:
        if self._dice.get(now.number + 1):
            return
        notes, shown = self._notes(now), self._dice.get(now.number, [])
        if new := [note for at, note in enumerate(notes) if shown[at : at + 1] != [note]]:
            self.screen.say("; ".join(new), "  | ", dim=True)
        self._dice[now.number] = notes

    def _notes(self, now: Round) -> list[str]:
        # What the other side has decided is its own business until something comes of it.
        settled = (
            now if now.after else replace(now, choices=[c for c in now.choices if c.at < len(now.events)])
        )
        return [f"({plain(n)})" if n.tone == "reason" else plain(n) for n in self.margin.notes(settled)]


def _beyond(shown: str, text: str) -> str:
    """The sentences of a paragraph from the first that has not been shown."""
    old, new = (re.split(r"(?<=[.!?”]) ", words) for words in (shown, text))
    same = next((at for at, sentence in enumerate(new) if old[at : at + 1] != [sentence]), len(new))
    return " ".join(new[same:])

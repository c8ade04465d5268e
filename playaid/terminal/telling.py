"""Showing the story and the dice as they come: only what is new since the last prompt."""

import re
from collections.abc import Sequence

from playaid.play.view import View
from playaid.record.margin import Note, plain
from playaid.story.passage import Passage
from playaid.terminal.screen import Screen


class Telling:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self._texts: list[str] = []
        self._dice: dict[int, Sequence[Note]] = {}

    def show(self, view: View) -> None:
        passages = _told(view)
        for at, passage in enumerate(passages):
            if self._texts[at : at + 1] == [passage.text] and at < len(self._texts) - 1:
                continue  # long since shown, with its dice
            for number in passage.rounds:
                self._show_dice(number, view.dice[number - 1])
            if text := _beyond(self._texts[at] if at < len(self._texts) else "", passage.text):
                self.screen.gap()
                self.screen.say(text)
                self.screen.gap()
        told = max((number for passage in passages for number in passage.rounds), default=0)
        for number, notes in enumerate(view.dice[told:], told + 1):
            self._show_dice(number, notes)
        self._texts = [passage.text for passage in passages]

    def recap(self, view: View) -> None:
        """After an undo or a resume: take all as read, but for the last paragraph and this round's dice."""
        self._texts = [passage.text for passage in _told(view)[:-1]]
        self._dice = dict(enumerate(view.dice[:-1], 1))

    def _show_dice(self, number: int, notes: Sequence[Note]) -> None:
        if self._dice.get(number + 1):
            return
        lines, shown = _lines(notes), _lines(self._dice.get(number, ()))
        if new := [line for at, line in enumerate(lines) if shown[at : at + 1] != [line]]:
            self.screen.say("; ".join(new), "  | ", dim=True)
        self._dice[number] = notes


def _told(view: View) -> list[Passage]:
    """The person's notes are on the screen already, where they typed them."""
    return [passage for passage in view.story if passage.kind != "note"]


def _lines(notes: Sequence[Note]) -> list[str]:
    return [f"({plain(note)})" if note.tone == "reason" else plain(note) for note in notes]


def _beyond(shown: str, text: str) -> str:
    """The sentences of a paragraph from the first that has not been shown."""
    old, new = (re.split(r"(?<=[.!?”]) ", words) for words in (shown, text))
    same = next((at for at, sentence in enumerate(new) if old[at : at + 1] != [sentence]), len(new))
    return " ".join(new[same:])

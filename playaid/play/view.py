"""All that a front end is told of a game, as plain data."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from playaid.record.margin import Note
from playaid.rules.events import Fate, Outcome, Standing
from playaid.rules.prompts import Option
from playaid.story.passage import Passage


class Item(NamedTuple):
    """One thing that the person may pick."""

    answer: Option
    label: str
    detail: str = ""
    chance: float | None = None  # that its roll passes, at best
    for_all: bool = False  # it speaks for the rest of the side too
    in_own_words: bool = False  # it needs the person's words to go with it
    takers: Sequence[str] = ()  # who could take this way of their own, which is answered by `Game.own_way`

    @property
    def key(self) -> str:
        """What to give `Game.choose`. Two items may share an answer, but never a key."""
        if self.for_all:
            return f"{self.answer}-all"
        return f"{self.answer}-own" if self.in_own_words else str(self.answer)


class Menu(NamedTuple):
    question: str
    items: Sequence[Item]
    advised: Item


class Chances(NamedTuple):
    heading: str
    by_spend: Mapping[int, float]  # without the spends that could not work, or add nothing


class SpendMenu(NamedTuple):
    """Answered with a number from 0 to `most`, or with one of `items`."""

    question: str
    items: Sequence[Item]
    advised: Item
    most: int
    chances: Sequence[Chances]


class DiceWanted(NamedTuple):
    question: str
    number: int
    sides: int
    skill: int | None = None  # of a d100
    verdicts: Mapping[str, int] = {}  # the faces that stand for a bare "pass" and "fail"
    may_buy: bool = False  # with Luck, if it fails and its number is given


Prompt = Menu | SpendMenu | DiceWanted


class Rulable(NamedTuple):
    """Something that `Game.overrule` can set: to a number in a range, or to one of some items."""

    sets: str
    who: str | None
    label: str
    now: int | None
    numbers: tuple[int, int] | None
    items: Sequence[Item]


class Entry(NamedTuple):
    """A roll that was typed, which `Game.correct` can ask for again."""

    key: str
    round: int
    label: str
    shown: str


class Answer(NamedTuple):
    """The oracle's, to a question."""

    text: str
    gloss: str
    has_more: bool  # an "and" or a "but", which could be made to count
    words: str  # two to interpret, if it has more


class View(NamedTuple):
    title: str
    round: int
    standing: Standing
    fates: Mapping[str, Fate]
    outcome: Outcome | None
    story: Sequence[Passage]  # with the person's notes in their places
    dice: Sequence[Sequence[Note]]  # for each round so far
    prompt: Prompt | None  # None once the chase is over
    topic: str  # of the prompt: the sort of choice, or what the roll is for
    asked: str | None  # whose roll or choice it is
    rulable: Sequence[Rulable]
    entries: Sequence[Entry]  # of this round and the last


def is_settled(passage: Passage, view: View) -> bool:
    """Whether the narrator has finished with a paragraph, so that a person may rewrite it."""
    return passage.kind != "note" and (view.outcome is not None or view.round not in passage.rounds)

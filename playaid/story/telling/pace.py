"""The flourishes between events: moving on, a glimpse of the stranger, an old injury, the weather."""

from collections import Counter

from playaid.story.library.beats import STAGES
from playaid.story.library.texts import Place
from playaid.story.telling.teller import Teller

_GLIMPSED, _SEEN = STAGES.index("glimpsed"), STAGES.index("seen")
_LONGEST = 6  # lines; a paragraph this long needs no more


class Pace:
    def __init__(self, teller: Teller, stride: int) -> None:
        """`stride` is how many rounds count as a while, which is more on the lead track."""
        self.teller, self.stride = teller, stride
        self.round = 0
        self._last = dict.fromkeys(("place", "glimpse", "callback", "atmosphere"), 0)
        self._glimpses: Counter[int] = Counter()
        self._known: dict[str, set[str]] = {}  # the ledger before this round
        self._recalled: Counter[str] = Counter()

    def begin(self, number: int) -> None:
        teller, self.round = self.teller, number
        teller.scene -= {"early", "late"}
        teller.scene |= {"early"} if number <= 2 else {"late"} if number > 3 * self.stride else set()
        self._known = {name: set(facts) for name, facts in teller.ledger.items()}

    def _since(self, what: str) -> int:
        return self.round - self._last[what]

    def move_on(self) -> bool:
        teller = self.teller
        wait = self.stride - 1 if teller.chooser.chance(40) else self.stride
        if self._since("place") < wait:
            return False
        place = teller.route.onward()
        if place is None or (teller.memory.is_stale(place.id) and self._since("place") < 3 * self.stride):
            return False
        self.arrive(place)
        return True

    def arrive(self, place: Place) -> None:
        self.teller.route.enter(place)
        self._last["place"] = self.round
        self.describe(place)

    def describe(self, place: Place) -> None:
        if not (place.text and self.teller.put(place.text)):
            self.teller.say("arrive")

    def meet(self) -> None:
        """They have been within reach of each other, so the stranger is more than a sound."""
        self.teller.stage = max(self.teller.stage, _GLIMPSED)

    def flourish(self, percent: int) -> None:
        """At most one, with this chance, but a new sight of the stranger does not wait for luck."""
        teller = self.teller
        if teller.length >= _LONGEST or self.glimpse(only_news=True) or not teller.chooser.chance(percent):
            return
        if not (self._callback() or self._atmosphere()):
            self.glimpse(only_news=False)

    def glimpse(self, only_news: bool) -> bool:
        teller = self.teller
        gap, before = teller.gap_of(teller.sides.running("quarry")), teller.stage
        stage = before
        if gap != "far" and before < _SEEN:
            waited = self._since("glimpse") >= self.stride * (before + 1) - before
            if gap == "close" or waited:
                stage += 1
            stage = min(stage, _GLIMPSED) if not self._glimpses[_GLIMPSED] else stage
        is_news = stage > 0 and not self._glimpses[stage]
        if (gap == "far" and stage == _SEEN) or (gap == "close" and stage == 0):
            return False
        if not is_news and (only_news or (self.round and self._since("glimpse") < self.stride)):
            return False
        teller.stage = stage
        self._glimpses[stage] += 1
        self._last["glimpse"] = self.round
        return teller.say("glimpse") is not None

    def _callback(self) -> bool:
        teller = self.teller
        if self._since("callback") < self.stride - 1:
            return False
        for who in sorted(teller.sides.running(teller.sides.ours), key=lambda c: self._recalled[c.name]):
            facts = self._known.get(who.name, set())
            settled = facts == teller.ledger[who.name]  # a fresh knock needs no reminder
            if settled and self._recalled[who.name] < len(facts) and teller.say("callback", (who,)):
                self._recalled[who.name] += 1
                self._last["callback"] = self.round
                return True
        return False

    def _atmosphere(self) -> bool:
        teller = self.teller
        if self._since("atmosphere") <= self._since("glimpse") or "close" in teller.gap.values():
            return False
        self._last["atmosphere"] = self.round
        return teller.say("atmosphere") is not None

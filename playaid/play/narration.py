"""The story of a game in progress."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Literal

from msgspec.structs import replace

from playaid import files
from playaid.errors import InputError
from playaid.oracle.log import Round
from playaid.play.progress import Progress
from playaid.record.model import Play, Record
from playaid.rules.events import Complication
from playaid.rules.lead.choices import PickSize
from playaid.scenario.model import Scenario
from playaid.story.library.index import Library
from playaid.story.narrator import Aside, Narrator, Story
from playaid.story.passage import Passage
from playaid.story.telling.memory import Memory


class Narration:
    def __init__(self, scenario: Scenario, seed: str, play: Play, saved: Record | None) -> None:
        self.scenario, self.seed, self.play, self.saved, self.warning = scenario, seed, play, saved, ""
        self._settled: Narrator | None = None
        try:
            self.library = Library(scenario)
        except InputError as error:
            if saved is None:
                raise
            self.warning = f"{error.problems[0]}\nThe story goes on in the built-in words."
            self.scenario = without_own_texts(scenario)
            self.library = Library(self.scenario)

    def story(self, progress: Progress) -> Story:
        """With a complication that is on offer told as it would come, so that the person can judge it."""
        rounds, asked = progress.rounds, progress.asked
        if isinstance(asked, PickSize):
            now = rounds[-1]
            size: Literal["big", "ordinary"] = "big" if asked.options[0] == "big" else "ordinary"
            coming = Complication(now.rolls[0].faces[0], size, asked.way)
            rounds = [*rounds[:-1], replace(now, events=[*now.events, coming])]
        narrator = self._after(rounds[:-1]).fork()
        if not progress.fork:
            _tell(narrator, rounds[-1], self.play)
        return _as_saved(narrator.story, rounds, self.saved) if self.saved else narrator.story

    def fork_after(self, rounds: Sequence[Round]) -> list[str]:
        """The ways on that the person has yet to choose between."""
        is_open = self.play.forks is not None and len(rounds) not in self.play.forks
        return self._after(rounds).fork_ahead if is_open else []

    def _after(self, rounds: Sequence[Round]) -> Narrator:
        """It begins again only after an undo, so that a long game is no slower than a short one."""
        narrator, play = self._settled, self.play
        if narrator is None or narrator.rounds != rounds[: len(narrator.rounds)]:
            narrator = Narrator(self.scenario, self.library, self.seed, Memory(play.earlier), play.previous)
        for now in rounds[len(narrator.rounds) :]:
            _tell(narrator, now, play)
        self._settled = narrator
        return narrator


def _tell(narrator: Narrator, now: Round, play: Play) -> None:
    if play.forks and now.number - 1 in play.forks and narrator.fork_ahead:
        narrator.take(play.forks[now.number - 1])
    narrator.tell(now, [Aside(r.when, r.text, r.opens) for r in play.remarks if r.round == now.number])


def _as_saved(story: Story, rounds: Sequence[Round], saved: Record) -> Story:
    """What was told before a resume keeps its words, even if the texts or the narrator have since changed."""
    same = 0
    for old, new in zip(saved.rounds, rounds, strict=False):
        if not old.after or old.events != new.events or old.choices != new.choices:
            break
        same += 1
    finished = same == len(saved.rounds)
    kept = list(takewhile(lambda p: _last(p) <= same and (finished or p.kind != "ending"), saved.story))
    while kept and kept[-1].kind == "note":  # it may belong to a round that has been undone
        kept.pop()
    told, notes = max(map(_last, kept), default=0), sum(p.kind == "note" for p in kept)
    kinds, rest = {p.kind for p in kept}, []
    for passage in story.passages:
        if passage.kind == "note":
            notes -= 1
            is_new = notes < 0
        else:
            is_new = _last(passage) > told if passage.kind == "chase" else passage.kind not in kinds
        if is_new:
            rest.append(replace(passage, rounds=tuple(n for n in passage.rounds if n > told)))
    return Story(saved.title, kept + rest, story.scene)


def _last(passage: Passage) -> int:
    return max(passage.rounds, default=0)


def without_own_texts(scenario: Scenario) -> Scenario:
    quarry, pursuer = (
        tuple(c if c.kind in files.built_in("pursuers") else replace(c, kind=None) for c in side)
        for side in (scenario.quarry, scenario.pursuer)
    )
    first, *onward = [name for name in scenario.route if name in files.built_in("settings")] or [
        files.asset("scene.toml")["neutral"]
    ]
    return replace(scenario, setting=first, onward=tuple(onward), quarry=quarry, pursuer=pursuer)

"""A game as a record, and back."""

from pathlib import Path

from msgspec import UNSET
from msgspec.structs import replace

from playaid import files
from playaid.errors import InputError
from playaid.oracle.log import Round
from playaid.oracle.loop import IllegalAnswerError
from playaid.play.game import Game
from playaid.record import storage
from playaid.record.model import Record
from playaid.record.recorder import record_of
from playaid.rules.events import Complication
from playaid.rules.prompts import Choice
from playaid.scenario.model import Scenario
from playaid.story.library.index import Library
from playaid.story.narrator import Story, narrate
from playaid.story.passage import Passage
from playaid.story.telling.memory import Memory


class Scribe:
    """Tells a game's story, and keeps its save."""

    def __init__(self, game: Game, path: Path, saved: Record | None = None) -> None:
        self.game, self.path, self.saved = game, path, saved
        self.warning = ""
        self.told = game.scenario
        try:
            self.library = Library(self.told)
        except InputError as error:
            if saved is None:
                raise
            self.warning = f"{error.problems[0]}\nThe story goes on in the built-in words."
            self.told = _without_own_texts(self.told)
            self.library = Library(self.told)

    def story(self) -> Story:
        """With a complication that is on offer told as it would come, so that the person can judge it."""
        game, rounds = self.game, self.game.rounds
        if game.prompt and isinstance(asked := game.prompt.asked, Choice) and asked.kind == "size":
            now = rounds[-1]
            coming = Complication(now.rolls[0].faces[0], "big" if asked.options[0] == "big" else "ordinary")
            rounds = [*rounds[:-1], replace(now, events=[coming])]
        title, passages = narrate(self.told, self.library, game.seed, rounds, Memory(game.play.earlier))
        return self._as_saved(Story(title, passages), rounds)

    def _as_saved(self, story: Story, rounds: list[Round]) -> Story:
        """What was told before a resume keeps its words, even if the setting's text has since changed."""
        if self.saved is None:
            return story
        same = 0
        for old, new in zip(self.saved.rounds, rounds, strict=False):
            if not old.after or old.events != new.events or old.choices != new.choices:
                break
            same += 1
        old_words = {
            (p.kind, p.rounds): p
            for p in self.saved.story
            if max(p.rounds, default=0) <= same and (p.kind != "ending" or same == len(self.saved.rounds))
        }
        return Story(self.saved.title, [old_words.get((p.kind, p.rounds), p) for p in story.passages])

    def save(self, story: Story) -> Record:
        game, passages = self.game, list(story.passages)
        game.play.remarks[:] = [replace(r, after=min(r.after, len(passages))) for r in game.play.remarks]
        for remark in sorted(game.play.remarks, key=lambda remark: remark.after)[::-1]:
            passages.insert(remark.after, Passage(remark.text, (), "note"))
        command = ("playaid", "play", *game.scenario.arguments, "--seed", game.seed)
        record = record_of(game.rules, game.seed, game.rounds, Story(story.title, passages), command)
        record.game = game.play
        files.write(self.path, storage.as_json([record]))
        return record


def _without_own_texts(scenario: Scenario) -> Scenario:
    quarry, pursuer = (
        tuple(c if c.kind in files.built_in("pursuers") else replace(c, kind=None) for c in side)
        for side in (scenario.quarry, scenario.pursuer)
    )
    setting = scenario.setting if scenario.setting in files.built_in("settings") else Scenario().setting
    return replace(scenario, setting=setting, quarry=quarry, pursuer=pursuer)


def anchored(scenario: Scenario) -> Scenario:
    """With its own files named in full, so that a save can be resumed from any folder."""

    def full(name: str | None) -> str | None:
        return Path(name).resolve().as_posix() if name and files.looks_like_path(name) else name

    quarry, pursuer = (
        tuple(replace(c, kind=full(c.kind)) for c in side) for side in (scenario.quarry, scenario.pursuer)
    )
    return replace(scenario, setting=full(scenario.setting), quarry=quarry, pursuer=pursuer)


def resume(path: Path) -> Scribe:
    record, *more = storage.read_records(path)
    if more or record.game is UNSET:
        raise InputError(
            f"{path}: this is a chase that the oracle played, not a saved game. "
            f"To carry on from its end: playaid play --after {path}"
        )
    try:
        game = Game(record.scenario, record.seed, record.game, record.rounds)
    except IllegalAnswerError as error:
        raise InputError(f"{path}: this save is damaged. {error} It has been left as it is.") from error
    if len(game.rounds) < len(record.rounds):
        raise InputError(
            f"{path}: this save is damaged: round {len(game.rounds)} does not lead to the rounds after it. "
            "It has been left as it is."
        )
    return Scribe(game, path, record)

"""Saving after each answer, and what to do when that fails."""

from pathlib import Path

from playaid.errors import PlayaidError
from playaid.jobs.saves import SaveFile
from playaid.play.game import Game
from playaid.play.words import worded
from playaid.terminal.screen import Screen


def keep(screen: Screen, game: Game, file: SaveFile, leaving: bool = False) -> None:
    """A failure is told once, and again on leaving. Piped answers are never taken for a file's name."""
    was_failing = file.failure is not None
    file.write(game.record)
    if file.failure and was_failing and not leaving:
        return
    while file.failure:
        was_failing = True
        screen.gap()
        screen.say(worded("say", "unsaved", path=file.path, cause=file.failure.cause), bold=True)
        if not screen.has_person:
            return
        screen.say(worded("say", "elsewhere-or-lose" if leaving else "elsewhere-or-play"))
        if not (typed := screen.read(worded("ask", "elsewhere")).strip("\"'")):
            return
        try:
            file.claim(Path(typed).expanduser())
        except PlayaidError as refusal:
            screen.say(str(refusal))
        file.write(game.record)
    if was_failing:
        screen.say(worded("say", "saved-again", path=file.path))

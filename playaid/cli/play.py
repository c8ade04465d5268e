import os
from pathlib import Path

import click

from playaid.cli import options
from playaid.cli.output import check_destination, destination, file_name
from playaid.documents.formats import FORMATS
from playaid.documents.shell import play_command
from playaid.errors import InputError
from playaid.jobs import games
from playaid.jobs.documents import write_story
from playaid.jobs.saves import SaveFile
from playaid.play.words import worded
from playaid.record.model import Record
from playaid.scenario.model import Scenario
from playaid.scenario.reader import Options
from playaid.terminal import setting_up
from playaid.terminal.screen import Screen
from playaid.terminal.session import Session


@click.command("play", short_help="Play one side yourself, here at the terminal.")
@options.scenario_options
@options.seed_option
@click.option("--own-dice", is_flag=True, help="Type in your own rolls.")
@click.option("--save", type=Path, metavar="FILE", help="Where to keep the game. Default: in output.")
@click.option("--resume", type=Path, metavar="FILE", help="Go on with a saved game.")
@click.option("--after", type=Path, metavar="RECORD", help="Carry the same people on from an earlier chase.")
@options.document_options(FORMATS)
def command(
    asked: options.Asked,
    seed: str | None,
    own_dice: bool,
    save: Path | None,
    resume: Path | None,
    after: Path | None,
    wanted: options.Wanted,
) -> None:
    """You play one side and the oracle the other. With no scenario, it asks a few questions.

    The game is saved after every answer. At the end it writes the transcript, to -o if that is given.

    \b
    For example:
      playaid play
      playaid play cannery --own-dice --save tonight.json
      playaid play --resume tonight.json
    """
    screen = Screen()
    if wanted.output == "-":
        raise InputError("The game itself goes to standard output. Name a file after -o for the transcript.")
    with SaveFile() as file:
        if resume:
            if asked != options.Asked(None, Options()) or seed or after:
                raise InputError("A saved game has its own scenario and seed. Give --resume without them.")
            game = games.resume(resume, own_dice, save, file)
        else:
            if save:
                file.claim(save)
            record = games.finished_chase(after) if after else None
            try:
                scenario = (
                    _sequel(screen, asked, record, after) if record and after else _first(screen, asked)
                )
            except (EOFError, KeyboardInterrupt):
                screen.say("")
                return
            game = games.start(
                scenario, options.seed_for(seed, scenario), own_dice, record, screen.has_person
            )
            if not save:
                name = file_name(["game", scenario.title, game.seed], scenario, "json")
                file.claim_unused(destination(None, name))
        if wanted.output:
            _check_transcript(Path(wanted.output), file.path)
        Session(game, file, screen).run()
        _leave(screen, game.record, file, wanted)


def _check_transcript(path: Path, save: Path) -> None:
    """Before the game, and not after an hour of it."""
    if path.resolve() == save.resolve():
        raise InputError(f"{path}: this is the saved game, and would be lost. Name another file with -o.")
    if not os.path.isdir(path):  # noqa: PTH112 (Path's raises on a name that is too long)
        check_destination(path)


def _leave(screen: Screen, record: Record, file: SaveFile, wanted: options.Wanted) -> None:
    if record.outcome:
        name = file_name(["chase", record.title], (record.scenario, record.seed, record.story), wanted.form)
        wanted.deliver(write_story([record], 1, wanted.form, wanted.paper, theme=wanted.theme), name)
    if file.failure:
        raise file.failure
    if not record.outcome:
        screen.say(worded("say", "left", command=play_command("--resume", file.path).replace(" ", "\u00a0")))


def _first(screen: Screen, asked: options.Asked) -> Scenario:
    if not (asked.source or asked.options.quarry or asked.options.pursuer):
        asked = asked._replace(options=setting_up.interview(screen, asked.options))
    return asked.load()


def _sequel(screen: Screen, asked: options.Asked, record: Record, path: Path) -> Scenario:
    scenario = asked.load() if asked.source else games.same_again(record, path, asked.options)
    scenario, notes = games.carry_on(scenario, record, path, setting_up.offer_rest(screen, scenario.system))
    for note in notes:
        screen.say(note)
    return scenario

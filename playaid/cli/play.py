from dataclasses import replace
from itertools import count
from pathlib import Path

import click
from msgspec import structs

from playaid.cli import options
from playaid.cli.output import destination, file_name
from playaid.documents.formats import FORMATS, rendered
from playaid.documents.shell import shell_command
from playaid.errors import InputError
from playaid.play import saving, sequel, setting_up
from playaid.play.game import Game
from playaid.play.menu import worded
from playaid.play.screen import Screen
from playaid.play.terminal import Terminal
from playaid.record.model import Play
from playaid.record.storage import read_records
from playaid.scenario.model import Scenario
from playaid.scenario.reader import Options, from_data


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
    if save and save.exists() and not (resume and save.resolve() == resume.resolve()):
        raise InputError(
            f"{save}: there is already such a file. Go on with --resume {save}, or name another."
        )
    if resume:
        if asked != options.Asked(None, Options()) or seed or after:
            raise InputError("A saved game has its own scenario and seed. Give --resume without them.")
        scribe = saving.resume(resume)
        scribe.path = save or resume
        if own_dice:
            scribe.game.play.own_dice = True
    else:
        try:
            scenario, earlier = _sequel(screen, asked, after) if after else (_first(screen, asked), [])
        except (EOFError, KeyboardInterrupt):
            return screen.say("")
        game = Game(
            saving.anchored(scenario), options.seed_for(seed, scenario), Play(own_dice, earlier=earlier)
        )
        scribe = saving.Scribe(
            game, save or _unused(file_name(["game", scenario.title, game.seed], scenario, "json"))
        )
    record = Terminal(scribe, screen).run()
    if record.outcome is None:
        return screen.say(
            worded(
                "say",
                "left",
                command=shell_command(["playaid", "play", "--resume", str(scribe.path)]).replace(
                    " ", "\u00a0"
                ),
            )
        )
    name = file_name(["chase", record.title], (record.scenario, record.seed, record.story), wanted.form)
    return wanted.deliver(rendered([record], wanted.form, wanted.paper), name)


def _first(screen: Screen, asked: options.Asked) -> Scenario:
    if not (asked.source or asked.options.quarry or asked.options.pursuer):
        asked = replace(asked, options=setting_up.interview(screen, asked.options))
    return asked.load()


def _sequel(screen: Screen, asked: options.Asked, path: Path) -> tuple[Scenario, list[list[str]]]:
    record = read_records(path)[-1]
    if record.outcome is None:
        raise InputError(f"{path}: this chase is not finished. Go on with it: playaid play --resume {path}")
    if asked.source:
        scenario = asked.load()
    else:
        scenario = from_data(sequel.as_data(record.scenario), str(path), options=asked.options)
        scenario = structs.replace(scenario, arguments=tuple(asked.options.arguments()))
    scenario, notes = sequel.carried(scenario, record, setting_up.offer_rest(screen))
    for note in notes:
        screen.say(note)
    return structs.replace(
        scenario, arguments=(*scenario.arguments, "--after", path.as_posix())
    ), sequel.heard_in(record)


def _unused(name: str) -> Path:
    first = destination(None, name)
    paths = (first.with_stem(f"{first.stem}-{number}") if number > 1 else first for number in count(1))
    return next(path for path in paths if not path.exists())

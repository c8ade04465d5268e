"""Starting and resuming a game."""

from collections import deque
from itertools import islice
from pathlib import Path

from msgspec import UNSET
from msgspec.structs import replace

from playaid import files
from playaid.cast.character import SIDES
from playaid.documents.shell import play_command
from playaid.errors import InputError
from playaid.jobs.saves import SaveFile
from playaid.oracle.loop import IllegalAnswerError
from playaid.play import sequel
from playaid.play.game import Game
from playaid.record import storage
from playaid.record.model import Play, Record
from playaid.scenario.model import Scenario
from playaid.scenario.reader import Options, from_data


def start(
    scenario: Scenario, seed: str, own_dice: bool, after: Record | None = None, forks: bool = False
) -> Game:
    """With `forks`, the person is asked which way to go where the route divides."""
    play = Play(own_dice, forks={} if forks else None)
    if after:
        play.earlier, play.previous = sequel.heard_in(after), sequel.previous_chase(after)
    return Game(anchored(scenario), seed, play)


def start_at_table(scenario: Scenario, seed: str, after: Record | None = None) -> Game:
    """For a GM, who holds both sides and enters the players' rolls."""
    play = replace(start(scenario, seed, True, after).play, sides=SIDES, at_table=True)
    return Game(anchored(scenario), seed, play)


def resume(path: Path, own_dice: bool, save_as: Path | None, file: SaveFile) -> Game:
    """The save is claimed before it is read, for another game could be changing it."""
    with files.opened(path, "a saved game"):
        in_place = save_as is None or save_as.resolve() == path.resolve()
    file.claim(save_as or path, resuming=in_place)
    game = reopen(path)
    if own_dice:
        game.use_own_dice(True)
    return game


def reopen(path: Path) -> Game:
    record, *more = islice(storage.read_records(path), 2)
    if more or record.game is UNSET:
        raise InputError(
            f"{path}: this is a chase that the oracle played, not a saved game. "
            f"To carry on from its end: {play_command('--after', path)}"
        )
    try:
        return Game(record.scenario, record.seed, record.game, record)
    except IllegalAnswerError as error:
        raise InputError(f"{path}: this save is damaged. {error} It has been left as it is.") from error


def finished_chase(path: Path) -> Record:
    (record,) = deque(storage.read_records(path), maxlen=1)
    if record.outcome is None:
        raise InputError(
            f"{path}: this chase is not finished. Go on with it: {play_command('--resume', path)}"
        )
    return record


def same_again(record: Record, path: Path, options: Options) -> Scenario:
    """A record's scenario, with the options laid over it."""
    scenario = from_data(sequel.as_data(record.scenario), str(path), options=options)
    return replace(scenario, arguments=tuple(options.arguments()))


def carry_on(scenario: Scenario, record: Record, path: Path, rest: sequel.Rest) -> tuple[Scenario, list[str]]:
    scenario, notes = sequel.carried(scenario, record, rest)
    return replace(scenario, arguments=(*scenario.arguments, "--after", path.as_posix())), notes


def anchored(scenario: Scenario) -> Scenario:
    """With its own files named in full, so that a save can be resumed from any folder."""

    def full(name: str | None) -> str | None:
        return Path(name).resolve().as_posix() if name and files.looks_like_path(name) else name

    quarry, pursuer = (
        tuple(replace(c, kind=full(c.kind)) for c in side) for side in (scenario.quarry, scenario.pursuer)
    )
    first, *onward = (str(full(name)) for name in scenario.route)
    return replace(scenario, setting=first, onward=tuple(onward), quarry=quarry, pursuer=pursuer)

"""The command line: a thin file for each command, imported only when that command is run."""

import atexit
import errno
import gc
import io
import os
import signal
import sys
from importlib import import_module
from typing import NoReturn

import click

from playaid import files
from playaid._version import __version__
from playaid.cli.output import tell
from playaid.errors import InputError, PlayaidError

_CANNOT_PRINT = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF)
_FOR_A_CHASE = ("app", "demo", "kit", "sheet", "vtt", "chase", "play", "script", "odds", "tune")
_FOR_FILES = ("render", "import", "new", "check", "list")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*_FOR_A_CHASE, *_FOR_FILES]  # in this package, `list` may be the command

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        known = cmd_name in self.list_commands(ctx)
        return import_module(f"playaid.cli.{cmd_name}").command if known else None

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except click.UsageError as error:
            # Click has a subclass for every mistake in a command's arguments but a surplus of them.
            if type(error) is not click.UsageError or error.ctx is ctx:
                raise
            from playaid.scenario.reader import QUOTES

            raise click.UsageError(f"{error.message}\n{QUOTES}", error.ctx) from error


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, message="playaid %(version)s")
@click.pass_context
def playaid(context: click.Context) -> None:
    """Chases for horror role-playing games: handouts, odds, solo play and scripts.

    \b
    New here? Begin with:
      playaid app
      playaid demo --open

    \b
    Then, for example:
      playaid kit cannery
      playaid play
      playaid script last-bus
    """
    if context.invoked_subcommand is None:
        click.echo(context.get_help())


def main(arguments: list[str] | None = None) -> NoReturn:
    gc.set_threshold(50_000)  # start-up makes many objects that last, and sweeping them is wasted time
    atexit.register(gc.freeze)  # as it is on the way out, where it takes a tenth of a short command
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an old console cannot show every name
    for name in {"SIGTERM", "SIGHUP"} & signal.Signals.__members__.keys():
        if signal.getsignal(signal.Signals[name]) is signal.SIG_DFL:  # `nohup` has its own wishes
            signal.signal(signal.Signals[name], _stop)
    inputs = files.INPUTS.set([])
    try:
        playaid.main(arguments, prog_name="playaid")
    except PlayaidError as error:
        tell(str(error))
        sys.exit(2 if isinstance(error, InputError) else 1)
    except Exception as error:
        if isinstance(error, OSError) and error.errno in _CANNOT_PRINT and not error.filename:
            tell(f"Standard output cannot be written ({error.strerror}). Send it somewhere else.")
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python would try again as it left
        elif os.environ.get("PLAYAID_DEBUG"):
            raise
        else:
            tell(f"playaid has a fault of its own ({error!r}). Please report it, with what you typed.")
        sys.exit(1)
    finally:
        files.INPUTS.reset(inputs)


def _stop(number: int, frame: object) -> NoReturn:
    """Leave by an exception, so that drafts and locks are cleared away."""
    sys.exit(128 + number)

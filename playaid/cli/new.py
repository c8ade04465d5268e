import click

from playaid import files
from playaid.cli import options
from playaid.cli.output import deliver, destination, tell
from playaid.errors import InputError


@click.command("new", short_help="Write a commented starter: a scenario, a setting or a pursuer.")
@click.argument("what", type=options.Word(("scenario", "setting", "pursuer")))
@options.output_options
def command(what: str, output: str | None, show: bool) -> None:
    """A starter file to edit in any text editor. It never replaces a file that is there.

    \b
    For example:
      playaid new scenario -o tonight.toml
    """
    name = f"my-{what}.toml"
    path = destination(output, name)
    if output != "-" and path.is_file():
        raise InputError(f"{path}: there is already such a file. Name another with -o.")
    deliver([files.built_in("starters")[what].read_bytes()], output, name, show)
    if output != "-":
        tell(f"Edit it, and then try: playaid check {path}")

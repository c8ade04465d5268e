import click

from playaid import files
from playaid.cli import options
from playaid.cli.output import deliver_new, destination, tell
from playaid.errors import InputError


@click.command("new", short_help="Write a commented starter: a scenario, a setting or a pursuer.")
@click.argument("what", type=options.Word(("scenario", "setting", "pursuer")))
@click.argument("file", required=False)
@options.output_options
def command(what: str, file: str | None, output: str | None, show: bool) -> None:
    """A starter file to edit in any text editor. It never replaces a file that is there.

    \b
    For example:
      playaid new scenario -o tonight.toml
    """
    if file and output and file != output:
        raise InputError(f"Two files are named: {file} and {output}. Give one.")
    name, output = f"my-{what}.toml", output or file
    deliver_new(files.built_in("starters")[what].read_bytes(), output, name, show)
    if output != "-":
        tell(f"Edit it, and then try: playaid check {destination(output, name)}")

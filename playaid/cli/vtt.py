from pathlib import Path
from typing import Any

import click

from playaid.cli import options
from playaid.cli.output import deliver, file_name, launch, tell
from playaid.cli.printing import font_option, look_options
from playaid.errors import InputError
from playaid.jobs.documents import online_table
from playaid.sheets.options import STYLES, PrintOptions
from playaid.sheets.vtt.screen import grid_text


@click.command("vtt", short_help="Make the track, tokens and crib for an online table.")
@options.scenario_options
@click.option("--style", type=options.Word(STYLES), default="colour", help="Default: colour.")
@look_options
@font_option
@click.option("-o", "--output", metavar="DIR", type=Path, help="Default: a folder in output.")
@options.open_option
def command(asked: options.Asked, output: Path | None, show: bool, **printing: Any) -> None:
    """The track or tracker as a 16:9 image, a round token for everyone, and the crib for Discord.

    \b
    For example:
      playaid vtt cannery
      playaid vtt house-party --theme modern -o tonight
    """
    if str(output) == "-":
        raise InputError("This writes several files, so it needs a folder after -o.")
    scenario = asked.load()
    name = file_name(["vtt", scenario.title or scenario.system], (scenario, sorted(printing.items())), "")
    folder = output or Path("output", name.rstrip("."))
    made, warnings = online_table(scenario, PrintOptions(**printing))
    for warning in warnings:
        tell(f"Warning: {warning}")
    for file, data in made.items():
        deliver([data], f"{folder}/", file)
    tell(f"{grid_text()}. Paste crib.md into Discord a part at a time.")
    if show:
        launch(str(folder.resolve()))

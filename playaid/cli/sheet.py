from typing import Any

import click

from playaid.cli import options
from playaid.cli.output import deliver, file_name, format_of, tell
from playaid.sheets.options import KINDS, PrintOptions

_IMPLIES = {"board": "lead", "tracker": "streak"}


@click.command("sheet", short_help="Print one sheet: a crib, a board or a tracker.")
@click.argument("kind", type=options.Word(KINDS), metavar="KIND")
@options.scenario_options
@options.paper_option("a5")
@options.style_option
@click.option("--pocket", is_flag=True, help="The crib as cut-out cards, one for each player.")
@click.option("--odds/--no-odds", default=True, help="The chance of escape under the board's spaces.")
@click.option("--for-players", is_flag=True, help="Leave out all that would spoil the chase.")
@options.output_options
def command(kind: str, asked: options.Asked, output: str | None, show: bool, **printing: Any) -> None:
    """One sheet for the table. With no cast it is blank, with lines to write on.

    \b
    For example:
      playaid sheet board cannery --paper letter
    """
    from playaid.sheets.press import print_sheet

    form = format_of(None, output, ("pdf",))
    scenario = asked.load(blank=True, system=_IMPLIES.get(kind))
    printed = print_sheet(kind, scenario, PrintOptions(**printing))
    for warning in printed.warnings:
        tell(f"Warning: {warning}")
    name = file_name([kind, scenario.title or scenario.system], (scenario, printing), form)
    deliver([printed.pdf], output, name, show)

from typing import Any

import click

from playaid.cli import options
from playaid.cli.output import file_name, format_of, tell
from playaid.cli.printing import FORMATS, deliver_print, printing_options
from playaid.jobs.documents import print_handout
from playaid.sheets.options import KINDS, SYSTEM_OF, PrintOptions


@click.command("sheet", short_help="Print one sheet: crib, board, tracker, log, oracle, cards or tokens.")
@click.argument("kind", type=options.Word(KINDS), metavar="KIND")
@options.scenario_options
@click.option("--pocket", is_flag=True, help="The crib as cut-out cards, one for each player.")
@options.paper_option("a5", "a3")
@printing_options
def command(
    kind: str, asked: options.Asked, form: str | None, output: str | None, show: bool, **printing: Any
) -> None:
    """One sheet for the table. With no cast it is blank, with lines to write on.

    KIND is crib, board, tracker, log, oracle, cards or tokens.

    \b
    For example:
      playaid sheet board cannery --paper letter
      playaid sheet crib --system streak --pocket
      playaid sheet tracker house-party -o tracker.png
    """
    form = format_of(form, output, FORMATS)
    scenario = asked.load(blank=True, system=SYSTEM_OF.get(kind))
    printed = print_handout(kind, scenario, PrintOptions(**printing))
    name = file_name([kind, scenario.title or scenario.system], (scenario, sorted(printing.items())), form)
    deliver_print(printed, form, output, name, show)
    if kind == "cards" and not (asked.source or asked.options.system):
        tell("These are the lead track's complications. For the twelve moves, add --system streak.")

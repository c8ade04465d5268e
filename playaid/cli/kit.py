from typing import Any

import click

from playaid.cli import options
from playaid.cli.output import file_name, format_of
from playaid.cli.printing import FORMATS, deliver_print, printing_options
from playaid.jobs.documents import print_handout
from playaid.sheets.options import PrintOptions


@click.command("kit", short_help="Print every sheet for a chase, in one PDF.")
@options.scenario_options
@options.paper_option()
@printing_options
def command(asked: options.Asked, form: str | None, output: str | None, show: bool, **printing: Any) -> None:
    """Every sheet that suits the chase, with bookmarks and the players' pages first.

    With no cast the sheets are blank, with lines to write on.

    \b
    For example:
      playaid kit cannery --open
      playaid kit --system streak --paper letter --style colour
    """
    form = format_of(form, output, FORMATS)
    scenario = asked.load(blank=True)
    words = ["players-kit" if printing["for_players"] else "kit", scenario.title or scenario.system]
    name = file_name(words, (scenario, sorted(printing.items())), form)
    deliver_print(print_handout("kit", scenario, PrintOptions(**printing)), form, output, name, show)

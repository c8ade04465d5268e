from collections.abc import Iterator

import click

from playaid.cli import options
from playaid.cli.output import file_name, progress_bar, tell
from playaid.documents.formats import SCRIPT_FORMATS
from playaid.jobs.documents import write_quick_script, write_script
from playaid.sheets.options import PrintOptions


@click.command("script", short_help="Pre-roll the GM's side of a chase, with lines to read aloud.")
@options.scenario_options
@options.seed_option
@options.count_option
@click.option("--quick", is_flag=True, help="All on one side of one page, with the rules. PDF only.")
@options.document_options(SCRIPT_FORMATS)
def command(asked: options.Asked, seed: str | None, count: int, quick: bool, wanted: options.Wanted) -> None:
    """A script to run a chase from: your dice are rolled, and the players roll their own.

    \b
    For example:
      playaid script cannery --open
      playaid script --quick --pursuer "stock=ghoul" --open
      playaid script last-bus --count 5 --format html
    """
    scenario = asked.load()
    seed = options.seed_for(seed, scenario)
    identity = scenario, seed, count, wanted.paper, wanted.theme
    name = file_name(["quick" if quick else "script", scenario.title, seed], identity, wanted.form)
    if quick:
        look = PrintOptions(wanted.paper, theme=wanted.theme)
        with progress_bar("Writing") as progress:
            printed = write_quick_script(scenario, seed, count, wanted.form, look, progress)
        for warning in printed.warnings:
            tell(f"Warning: {warning}")
        wanted.deliver([printed.pdf], name)
        return

    def document() -> Iterator[bytes]:  # made within `deliver`, which falls back on HTML without Pango
        with progress_bar("Writing") as progress:
            made = write_script(scenario, seed, count, wanted.form, wanted.paper, progress, wanted.theme)
        yield made

    wanted.deliver(document(), name)

from collections.abc import Iterator

import click

from playaid.cli import options
from playaid.cli.output import file_name, progress_bar
from playaid.documents.formats import SCRIPT_FORMATS
from playaid.jobs.documents import write_script


@click.command("script", short_help="Pre-roll the GM's side of a chase, with lines to read aloud.")
@options.scenario_options
@options.seed_option
@options.count_option
@options.document_options(SCRIPT_FORMATS)
def command(asked: options.Asked, seed: str | None, count: int, wanted: options.Wanted) -> None:
    """A script to run a chase from: your dice are rolled, and the players roll their own.

    \b
    For example:
      playaid script cannery --open
      playaid script last-bus --count 5 --format html
    """
    scenario = asked.load()
    seed = options.seed_for(seed, scenario)
    name = file_name(
        ["script", scenario.title, seed], (scenario, seed, count, wanted.paper, wanted.theme), wanted.form
    )

    def document() -> Iterator[bytes]:  # made within `deliver`, which falls back on HTML without Pango
        with progress_bar("Writing") as progress:
            made = write_script(scenario, seed, count, wanted.form, wanted.paper, progress, wanted.theme)
        yield made

    wanted.deliver(document(), name)

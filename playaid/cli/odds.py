import json
import sys

import click

from playaid import limits
from playaid.cli import options
from playaid.cli.output import progress_bar
from playaid.documents.shell import shell_command
from playaid.jobs.odds import find_odds
from playaid.odds import comparison, report

_SAMPLES = click.IntRange(1, limits.SAMPLES)


@click.command("odds", short_help="Who gets away, and how long it takes.")
@options.scenario_options
@click.option("--compare", is_flag=True, help="Also show what each dial would do.")
@click.option("--rough", is_flag=True, help="Answer at once, to within 3 points.")
@click.option("--samples", type=_SAMPLES, metavar="N", help="How many to simulate, if it cannot be exact.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, for other programs.")
def command(asked: options.Asked, compare: bool, rough: bool, samples: int | None, as_json: bool) -> None:
    """The chance of each outcome, and how long the chase will last.

    \b
    For example:
      playaid odds cannery
      playaid odds last-bus --compare
    """
    scenario = asked.load()
    with progress_bar("Working out the odds", after=0.7) as progress:
        odds, changes = find_odds(scenario, samples, compare, progress, rough=rough)
    if as_json:
        click.echo(json.dumps(comparison.as_json(odds, changes), indent=2))
        return
    click.echo(report.report(odds, "█" if sys.stdout.encoding.lower().startswith("utf") else "#"))
    if changes:
        click.echo("\n" + report.comparison(odds, changes))
    if pointer := report.pointer_to_tune(odds, shell_command):
        click.echo("\n" + pointer)

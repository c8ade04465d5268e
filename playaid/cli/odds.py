import json
import sys

import click

from playaid import limits
from playaid.cli import options
from playaid.cli.output import progress_bar
from playaid.odds import comparison, report
from playaid.odds.solver import full_effort, solve


@click.command("odds", short_help="Who gets away, and how long it takes.")
@options.scenario_options
@click.option("--compare", is_flag=True, help="Also show what each dial would do.")
@click.option(
    "--samples",
    type=click.IntRange(1, limits.SAMPLES),
    metavar="N",
    help="How many chases to simulate, where the odds cannot be exact.",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON, for other programs.")
def command(asked: options.Asked, compare: bool, samples: int | None, as_json: bool) -> None:
    """The chance of each outcome, and how long the chase will last.

    \b
    For example:
      playaid odds cannery
      playaid odds last-bus --compare
    """
    scenario = asked.load()
    with progress_bar("Simulating") as progress:
        odds = solve(scenario, full_effort(scenario, samples), by_space=True, progress=progress)
    if not as_json:
        click.echo(report.report(odds, "█" if sys.stdout.encoding.lower().startswith("utf") else "#"))
    with progress_bar("Trying each dial") as progress:
        changes = comparison.compare(odds, samples, progress) if compare else None
    if as_json:
        click.echo(json.dumps(comparison.as_json(odds, changes), indent=2))
    elif changes:
        click.echo("\n" + report.comparison(odds, changes))

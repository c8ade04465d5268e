from pathlib import Path

import click

from playaid.cli.output import tell
from playaid.errors import printable
from playaid.jobs.check import check_file


@click.command("check", short_help="Say what is wrong with a scenario, a setting or another file.")
@click.argument("paths", metavar="FILE...", nargs=-1, required=True, type=Path)
def command(paths: tuple[Path, ...]) -> None:
    """List every problem in each file. It knows scenarios, settings, pursuers, characters and records.

    \b
    For example:
      playaid new setting -o fair.toml
      playaid check fair.toml
    """
    faulty = False
    for path in paths:
        what, report = check_file(path)
        for note in report.notes:
            tell(f"Note: {note}")
        for problem in report.problems:
            tell(problem)
        count = len(report.problems)
        faulty |= count > 0
        verdict = {0: f"{what}, with nothing wrong", 1: "1 problem"}.get(count, f"{count} problems")
        click.echo(printable(f"{path}: {verdict}."))
    if faulty:
        raise SystemExit(2)

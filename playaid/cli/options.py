"""The options that several commands share."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields, replace
from functools import wraps
from pathlib import Path
from typing import Any, NamedTuple

import click

from playaid import files
from playaid.cli.output import deliver, format_of, tell
from playaid.oracle.dice import new_seed
from playaid.scenario.model import CONDITIONS, Scenario
from playaid.scenario.reader import Options, checked_seed, load
from playaid.table import Report, key_of
from playaid.theme import THEMES

Command = Callable[..., None]
Decorator = Callable[[Command], Command]


class Word(click.Choice[str]):
    """A fixed value, in any letter case or spelling that a file may use."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return super().convert(key_of(str(value)), param, ctx)


class Asked(NamedTuple):
    """A scenario as the user asked for it."""

    source: str | None
    options: Options

    def load(self, blank: bool = False, system: str | None = None) -> Scenario:
        report = Report()
        options = replace(self.options, system=self.options.system or system)
        try:
            scenario = load(self.source, options, report, blank=blank)
        finally:  # it explains a refusal too
            if not self.options.system and system and report.written_for not in (None, system):
                tell(
                    f"Note: this sheet is for the {system} system, and {self.source} is a "
                    f"{report.written_for} chase. `playaid kit` prints the sheets that suit it."
                )
        for _, named in report.files:  # not every command goes on to read a scenario's own texts
            files.note_input(Path(named))
        for note in report.notes:
            tell(f"Note: {note}")
        return scenario


class Wanted(NamedTuple):
    """A document as the user asked for it."""

    form: str
    paper: str
    output: str | None
    show: bool
    theme: str | None

    def deliver(self, pieces: Iterable[bytes], name: str) -> None:
        deliver(pieces, self.output, name, self.show)


def together(*decorators: Decorator) -> Decorator:
    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def scenario_options(command: Command) -> Command:
    """Adds SCENARIO and the options that override it, and passes them on as `asked`."""

    @wraps(command)
    def gathered(scenario: str | None, **values: Any) -> None:
        options = Options(**{field.name: values.pop(field.name) for field in fields(Options)})
        command(asked=Asked(scenario, options), **values)

    rules = "The rules: d100 lead track, or GUMSHOE streak."
    who = 'A character file, or one in short: "Ada, dex=60, con=55". Repeatable.'
    return together(
        click.argument("scenario", required=False),
        click.option("--system", metavar="lead|streak", help=rules),
        click.option("--quarry", "--runner", multiple=True, metavar="WHO", help=f"Who flees. {who}"),
        click.option("--pursuer", multiple=True, metavar="WHO", help="Who gives chase, in the same form."),
        click.option("--players", metavar="quarry|pursuer", help="The side that the players take."),
        click.option("--vehicles", metavar="none|both|quarry|pursuer", help="Who is driving (lead only)."),
        click.option(
            "--setting", metavar="NAME|FILE", help="Where it happens. Several make a route: market,rooftops."
        ),
        *(click.option(f"--{key}", metavar="|".join(known)) for key, known in CONDITIONS.items()),
        click.option("--goal", metavar="TEXT", help='What the quarry is making for: "the consulate".'),
        click.option(
            "--hazard", "hazards", multiple=True, metavar="TEXT", help="One of your own. Repeatable."
        ),
        click.option("--title", help="What to call the chase."),
        click.option("--set", "dials", multiple=True, metavar="DIAL=VALUE", help="Turn a dial. Repeatable."),
    )(gathered)


def format_option(formats: Sequence[str]) -> Decorator:
    return click.option("--format", "form", type=Word(formats), help=f"Default: as -o ends, or {formats[0]}.")


def paper_option(*papers: str) -> Decorator:
    return click.option("--paper", type=Word(("a4", "letter", *papers)), default="a4", help="Default: a4.")


theme_option = click.option("--theme", type=Word(THEMES), help="Default: that of the scene's era.")
open_option = click.option("--open", "show", is_flag=True, help="Open the result.")
output_options = together(
    click.option("-o", "--output", metavar="PATH", help="A file, a folder, or - for standard output."),
    open_option,
)
seed_option = click.option("--seed", help="Any text or number. The same seed gives the same dice.")
count_option = click.option(
    "--count", type=click.IntRange(min=1), default=1, metavar="N", help="Make N of them."
)


def document_options(formats: Sequence[str]) -> Decorator:
    """Adds the options for a story or a script, and passes them on as `wanted`."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def gathered(
            form: str | None, paper: str, output: str | None, show: bool, theme: str | None, **values: Any
        ) -> None:
            command(wanted=Wanted(format_of(form, output, formats), paper, output, show, theme), **values)

        return together(format_option(formats), paper_option(), theme_option, output_options)(gathered)

    return decorate


def seed_for(typed: str | None, scenario: Scenario) -> str:
    if typed is not None:
        return checked_seed(typed)
    if scenario.seed:
        return scenario.seed
    tell(f"Seed: {(seed := new_seed())}")
    return seed

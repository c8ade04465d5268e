import textwrap

import click

from playaid import files
from playaid.cast.character import TEMPERAMENTS
from playaid.cast.stock import stock_characters
from playaid.record.summary import stats_of
from playaid.scenario import dials
from playaid.scenario.model import CONDITIONS
from playaid.scenario.reader import Options, load
from playaid.scenario.scene import settings_on_offer
from playaid.sheets.options import KINDS


@click.command("list", short_help="Show the built-in scenarios, settings, kinds and dials.")
def command() -> None:
    """All that is built in, by the names to type.

    \b
    For example:
      playaid list
    """
    scenarios = files.built_in("scenarios")
    about = {
        name: path.read_text("utf-8").partition("\n")[0].lstrip("# ") for name, path in scenarios.items()
    }
    _section("Scenarios (playaid chase NAME)", about)
    driven = settings_on_offer("both")
    settings = {name: files.asset("settings", f"{name}.toml")["about"] for name in settings_on_offer()}
    settings |= {name: f"{settings[name]}. It can be driven." for name in driven}
    _section("Settings (--setting NAME, or a route: --setting market,rooftops)", settings)
    _section(
        "The scene (--hour, --era, --weather)", {key: ", ".join(known) for key, known in CONDITIONS.items()}
    )
    _section(
        "Kinds (kind=NAME for the prose; stock=NAME for these numbers too)",
        dict(map(_kind, stock_characters())),
    )
    temperaments = {" ".join(whose): ", ".join(names) for whose, names in TEMPERAMENTS.items()}
    _section("Temperaments (tactic=NAME), the default first", temperaments)
    for system in dials.DIALS:
        values = {
            name: f"unset, or {v[0]} to {v[-1]}" if isinstance(v, range) else ", ".join(map(dials.typed, v))
            for name, v in dials.choices(system).items()
        }
        _section(f"Dials of the {system} system (--set DIAL=VALUE), the default first", values)
    click.echo(f"Sheets (playaid sheet KIND)\n  {', '.join(KINDS)}")


def _kind(name: str) -> tuple[str, str]:
    parts = [files.asset("pursuers", f"{name}.toml")["about"]]
    for system in dials.DIALS:
        scenario = load(None, Options(system=system, pursuer=(f"stock={name}",)))
        parts.append(f"{system.capitalize()}: {', '.join(stats_of(scenario, scenario.pursuer[0]))}")
    return name, ". ".join(parts) + "."


def _section(heading: str, rows: dict[str, str]) -> None:
    lines = (
        textwrap.fill(text, 79, initial_indent=f"  {name:<16}", subsequent_indent=" " * 18)
        for name, text in rows.items()
    )
    click.echo("\n".join([heading, *lines, ""]))

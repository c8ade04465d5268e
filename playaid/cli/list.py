import textwrap

import click

from playaid import files
from playaid.cast.character import TEMPERAMENTS
from playaid.scenario import dials
from playaid.sheets.options import KINDS


@click.command("list", short_help="Show the built-in scenarios, settings, pursuers and dials.")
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
    for folder, heading in (("settings", "Settings (--setting NAME)"), ("pursuers", "Pursuers (kind=NAME)")):
        _section(heading, {n: files.asset(folder, f"{n}.toml")["about"] for n in files.built_in(folder)})
    temperaments = {" ".join(whose): ", ".join(names) for whose, names in TEMPERAMENTS.items()}
    _section("Temperaments (tactic=NAME), the default first", temperaments)
    for system in dials.DIALS:
        values = {
            name: f"unset, or {v[0]} to {v[-1]}" if isinstance(v, range) else ", ".join(map(dials.typed, v))
            for name, v in dials.choices(system).items()
        }
        _section(f"Dials of the {system} system (--set DIAL=VALUE), the default first", values)
    click.echo(f"Sheets (playaid sheet KIND)\n  {', '.join(KINDS)}")


def _section(heading: str, rows: dict[str, str]) -> None:
    lines = (
        textwrap.fill(text, 79, initial_indent=f"  {name:<16}", subsequent_indent=" " * 18)
        for name, text in rows.items()
    )
    click.echo("\n".join([heading, *lines, ""]))

import json
import sys

import click

from playaid.cli.output import deliver_new, tell
from playaid.errors import shown
from playaid.importers import scenario_keys


@click.command("import", short_help="Read characters from other tools, books and spreadsheets.")
@click.argument("sources", metavar="FILE...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print JSON, for other programs.")
@click.option("-o", "--output", default="-", metavar="FILE", help="A new file to write it to.")
def command(sources: tuple[str, ...], as_json: bool, output: str) -> None:
    """Characters from other tools, as TOML to paste into a scenario.

    It reads Dhole's House and Foundry exports, stat blocks, and rosters in .csv, .xlsx or .ods.
    Give - to paste a stat block. The same files work after --quarry and --pursuer, as does what it prints.

    \b
    For example:
      playaid import investigators.csv
      playaid import investigators.csv -o party.toml
    """
    if "-" in sources and sys.stdin.isatty():
        tell("Paste the stat block. Then press Enter and Ctrl-D (on Windows, Enter, Ctrl-Z and Enter).")
    found = scenario_keys.checked(sources)
    if as_json:
        for one in found:
            for line in one.account():
                tell(f"Note: {shown(one.name)}: {line}")
        text = json.dumps(list(map(scenario_keys.keys_of, found)), indent=2, ensure_ascii=False)
    else:
        text = "\n".join(map(scenario_keys.as_toml, found)).rstrip()
    deliver_new(f"{text}\n".encode(), output, "cast.json" if as_json else "cast.toml")

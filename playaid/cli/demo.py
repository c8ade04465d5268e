from pathlib import Path
from typing import Any

import click

from playaid.cli import options
from playaid.cli.output import deliver, tell
from playaid.errors import InputError

_SHOWN = {"lead": ("cannery", "salt-lantern"), "streak": ("house-party", "winter-orchard")}


@click.command("demo", short_help="See it all at once: sheets and a story for each system.")
@click.option("-o", "--output", metavar="DIR", type=Path, default=Path("output"), help="Default: output.")
@options.paper_option()
@options.style_option
@options.open_option
def command(output: Path, show: bool, **printing: Any) -> None:
    """The whole product in one go: sheets and a transcript for each system.

    \b
    For example:
      playaid demo --open
    """
    from playaid.documents.formats import rendered
    from playaid.record.making import series
    from playaid.scenario.reader import load
    from playaid.sheets.options import PrintOptions
    from playaid.sheets.press import print_sheet

    if str(output) == "-":
        raise InputError("The demo writes several files, so it needs a folder after -o.")
    for system, (name, seed) in _SHOWN.items():
        scenario = load(name)
        for kind in ("crib", "board" if system == "lead" else "tracker"):
            sheet = print_sheet(kind, scenario, PrintOptions(**printing))
            deliver([sheet.pdf], f"{output}/", f"{system}-{kind}.pdf", show)
        story = rendered(series(scenario, seed, 1), "html", printing["paper"])
        deliver(story, f"{output}/", f"{system}-chase.html", show)
    tell("Print the PDFs, and open the pages in a browser. Next, try: playaid chase --help")

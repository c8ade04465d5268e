from pathlib import Path
from typing import Any

import click

from playaid.cli import options
from playaid.cli.output import deliver, tell
from playaid.cli.printing import style_option
from playaid.errors import InputError
from playaid.jobs.chases import Wish, play_chases
from playaid.jobs.documents import print_handout, write_story
from playaid.scenario.reader import load
from playaid.sheets.options import PrintOptions

_SHOWN = {"lead": ("cannery", "salt-lantern"), "streak": ("house-party", "winter-orchard")}


@click.command("demo", short_help="See it all at once: a kit and a story for each system.")
@click.option("-o", "--output", metavar="DIR", type=Path, default=Path("output"), help="Default: output.")
@options.paper_option()
@style_option
@options.open_option
def command(output: Path, show: bool, **printing: Any) -> None:
    """The whole product in one go: a print kit and a transcript for each system.

    \b
    For example:
      playaid demo --open
    """
    if str(output) == "-":
        raise InputError("The demo writes several files, so it needs a folder after -o.")
    for system, (name, seed) in _SHOWN.items():
        scenario = load(name)
        kit = print_handout("kit", scenario, PrintOptions(**printing))
        deliver([kit.pdf], f"{output}/", f"{system}-kit.pdf", show)
        records, _ = play_chases(scenario, seed, Wish())
        story = write_story(records, 1, "html", printing["paper"])
        deliver(story, f"{output}/", f"{system}-chase.html", show)
    tell("Print the PDFs, and open the pages in a browser. Next, try: playaid chase --help")

from itertools import islice
from pathlib import Path

import click

from playaid.cli import options
from playaid.cli.output import file_name, numbered, progress_bar
from playaid.documents.formats import FORMATS
from playaid.errors import InputError
from playaid.jobs.documents import write_story
from playaid.jobs.journal import Journal


@click.command("render", short_help="Turn saved chases into a page, a PDF or Markdown.")
@click.argument("paths", metavar="RECORD...", nargs=-1, required=True, type=Path)
@options.document_options(FORMATS)
def command(paths: tuple[Path, ...], wanted: options.Wanted) -> None:
    """A saved chase in another format; several, as one journal. Nothing is played again.

    A journal of more than 200 chases comes in volumes, but for jsonl.

    \b
    For example:
      playaid chase cannery -o cannery.json
      playaid render cannery.json --format md
    """
    journal = Journal(paths)
    volumes = journal.volumes(wanted.form)
    if len(volumes) > 1 and wanted.output == "-" and wanted.form != "md":
        raise InputError(
            f"These {journal.count:,} chases make {len(volumes)} files. Name the first after -o."
        )
    name = file_name(
        ["chase", journal.title] if journal.count == 1 else ["journal"], journal.digest, wanted.form
    )
    records = journal.records()
    for number, count in enumerate(volumes, 1):
        volume = wanted._replace(
            output=numbered(wanted.output, name, number), show=wanted.show and number == 1
        )
        with progress_bar("Writing") as progress:
            volume.deliver(
                write_story(islice(records, count), count, wanted.form, wanted.paper, progress, wanted.theme),
                name,
            )

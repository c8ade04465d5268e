from pathlib import Path

import click

from playaid.cli import options
from playaid.cli.output import file_name
from playaid.documents.formats import FORMATS
from playaid.jobs.documents import write_story
from playaid.record.storage import as_lines, read_records


@click.command("render", short_help="Turn saved chases into a page, a PDF or Markdown.")
@click.argument("paths", metavar="RECORD...", nargs=-1, required=True, type=Path)
@options.document_options(FORMATS)
def command(paths: tuple[Path, ...], wanted: options.Wanted) -> None:
    """A saved chase in another format; several, as one journal. Nothing is played again.

    \b
    For example:
      playaid chase cannery -o cannery.json
      playaid render cannery.json --format md
    """
    records = [record for path in paths for record in read_records(path)]
    story = write_story(records, len(records), wanted.form, wanted.paper)
    words = ["chase", records[0].title] if len(records) == 1 else ["journal"]
    name = file_name(words, list(as_lines(records)), wanted.form)
    wanted.deliver(story, name)

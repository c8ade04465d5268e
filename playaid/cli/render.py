from pathlib import Path

import click

from playaid.cli import options
from playaid.cli.output import deliver, file_name, format_of
from playaid.documents.formats import FORMATS, check_count, rendered
from playaid.record.storage import as_lines, read_records


@click.command("render", short_help="Turn saved chases into a page, a PDF or Markdown.")
@click.argument("paths", metavar="RECORD...", nargs=-1, required=True, type=Path)
@options.format_option(FORMATS)
@options.paper_option()
@options.output_options
def command(paths: tuple[Path, ...], form: str | None, paper: str, output: str | None, show: bool) -> None:
    """A saved chase in another format; several, as one journal. Nothing is played again.

    \b
    For example:
      playaid chase cannery -o cannery.json
      playaid render cannery.json --format md
    """
    form = format_of(form, output, FORMATS)
    records = [record for path in paths for record in read_records(path)]
    check_count(len(records), form)
    words = ["chase", records[0].title] if len(records) == 1 else ["journal"]
    deliver(rendered(records, form, paper), output, file_name(words, list(as_lines(records)), form), show)

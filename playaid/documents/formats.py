"""Records in each of the formats that a chase can be written in."""

from collections.abc import Iterable, Iterator

from playaid import limits
from playaid.errors import InputError
from playaid.progress import Progress
from playaid.record import storage
from playaid.record.model import Record

FORMATS = ("html", "pdf", "md", "json", "jsonl")
SCRIPT_FORMATS = ("pdf", "html", "md")


def most_in(form: str) -> int:
    return limits.COUNT_JSONL if form == "jsonl" else limits.COUNT


def check_count(count: int, form: str) -> None:
    if count > most_in(form):
        raise InputError(
            f"{count:,} is too many. The limit is {limits.COUNT} in one document, "
            f"or {limits.COUNT_JSONL:,} chases with --format jsonl."
        )


def rendered(
    records: Iterable[Record],
    form: str,
    paper: str = "a4",
    progress: Progress | None = None,
    theme: str | None = None,
) -> Iterator[bytes]:
    """The document, in pieces. Only `jsonl` has more than one."""
    if form == "jsonl":
        yield from storage.as_lines(records)
    elif form == "json":
        yield storage.as_json(list(records))
    else:
        from playaid.documents import transcript

        if form == "md":
            yield transcript.transcript_markdown(list(records)).encode()
        elif form == "pdf":
            yield transcript.transcript_pdf(list(records), paper, progress, theme)
        else:
            yield transcript.transcript_html(list(records), paper, theme).encode()

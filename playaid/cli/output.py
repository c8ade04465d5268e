"""Where a command's result goes, and what is said of it."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b
from pathlib import Path
from typing import TypeVar

import click

from playaid import files
from playaid.documents.pdf import NoPangoError
from playaid.errors import InputError, PlayaidError, listed, printable

T = TypeVar("T")

_EXTENSIONS = {"htm": "html", "markdown": "md", "ndjson": "jsonl"}


def tell(message: str) -> None:
    """Say something on standard error, where it cannot get into a result."""
    click.echo(printable(message), err=True)


def _is_folder(output: str) -> bool:
    return output != "-" and (output.endswith(("/", "\\")) or Path(output).is_dir())


def format_of(stated: str | None, output: str | None, formats: Sequence[str]) -> str:
    """`--format`, else the extension of `-o`, else the first of `formats`."""
    if stated or not output or _is_folder(output) or not (suffix := Path(output).suffix[1:].lower()):
        return stated or formats[0]
    if (form := _EXTENSIONS.get(suffix, suffix)) not in formats:
        endings = listed((f".{known}" for known in formats), "or")
        raise InputError(f"{output}: this cannot be written as .{suffix}. End the name in {endings}.")
    return form


def file_name(words: Iterable[str | None], identity: object, form: str) -> str:
    """A short name that is safe everywhere. The tail tells apart results that differ in anything."""
    tail = blake2b(repr(identity).encode(), digest_size=3).hexdigest()
    return "-".join(filter(None, [*(files.slug(word or "", 24) for word in words), tail])) + f".{form}"


def destination(output: str | None, name: str) -> Path:
    if not output:
        return Path("output", name)
    return Path(output, name) if _is_folder(output) else Path(output)


def deliver(pieces: Iterable[bytes], output: str | None, name: str, show: bool = False) -> None:
    """Write a result to `-o`, and print its path."""
    path = destination(output, name)
    try:
        if output == "-":
            sys.stdout.buffer.writelines(pieces)
            sys.stdout.buffer.flush()
            return
        with files.atomic(path) as stream:
            stream.writelines(pieces)
    except NoPangoError as error:
        page = path.with_suffix(".html")
        if output == "-" or page.exists():  # never over a file that the user did not name
            page = destination(None if output == "-" else f"{path.parent}/", name).with_suffix(".html")
        files.write(page, error.html.encode())
        raise PlayaidError(
            f"{error}\nMeanwhile, open {page} in a browser and print it from there."
        ) from error
    click.echo(printable(str(path)))
    if show:
        click.launch(str(path.resolve()))


def progress(items: Iterable[T], total: int, doing: str) -> Iterator[T]:
    """A progress bar, where there is a person to see it."""
    if total < 2 or not sys.stderr.isatty():
        return iter(items)
    from rich.console import Console
    from rich.progress import track

    return iter(track(items, doing, total, console=Console(stderr=True), transient=True))

"""Where a command's result goes, and what is said of it."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from hashlib import blake2b
from pathlib import Path
from typing import Any

import click

from playaid import files, limits
from playaid.documents.pdf import NoPangoError
from playaid.errors import InputError, PlayaidError, listed, printable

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


def deliver_new(data: bytes, output: str | None, name: str, show: bool = False) -> None:
    """For a file that the user will edit, which is never replaced."""
    if output != "-" and (path := destination(output, name)).is_file():
        raise InputError(f"{path}: there is already such a file. Name another with -o.")
    deliver([data], output, name, show)


def is_saved_game(path: Path) -> bool:
    with suppress(OSError):
        if path.is_file() and path.stat().st_size <= limits.RECORD_MB * files.MB:
            return b'\n "game": {' in path.read_bytes().replace(b"\r", b"")
    return False


def deliver(pieces: Iterable[bytes], output: str | None, name: str, show: bool = False) -> None:
    """Write a result to `-o`, and print its path."""
    path = destination(output, name)
    try:
        if output == "-":
            sys.stdout.buffer.writelines(pieces)
            sys.stdout.buffer.flush()
            return
        if is_saved_game(path):
            raise InputError(f"{path}: this is a saved game, and would be lost. Name another file with -o.")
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


@contextmanager
def progress_bar(doing: str) -> Iterator[Callable[[float], None]]:
    """A function to call with the share done. The bar appears on the first call, if a person can see it."""
    bars: list[Any] = []

    def advance(done: float) -> None:
        if not bars and sys.stderr.isatty():
            from rich.console import Console
            from rich.progress import Progress

            bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
            bars.append(stack.enter_context(bar))
            bar.add_task(doing, total=1)
        for bar in bars:
            bar.update(bar.task_ids[0], completed=done)

    with ExitStack() as stack:
        yield advance

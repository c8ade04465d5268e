"""Where a command's result goes, and what is said of it."""

import os
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from hashlib import blake2b
from pathlib import Path
from typing import Any

import click

from playaid import files, writing
from playaid.documents.pdf import NoPangoError
from playaid.errors import InputError, PlayaidError, listed, printable
from playaid.record.saves import is_saved_game

_SECONDS_TO_FAIL = 1.5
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


def check_destination(path: Path) -> None:
    """Refuses a file that would be a loss."""
    writing.check_writable(path)
    writing.check_not_in_use(path)
    if not path.is_file():
        return
    is_ours = any(
        path.resolve().is_relative_to(files.data_path(f).resolve()) for f in ("assets", "templates")
    )
    if is_ours or any(os.path.samestat(path.stat(), read) for read in files.INPUTS.get() or ()):
        raise InputError(f"{path}: this command reads that file, which would be lost. Name another with -o.")
    if is_saved_game(path):
        raise InputError(f"{path}: this is a saved game, and would be lost. Name another file with -o.")


def deliver(
    pieces: Iterable[bytes], output: str | None, name: str, show: bool = False, aside: bool = False
) -> None:
    """Write a result to `-o`, and print its path: on standard error, if `aside`."""
    path = destination(output, name)
    try:
        if output == "-":
            sys.stdout.buffer.writelines(pieces)
            sys.stdout.buffer.flush()
            return
        check_destination(path)
        with writing.atomic(path) as stream:
            stream.writelines(pieces)
            check_destination(path)  # making the pieces reads more files, and takes time
    except NoPangoError as error:
        page = path.with_suffix(".html")
        if output == "-" or page.exists():  # never over a file that the user did not name
            page = destination(None if output == "-" else f"{path.parent}/", name).with_suffix(".html")
        writing.write(page, error.html.encode())
        raise PlayaidError(
            f"{error}\nMeanwhile, open {page} in a browser and print it from there."
        ) from error
    click.echo(printable(str(path)), err=aside)
    if show and not launch(str(path.resolve())):
        tell(f"Nothing here could open {path}. It has been written: open it yourself.")


def numbered(output: str | None, name: str, number: int) -> str | None:
    """The second part of `board.png` is `board-2.png`."""
    path = destination(output, name)
    return output if number == 1 or output == "-" else str(path.with_stem(f"{path.stem}-{number}"))


def launch(target: str) -> bool:
    """Open a file or an address. On Linux a failure shows only if we wait, but a success may never return."""
    statuses = []

    def run() -> None:
        statuses.append(click.launch(target, wait=sys.platform == "linux"))

    opener = threading.Thread(target=run, daemon=True)
    opener.start()
    opener.join(_SECONDS_TO_FAIL)
    return not any(statuses)


@contextmanager
def progress_bar(doing: str, after: float = 0) -> Iterator[Callable[[float], None]]:
    """A function to call with the share done. The bar appears `after` seconds, if a person can see it."""
    due = time.monotonic() + after
    bars: list[Any] = []

    def advance(done: float) -> None:
        if not bars and time.monotonic() >= due and sys.stderr.isatty():
            from rich.console import Console
            from rich.progress import Progress

            bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
            bars.append(stack.enter_context(bar))
            bar.add_task(doing, total=1)
        for bar in bars:
            bar.update(bar.task_ids[0], completed=done)

    with ExitStack() as stack:
        yield advance

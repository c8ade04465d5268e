"""Everything that is kept, out as the files that the command line reads, and in again."""

import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from msgspec.structs import replace

from playaid import files, limits
from playaid.errors import InputError, listed, shown
from playaid.importers.character_file import read_character_data
from playaid.play.narration import without_own_texts
from playaid.record import storage
from playaid.record.model import Record
from playaid.table import parse_toml
from playaid.web import draft, plain
from playaid.web.host import Host
from playaid.web.store import Store, full_title

_MOST_FILES = 2_000
_MOST_FAULTS = 5
_ONE_OF = {"games": "game", "parties": "party", "set-ups": "set-up"}


def packed(store: Store) -> bytes:
    paths = [store.path_of(entry.name) for entry in reversed(store.listing())]  # to come in as they were
    paths += [
        path for sort in ("parties", "set-ups") for path in sorted((store.folder / sort).glob("*.toml"))
    ]
    return zipped({path.relative_to(store.folder).as_posix(): path.read_bytes() for path in paths})


def zipped(contents: dict[str, bytes]) -> bytes:
    stream = BytesIO()
    with ZipFile(stream, "w", ZIP_DEFLATED) as archive:
        for name, data in contents.items():
            archive.writestr(name, data)
    return stream.getvalue()


def take_in(host: Host, sent: Iterable[tuple[str, bytes]]) -> tuple[str, list[str]]:
    """Saves, records, parties and archives of them, by name. Says what was new, and what was refused."""
    taken, faults, found = Counter[str](), list[str](), list[tuple[str, bytes]]()
    for name, data in sent:
        try:
            found += _unpacked(name, data) if data.startswith(b"PK") else [(name, data)]
        except InputError as error:
            faults += error.problems
    for name, data in found:
        path = PurePosixPath(name)
        try:
            # Counted one by one, since a file may go wrong after some of its games are in.
            for sort in (_take_toml if path.suffix.lower() == ".toml" else _take_records)(host, path, data):
                taken[sort] += 1
        except InputError as error:
            faults.append(f"{path.name}: {error.problems[0].removeprefix(f'{path.name}: ')}")
    counts = [f"{n} {one if n == 1 else sort}" for sort, one in _ONE_OF.items() if (n := taken[sort])]
    return listed(counts) if counts else "", list(map(plain.without_commands, faults[:_MOST_FAULTS]))


def _unpacked(name: str, data: bytes) -> list[tuple[str, bytes]]:
    try:
        with ZipFile(BytesIO(data)) as archive:
            entries = [e for e in archive.infolist() if e.filename.endswith((".json", ".jsonl", ".toml"))]
            if len(entries) > _MOST_FILES or sum(e.file_size for e in entries) > limits.RECORD_MB * files.MB:
                raise InputError(f"{shown(name)} is too large. The limit is {limits.RECORD_MB} MB unpacked.")
            if any(entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for entry in entries):
                raise InputError(
                    f"{shown(name)} is packed in an unusual way. Unpack it, and choose its files."
                )
            contents = []
            for entry in entries:
                with archive.open(entry) as stream:  # no more than it claims to hold
                    contents.append((entry.filename, stream.read(entry.file_size)))
            return contents
    except (BadZipFile, zlib.error, RuntimeError, EOFError, ValueError) as error:
        raise InputError(f"{shown(name)} is a damaged archive.") from error


def _take_toml(host: Host, name: PurePosixPath, data: bytes) -> Iterator[str]:
    text, sort = files.as_text(data), "set-ups" if name.parent.name == "set-ups" else "parties"
    if sort == "set-ups":
        if problems := draft.check(parse_toml(text, "a scenario"), host.files).problems:
            raise InputError(*problems)
    else:
        kinds = (str(one.keys.get("kind", "")) for one in read_character_data(data, name.name, ""))
        if named := set(filter(files.looks_like_path, kinds)) - host.files:
            raise InputError(f"kind is {shown(min(named))}, and a file cannot be named here.")
    before = set((host.store.folder / sort).glob("*.toml"))
    if host.store.keep(sort, name.stem, text) not in before:
        yield sort


def _take_records(host: Host, name: PurePosixPath, data: bytes) -> Iterator[str]:
    store = host.store
    for record in map(_without_files, storage.parse_records(files.as_text(data), name.name)):
        title = full_title(record)
        alike = (one.name for one in store.listing() if one.title == title and not one.fault)
        if not any(record in map(_without_files, store.records(other)) for other in alike):
            store.add(record)
            yield "games"


def _without_files(record: Record) -> Record:
    """Its story is kept. The files that it was told from are not on this disk, or not its to name."""
    return replace(record, scenario=without_own_texts(record.scenario))

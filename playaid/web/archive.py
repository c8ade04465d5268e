"""Everything that is kept, out as the files that the command line reads, and in again."""

import zlib
from io import BytesIO
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from msgspec.structs import replace

from playaid import files, limits
from playaid.errors import InputError, shown
from playaid.importers.character_file import read_character_data
from playaid.play.narration import without_own_texts
from playaid.record import storage
from playaid.web.store import Store

_MOST_FILES = 2_000


def packed(store: Store) -> bytes:
    paths = [store.path_of(entry.name) for entry in store.listing()]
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


def take_in(store: Store, name: str, data: bytes) -> int:
    """A save, a record, a party or an archive of them. Returns how many were not here already."""
    if not data.startswith(b"PK"):
        return _take_one(store, PurePosixPath(name), data)
    try:
        with ZipFile(BytesIO(data)) as archive:
            entries = [entry for entry in archive.infolist() if entry.filename.endswith((".json", ".toml"))]
            if len(entries) > _MOST_FILES or sum(e.file_size for e in entries) > limits.RECORD_MB * files.MB:
                raise InputError(f"{shown(name)} is too large. The limit is {limits.RECORD_MB} MB unpacked.")
            contents = [(PurePosixPath(entry.filename), archive.read(entry)) for entry in entries]
    except (BadZipFile, zlib.error, RuntimeError, EOFError) as error:
        raise InputError(f"{shown(name)} is a damaged archive.") from error
    taken, faults = 0, list[str]()
    for path, content in contents:
        try:
            taken += _take_one(store, path, content)
        except InputError as error:
            faults += error.problems
    if faults:
        raise InputError(f"{taken} brought in, but not these:", *faults[:5])
    return taken


def _take_one(store: Store, name: PurePosixPath, data: bytes) -> int:
    text = files.as_text(data)
    if name.suffix.lower() == ".toml":
        sort = "set-ups" if name.parent.name == "set-ups" else "parties"
        if sort == "parties":
            read_character_data(data, name.name, "")  # which refuses anything else
        before = len(list((store.folder / sort).glob("*")))
        store.keep(sort, name.stem, text)
        return len(list((store.folder / sort).glob("*"))) - before
    taken = 0
    for record in storage.parse_records(text, name.name or "that file"):
        # Its story is kept. The files that it was told from are not on this disk, or not its to name.
        record = replace(record, scenario=without_own_texts(record.scenario))
        alike = (entry.name for entry in store.listing() if entry.title == record.title)
        if not any(store.records(other) == [record] for other in alike):
            store.add(record)
            taken += 1
    return taken

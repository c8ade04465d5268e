"""Records as JSON, and back."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec

from playaid import files, limits
from playaid.errors import InputError, printable
from playaid.record.migration import migrated
from playaid.record.model import FORMAT, Record


class _Header(msgspec.Struct):
    format: int


def as_json(records: list[Record]) -> bytes:
    """One record as an object; several as a list."""
    data = msgspec.json.encode(records[0] if len(records) == 1 else records)
    return _within_limit(msgspec.json.format(data, indent=1) + b"\n")


def as_lines(records: Iterable[Record]) -> Iterator[bytes]:
    for record in records:
        yield _within_limit(msgspec.json.encode(record) + b"\n")


def _within_limit(data: bytes) -> bytes:
    if len(data) > limits.RECORD_MB * files.MB:
        raise InputError(
            f"This record would pass the limit of {limits.RECORD_MB} MB. "
            "Play fewer chases, use --format jsonl, or shorten the chase with a time-limit."
        )
    return data


def read_records(path: Path) -> Iterator[Record]:
    """Each record in a `.json` or `.jsonl` file. The limit is on a record, and so on each line of jsonl."""
    most = limits.RECORD_MB * files.MB
    with files.opened(path, "a record") as stream:
        if path.stat().st_size <= most:
            yield from parse_records(files.read_text(path, limits.RECORD_MB, "a record"), str(path))
            return
        for number, line in enumerate(filter(bytes.strip, iter(lambda: stream.readline(most + 1), b"")), 1):
            if len(line) > most or (number == 1 and not line.rstrip().endswith(b"}")):
                raise InputError(f"{path}: too large. The limit for a record is {limits.RECORD_MB} MB.")
            yield from parse_records(files.as_text(line), f"{path}, record {number}")


def parse_records(text: str, path: str) -> Iterator[Record]:
    text = text.strip()
    mend = "Give a file written by `playaid chase --format json`, or a saved game."
    if not text.startswith(("{", "[")):
        raise InputError(f"{path}: this is not a chase record. {mend}")
    try:
        if not (raws := _split(text)):
            raise InputError(f"{path}: it holds no record. {mend}")
        for raw in raws:
            yield _record(raw, path)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        cause = "it is nested too deeply" if isinstance(error, RecursionError) else printable(str(error))
        raise InputError(f"{path}: not a record, or a damaged one: {cause}. {mend}") from error


def _split(text: str) -> list[msgspec.Raw]:
    if text.startswith("["):
        return msgspec.json.decode(text, type=list[msgspec.Raw])
    return msgspec.json.Decoder(msgspec.Raw).decode_lines(text)


def _record(raw: msgspec.Raw, path: str) -> Record:
    version = msgspec.json.decode(raw, type=_Header).format
    if version > FORMAT:
        raise InputError(
            f"{path}: it was saved by a newer playaid, in format {version}; this one reads up to {FORMAT}. "
            "Upgrade playaid to open it."
        )
    record = msgspec.json.decode(raw, type=Record)
    if fault := "its format is unknown" if version < 1 else _fault(record):
        raise msgspec.ValidationError(fault)
    return migrated(record)


def _fault(record: Record) -> str | None:
    """What the types alone cannot show to be wrong."""
    scenario = record.scenario
    if not (scenario.quarry and scenario.pursuer) or record.system != scenario.system:
        return "its scenario is incomplete"
    if [now.number for now in record.rounds] != list(range(1, len(record.rounds) + 1)):
        return "a round is missing"
    if any(not 1 <= number <= len(record.rounds) for passage in record.story for number in passage.rounds):
        return "the story tells a round that is missing"
    cast = {c.name for c in scenario.cast}
    entries = [*record.fates, *(entry for now in record.rounds for entry in (*now.events, *now.choices))]
    named = {getattr(entry, key, None) for entry in entries for key in ("who", "target", "leader")}
    standings = [record.start, *(now.after for now in record.rounds if now.after)]
    if not named <= cast | {None} or any(set(standing.cast) != cast for standing in standings):
        return "it names someone who is not in the cast"
    return None

"""Bringing a record of an earlier format up to date. Keys that it lacks have taken their defaults."""

from msgspec.structs import replace

from playaid.record.model import FORMAT, Record, Remark


def migrated(record: Record) -> Record:
    if record.format == 1 and record.game:
        remarks = [_in_its_round(remark, record) for remark in record.game.remarks]
        record = replace(record, game=replace(record.game, remarks=remarks))
    return replace(record, format=FORMAT)


def _in_its_round(remark: Remark, record: Record) -> Remark:
    """Format 1 placed a note only by the passages before it."""
    before = [passage for passage in record.story if passage.kind != "note"][: remark.after]
    told = max((number for passage in before for number in passage.rounds), default=0)
    if any(passage.kind == "ending" for passage in before):
        return replace(remark, round=len(record.rounds), when="after")
    return replace(remark, round=told, when="during") if told else replace(remark, round=1)

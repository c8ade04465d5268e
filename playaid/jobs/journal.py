"""Saved chases, read twice so that any number can be rendered: once to check them, and once to write."""

from collections.abc import Iterator, Sequence
from hashlib import blake2b
from pathlib import Path

from playaid.documents.formats import most_in
from playaid.record import storage
from playaid.record.model import Record


class Journal:
    def __init__(self, paths: Sequence[Path]) -> None:
        self.paths, self.count, self.title = paths, 0, ""
        digest = blake2b()
        for record in self.records():
            self.count, self.title = self.count + 1, record.title
            digest.update(b"".join(storage.as_lines([record])))
        self.digest = digest.hexdigest()

    def records(self) -> Iterator[Record]:
        for path in self.paths:
            yield from storage.read_records(path)

    def volumes(self, form: str) -> list[int]:
        """How many chases go in each document."""
        most = most_in(form)
        return [min(most, self.count - start) for start in range(0, self.count, most)]

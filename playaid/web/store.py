"""All that the app keeps, as files in one folder. Its games are the terminal's own saves."""

import json
import math
import re
import secrets
import threading
import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from hashlib import blake2b
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from playaid import files, writing
from playaid.errors import InputError
from playaid.jobs import games, saves
from playaid.play.game import Game
from playaid.record import storage
from playaid.record.model import Record
from playaid.record.saves import is_saved_game

_OPEN_GAMES = 6  # kept in memory, so that an answer need not replay its game
_WAIT = 0.5  # seconds, for another window's answer to be saved
_FRESH = 5  # seconds, before the players' screens look for a game that another program has saved
_KEY = re.compile(rb"[\w-]{22,}")
Stamp = tuple[int, int, int]


class MissingError(InputError):
    def __init__(self) -> None:
        super().__init__("There is no such game here. It may have been deleted.")


class Listed(NamedTuple):
    name: str
    changed: int
    title: str = ""
    cast: str = ""
    rounds: int = 0
    outcome: str | None = None
    is_game: bool = False
    at_table: bool = False
    fault: str = ""  # why it cannot be opened


class Store:
    def __init__(self, folder: Path, locks: bool = True) -> None:
        """Without `locks`, nothing else may be using the folder."""
        self.folder, self._own, self._locks = folder, folder / ".app", locks
        self._busy = threading.RLock()
        self._open: OrderedDict[str, tuple[Stamp, Game]] = OrderedDict()
        self._listed: dict[str, tuple[Stamp, Listed | None]] = {}
        self._listed_at = -math.inf

    def listing(self) -> list[Listed]:
        """The latest first. JSON that was never a chase is passed over."""
        with self._busy:
            known, self._listed = self._listed, {}
            for path in self.folder.glob("*.json"):
                with suppress(OSError):
                    stamp, before = _stamp(path), known.get(path.stem)
                    is_same = before is not None and before[0] == stamp
                    self._listed[path.stem] = before if before and is_same else (stamp, _read_entry(path))
            self._listed_at = time.monotonic()
            return self._latest_first()

    def last_at_table(self) -> str | None:
        """Every players' screen keeps asking, so the folder is not read through each time."""
        with self._busy:
            is_fresh = time.monotonic() - self._listed_at < _FRESH
            entries = self._latest_first() if is_fresh else self.listing()
            at_table = (entry.name for entry in entries if entry.at_table)
            return next(filter(self._listed_path, at_table), None)

    def path_of(self, name: str) -> Path:
        return self._listed_path(name) or _existing(self.folder, name, ".json")

    def records(self, name: str) -> list[Record]:
        return list(storage.read_records(self.path_of(name)))

    def add(self, record: Record, game: Game | None = None) -> str:
        stem = "-".join(
            ["game" if record.game else "chase", *(files.slug(w, 24) for w in (record.title, record.seed))]
        )
        with self._busy:
            path = _unused(self.folder / f"{stem}.json")
            with self._locked(path):
                self._write(path, record, game)
        return path.stem

    @contextmanager
    def reading(self, name: str) -> Iterator[Game]:
        with self._busy:
            path = self.path_of(name)
            stamp, kept = _stamp(path), self._open.get(name)
            if kept is None or kept[0] != stamp:
                self._remember(path, games.reopen(path), stamp)
            yield self._open[name][1]

    @contextmanager
    def playing(self, name: str) -> Iterator[Game]:
        """A game that is saved when the block ends. If that fails, the answer is as if never given."""
        with self._busy, self._locked(self.path_of(name)), self.reading(name) as game:
            kept = self._open.pop(name)
            try:
                yield game
            except InputError:  # a game that refuses an answer is unchanged
                self._open[name] = kept
                raise
            self._write(self.path_of(name), game.record, game)

    def version(self, name: str) -> str:
        """Changes with every save, wherever it was made."""
        return blake2b(self.path_of(name).read_bytes(), digest_size=8).hexdigest()

    def delete(self, name: str) -> str:
        """Into a bin, from which `restore` takes it by the name that this returns."""
        path = self.path_of(name)
        with self._busy, self._locked(path):
            binned = _unused(self._own / "bin" / path.name)
            binned.parent.mkdir(parents=True, exist_ok=True)
            path.rename(binned)
        return binned.stem

    def binned(self) -> list[str]:
        return sorted(path.stem for path in (self._own / "bin").glob("*.json"))

    def restore(self, name: str) -> None:
        with self._busy:
            binned = _existing(self._own / "bin", name, ".json")
            binned.rename(_unused(self.folder / binned.name))
            self._listed_at = -math.inf

    def empty_bin(self) -> None:
        with self._busy:
            for name in self.binned():
                (self._own / "bin" / f"{name}.json").unlink()

    def parties(self) -> list[str]:
        return sorted(path.stem for path in (self.folder / "parties").glob("*.toml"))

    def party(self, name: str) -> Path:
        return _existing(self.folder / "parties", name, ".toml")

    def keep(self, sort: str, name: str, text: str) -> Path:
        """A party or a set-up, as the TOML that the command line reads. It replaces nothing."""
        first = self.folder / sort / f"{files.slug(name) or sort}.toml"
        with self._busy:
            for path in _numbered(first):
                if not path.exists():
                    writing.write(path, text.encode())
                if path.read_bytes() == text.encode():
                    break
        return path

    def draft(self) -> dict[str, Any] | None:
        """The set-up as it was last typed, sound or not."""
        with suppress(OSError, ValueError):
            draft = json.loads((self._own / "set-up.json").read_bytes())
            return draft if isinstance(draft, dict) else None
        return None

    def keep_draft(self, draft: dict[str, Any]) -> None:
        writing.write(self._own / "set-up.json", json.dumps(draft, default=str).encode())

    def key(self, whose: str) -> str:
        """It outlasts a restart, so that the players' screens find the game again."""
        path = self._own / f"{whose}.key"
        with self._busy:
            if not (path.exists() and _KEY.fullmatch(path.read_bytes())):
                writing.write(path, secrets.token_urlsafe(16).encode())
                path.chmod(0o600)
            return path.read_text("ascii")

    def _latest_first(self) -> list[Listed]:
        return sorted(filter(None, (entry for _, entry in self._listed.values())), key=lambda e: -e.changed)

    def _listed_path(self, name: str) -> Path | None:
        """A name that was seen in the folder needs no second search, which is slow beside a busy thread."""
        path = self.folder / f"{name}.json"
        return path if name in self._listed and path.is_file() else None

    @contextmanager
    def _locked(self, path: Path) -> Iterator[None]:
        try:
            with writing.locked(path, _WAIT) if self._locks else nullcontext():
                yield
        except writing.InUseError as error:
            raise InputError("This game is open at the terminal. Quit it there, and try again.") from error

    def _write(self, path: Path, record: Record, game: Game | None) -> None:
        saves.write_patiently(path, storage.as_json([record]))
        self._listed[path.stem] = _stamp(path), _entry(path, [record])
        if game:
            self._remember(path, game, _stamp(path))

    def _remember(self, path: Path, game: Game, stamp: Stamp) -> None:
        self._open.pop(path.stem, None)
        self._open[path.stem] = stamp, game
        if len(self._open) > _OPEN_GAMES:
            self._open.popitem(last=False)


def full_title(record: Record) -> str:
    """The set-up's own title, if it has one, and then this chase's."""
    return ": ".join(dict.fromkeys(filter(None, (record.scenario.title, record.title))))


def _stamp(path: Path) -> Stamp:
    stat = path.stat()
    return stat.st_mtime_ns, stat.st_size, stat.st_ino


def _existing(folder: Path, name: str, suffix: str) -> Path:
    """A name from a browser is only ever compared with what is there."""
    found = next((path for path in folder.glob(f"*{suffix}") if path.stem == name and path.is_file()), None)
    if found is None:
        raise MissingError
    return found


def _numbered(first: Path) -> Iterator[Path]:
    return (first.with_stem(f"{first.stem}-{number}") if number > 1 else first for number in count(1))


def _unused(first: Path) -> Path:
    return next(path for path in _numbered(first) if not path.exists())


def _read_entry(path: Path) -> Listed | None:
    try:
        return _entry(path, list(storage.read_records(path)))
    except InputError as error:
        if re.match("game-|chase-", path.name) or is_saved_game(path):
            return Listed(path.stem, _stamp(path)[0], fault=str(error).removeprefix(f"{path}: "))
        return None


def _entry(path: Path, records: list[Record]) -> Listed:
    record = records[-1]
    cast = ", ".join(who.name for who in record.scenario.cast)
    is_game = bool(record.game) and len(records) == 1
    at_table = bool(record.game and record.game.at_table)
    title, rounds = full_title(record), len(record.rounds)
    return Listed(path.stem, _stamp(path)[0], title, cast, rounds, record.outcome, is_game, at_table)

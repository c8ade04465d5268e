"""Knowing a saved game, however it has been laid out, encoded or damaged."""

import re
from contextlib import suppress
from pathlib import Path

from playaid import files, limits

# Only a save has this key. Within a JSON string its quotes would be escaped.
_MARK = re.compile(rb'(?<!\\)"own-dice"\s*:\s*(?:true|false)')


def is_saved_game(path: Path) -> bool:
    with suppress(OSError):
        if path.stat().st_size <= 2 * limits.RECORD_MB * files.MB:  # UTF-16 is twice the size
            return bool(_MARK.search(path.read_bytes().replace(b"\0", b"")))
    return False

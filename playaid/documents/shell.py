"""Commands as a person would type them."""

import os
import re
import shlex
from collections.abc import Sequence
from pathlib import PurePath


def shell_command(words: Sequence[str], windows: bool = False) -> str:
    """Double quotes wherever they are safe, for Windows knows no others."""

    def quoted(word: str) -> str:
        if re.fullmatch(r"[\w+=:./-]+", word):
            return word
        return f'"{word}"' if windows or not re.search(r'["$`!\\]', word) else shlex.quote(word)

    return " ".join(map(quoted, words))


def play_command(option: str, path: PurePath) -> str:
    """To be pasted here. Every shell on Windows takes / in a path, and not all take a backslash."""
    name = path.as_posix()
    return shell_command(
        ["playaid", "play", option, f"./{name}" if name[0] == "-" else name], os.name == "nt"
    )

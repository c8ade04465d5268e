"""Commands as a person would type them."""

import re
import shlex
from collections.abc import Sequence


def shell_command(words: Sequence[str]) -> str:
    """Double quotes where they are safe, for they also work on Windows."""
    return " ".join(
        f'"{w}"' if re.fullmatch(r"[\w ,=.:/'-]*[ ,'][\w ,=.:/'-]*", w) else shlex.quote(w) for w in words
    )

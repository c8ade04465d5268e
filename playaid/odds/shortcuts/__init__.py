"""Where a step need not be played, or can be played once for many states.

These say only what a step, with its tactics, does not look at. Tests hold them to the rules.
"""

from collections.abc import Callable
from typing import Any, NamedTuple


class Shortcut(NamedTuple):
    """What the odds may assume of one step."""

    idle: Callable[[Any], bool] | None  # whether it would leave this state as it is
    narrow: Callable[[Any], Any]  # the part of a state that it looks at
    # The next state, from the whole one, its narrow part and what the step made of that.
    widen: Callable[[Any, Any, Any], Any]


NO_SHORTCUT = Shortcut(None, lambda state: state, lambda state, part, result: result)

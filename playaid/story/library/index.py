"""All the text that a scenario can draw on."""

from collections import defaultdict

from playaid.scenario.model import Scenario
from playaid.story.library.reader import plain_blocks, read_kind, read_setting, shared_blocks
from playaid.story.library.texts import Block


class Library:
    """A scenario's setting and kinds, read once for a whole series."""

    def __init__(self, scenario: Scenario) -> None:
        self.setting = read_setting(scenario.setting)
        self.kinds = {name: read_kind(name) for name in dict.fromkeys(c.kind for c in scenario.cast) if name}
        self.setting_lines, self.shared_lines = _by_beat(self.setting.blocks), _by_beat(shared_blocks())
        self.plain_lines = _by_beat(plain_blocks())
        self.kind_lines = {name: _by_beat(kind.blocks) for name, kind in self.kinds.items()}


def _by_beat(blocks: list[Block]) -> dict[str, list[Block]]:
    index = defaultdict(list)
    for block in blocks:
        index[block.beat].append(block)
    return index

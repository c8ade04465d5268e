"""Where each stat block starts and ends, and how many people stand in it."""

from collections import Counter
from typing import NamedTuple

from playaid.importers.d100.labels import SKILLS, TRAITS, Cell, Stat, has_words

_PHYSICAL = {"str", "con", "siz", "dex"}


class Rows(NamedTuple):
    """Each label's values, one for each column where the block is regular."""

    values: dict[str, list[Cell]]
    rolls: dict[str, str]
    columns: int


def blocks_in(text: str, stats: list[Stat]) -> list[list[Stat]]:
    """The listed stats of each block. A characteristic that comes again starts the next."""
    blocks: list[list[Stat]] = []
    seen: set[str] = set()
    for run in _runs(text, stats):
        traits = {stat.key for stat in run} & set(TRAITS)
        if blocks and not traits & seen:
            if traits:
                blocks[-1] += run
                seen |= traits
        elif traits & _PHYSICAL and (len(run) > 1 or not blocks):
            blocks.append(run)
            seen = traits
    return [block for block in blocks if _is_block({stat.key for stat in block})]


def _is_block(keys: set[str]) -> bool:
    return {"dex", "con"} <= keys or len(keys & {*TRAITS, "hp", "mov"}) >= 3 or {"dex", "hp"} <= keys


def _runs(text: str, stats: list[Stat]) -> list[list[Stat]]:
    runs: list[list[Stat]] = []
    seen: set[str] = set()
    for stat in stats:
        if stat.key in SKILLS or not stat.listed:
            continue
        repeats = stat.key in seen and stat.key != "other"
        if not runs or repeats or has_words(text[runs[-1][-1].end : stat.start]):
            runs.append([])
            seen = set()
        runs[-1].append(stat)
        seen.add(stat.key)
    return runs


def rows_of(stats: list[Stat]) -> Rows:
    """The first of each label counts."""
    values: dict[str, list[Cell]] = {}
    rolls: dict[str, str] = {}
    for key, cells, *_ in stats:
        if key not in values:
            values[key] = [cell for cell in cells if cell.form != "dice" or key == "db"]
            if len(values[key]) < len(cells):
                rolls[key] = next(cell.text for cell in cells if cell.form == "dice")

    for edge in (0, -1):  # the dashes of "STR - 60" and of "STR 60 - CON 50" are no column
        several = [cells for key, cells in values.items() if key in TRAITS and len(cells) > 1]
        if all(cells[edge].form == "blank" for cells in several):
            for cells in values.values():
                if len(cells) > 1 and cells[edge].text.startswith("-") and cells[edge].form == "blank":
                    del cells[edge]
    traits = [cells for key, cells in values.items() if key in TRAITS and cells]
    if all(_is_one_score(cells) for cells in traits):
        for key, cells in values.items():
            values[key] = cells[:1] if _is_one_score(cells) else cells
        return Rows(values, rolls, 1)
    widths = Counter(len(cells) for cells in traits)
    # One long row among single values is a page number or the like, unless it is DEX.
    of_dex = len(values.get("dex", ()))
    wide = [width for width in widths if width > 1 and (widths[width] > 1 or width == of_dex)]
    columns = max(wide, key=lambda width: (widths[width], width), default=1)
    is_stray = columns == 2 and widths[1] > 2 * widths[2]
    return Rows(values, rolls, 1 if is_stray else columns)


def _is_one_score(cells: list[Cell]) -> bool:
    """A score alone, or with its half and fifth, or with itself times five."""
    first, *rest = [cell.numbers[0] if cell.numbers else 0 for cell in cells] or [0]
    return rest in ([], [first // 2, first // 5], [first * 5])

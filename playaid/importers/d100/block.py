"""d100 stat blocks, as pasted from a book, a PDF or a wiki."""

import re

from playaid import files, limits
from playaid.cast.words import any_word
from playaid.errors import InputError, shown
from playaid.importers.d100 import nature, scales, skills
from playaid.importers.d100.attacks import add_attacks, attacks_in
from playaid.importers.d100.headings import FORM, Heading, age_in, column_names, heading
from playaid.importers.d100.labels import NONE, TRAITS, Cell, Stat, key_for, stats_in
from playaid.importers.d100.layout import Rows, blocks_in, rows_of
from playaid.importers.d100.text import NAME, plain
from playaid.importers.d100.unused import first_version, unused_in
from playaid.importers.shared import extras, formulas, times_five
from playaid.importers.shared.found import Found
from playaid.importers.shared.leftovers import note_unused
from playaid.importers.shared.titles import pronouns_in

_LONGEST = 300_000  # characters: about a hundred pages
_OLDER_EDITION: str = files.asset("characters", "formats.toml")["older-edition"]
_OLDER_CREATURE: str = files.asset("characters", "formats.toml")["older-creature"]
_KEPT = ("dex", "con", "hp", "max-hp", "mov", "drive", "dodge")
_TOML = re.compile(
    r"""(?im)^[ \t]*+(?:\[\[?(?:quarry|runner|pursuer)\]|dex *+= *+\d++ *+(?:#|$)|name *+= *+["'])"""
)
_ARMOURS = any_word("armour")
_ARMOUR = re.compile(rf"(?im)(?:^\|? ?{_ARMOURS}\b|\b{_ARMOURS}(?= ?[:|]| \d))[\s:|=]{{0,4}}(.{{0,200}})")
_WORN = re.compile(
    rf"(?i)(?:\(|\b(?:{any_word('wears')}) [^\n.\d]{{0,40}}?)"
    rf"(\d{{1,2}}[- ]{any_word('points')}) (?:{any_word('of')}\s|d')?{_ARMOURS}\b"
)
_RATED = re.compile(rf"(?i)\b{_ARMOURS}:? (\d{{1,2}})\b")
_POINTS = re.compile(rf"(?i)(?<![\w/])(\d{{1,3}})[- ]?{any_word('points')}\b")
_SANITY_LOSS = re.compile(rf"(?i){any_word('sanity-loss')}[\s:|]{{0,4}}\d{{1,3}}[dw/ ]")


def recognises(text: str) -> bool:
    text = _squeezed(text)[:_LONGEST]
    if _TOML.search(text) or any(map(_heads_a_roster, text.split("\n", 50)[:50])):
        return False
    text = plain(text)[:_LONGEST]
    return bool(blocks_in(text, stats_in(text)))


def read(text: str) -> list[Found]:
    text = _squeezed(text)
    if len(text) > _LONGEST or len(text := plain(text)) > 2 * _LONGEST:
        limit = f"The limit is {_LONGEST:,} characters"
        raise InputError(f"it is too long for stat blocks. {limit}: paste only the blocks.")
    stats = stats_in(text)
    if not (blocks := blocks_in(text, stats)):
        raise InputError("it holds no stat block. One needs labels with numbers, as in DEX 60 CON 55 HP 11.")

    heads: list[tuple[Heading, list[str]]] = []
    people = 0
    for last, block in zip([None, *blocks], blocks, strict=False):
        columns = rows_of(block).columns
        if (people := people + columns) > limits.IMPORTED:
            raise InputError(f"it holds over {limits.IMPORTED:,} characters. Paste only those in the chase.")
        start = last[-1].end if last else 0
        above = text[start : block[0].start]
        names, end = column_names(above, columns) if columns > 1 else ([], len(above))
        head = heading(above[:end] + "\n" if end < len(above) else above)
        if (
            heads
            and head.name
            and FORM.fullmatch(head.name)
            and (owner := heads[-1][0].name or "").endswith(")")
        ):
            head = head._replace(name=f"{owner.rpartition(' (')[0]} ({head.name.lower()})")
        heads.append((head._replace(start=start + min(head.start, end)), names))

    cast = []
    ends = [head.start for head, _ in heads[1:]] + [len(text)]
    for block, (head, names), end in zip(blocks, heads, ends, strict=True):
        body, notes = first_version(text[block[0].start : end])
        # A number in a sentence counts only where no list gives it, and a roll there is not a stat.
        others = [s for s in stats_in(body) if s.listed or s.cells[0].form != "dice" or s.key == "db"]
        rows = rows_of(block + sorted(others, key=lambda stat: not stat.listed))
        for found in _people(rows, body, others, head, names):
            found.notes += notes
            cast.append(found)
    return cast


def _squeezed(text: str) -> str:
    """Padding does not count towards the limit."""
    return re.sub(r"\n\n\n++", "\n\n", re.sub(r"   ++", "  ", text)) if len(text) > _LONGEST else text


def _heads_a_roster(line: str) -> bool:
    cells = [cell.strip(" \"'\ufeff") for cell in re.split(r"[,;\t]", line[:5000])]
    if not any(key_for(cell) in TRAITS for cell in cells):
        return False
    has_name = any(re.fullmatch(rf"(?i)(?:\w+ )?{NAME}", cell) for cell in cells)
    return has_name or ("\t" not in line and len(cells) > 1 and not re.search(r"\d", line))


def _people(rows: Rows, body: str, stats: list[Stat], head: Heading, names: list[str]) -> list[Found]:
    combat, age = attacks_in(body), head.age or age_in("\n".join(body.split("\n", 3)[:3]))
    armour, costs_sanity = _ARMOUR.search(body) or _WORN.search(body), bool(_SANITY_LOSS.search(body))
    arms = [attack.name for attack in combat.attacks]
    unused = unused_in(body, stats, [*combat.spans, armour.span()] if armour else combat.spans, arms)
    rated = skills.ratings(body, rows.columns)
    cast = []
    for column in range(rows.columns):
        found = Found(_name(head, names, column, rows.columns), "lead")
        if not head.sure and found.name and not names:
            found.notes.append("several lines could be its heading, so check the name.")
        stated = {key: _number(found, rows, key, column) for key in (*TRAITS, *_KEPT[2:])}
        numbers = {key: n for key, n in stated.items() if n is not None}
        found.keys |= {key: numbers[key] for key in _KEPT if key in numbers}
        most = found.keys.get("max-hp")
        if most and found.keys.setdefault("hp", most) >= most:
            del found.keys["max-hp"]
        traits = {key: n for key, n in numbers.items() if key in TRAITS}
        found.keys |= pronouns_in(head.line)
        is_person = bool(age) or nature.shows_a_person(found, arms, rated[column])
        is_inhuman = not is_person and nature.shows_a_creature(found, rows, traits, arms, bool(armour))
        found.is_creature = costs_sanity or is_inhuman

        bonus = _bonus(rows, column)
        # The POW in "a victim who fails against POW 60" is not to be trusted.
        listed = {stat.key: traits[stat.key] for stat in stats if stat.listed and stat.key in traits}
        extras.keep(found, listed | rated[column])
        if scales.is_times_five(body, traits):
            times_five.convert(found, traits, rated[column])
            traits, bonus = {}, bonus or "0"
        elif scales.is_older(traits, found.keys.get("hp")):
            is_large = max(traits.values()) >= scales.SMALL_UNDER
            found.notes.append(
                _OLDER_CREATURE if is_large else _OLDER_EDITION.format(under=scales.SMALL_UNDER)
            )
            if "hp" not in found.keys:
                found.missing.setdefault("hp", "the file has none, and an older edition's formula differs")
            scales.convert_older(found, listed)
            traits.pop("con", None)
        elif bonus is None:
            bonus = formulas.damage_bonus(traits)
        formulas.complete(found, traits, age)
        if armour:
            _armour(found, armour[1], column, rows.columns)
        add_attacks(found, combat, bonus, column, rows.columns)
        note_unused(found, unused)
        cast.append(found)
    return cast


def _name(head: Heading, names: list[str], column: int, columns: int) -> str | None:
    if columns == 1:
        return head.name
    own = names[column] if names else ""
    if re.fullmatch(r"(?i)(?:#|no?\.?|nr\.?)? ?\d*\.?", own):
        number = re.sub(r"\D", "", own) or column + 1
        return f"{head.name or 'Character'} {number}"
    return own


def _cell(rows: Rows, key: str, column: int) -> Cell | None:
    cells = rows.values.get(key, [])
    if len(cells) == rows.columns:
        return cells[column]
    is_shared = len(cells) == 1 and key not in TRAITS
    return cells[0] if cells and (is_shared or rows.columns == 1) else None


def _number(found: Found, rows: Rows, key: str, column: int) -> int | None:
    """A usable value, or else None, with the reason noted for the keys that a scenario has."""
    if key not in rows.values:
        return None
    cell, cells = _cell(rows, key, column), rows.values[key]
    lowest = 0 if key in ("mov", "drive", "dodge") else 1
    if not cells:
        why = f"the file has only a formula, {rows.rolls[key]}"
    elif cell is None:
        why = f"its row has {len(cells)} of {rows.columns} columns' values"
    elif cell.form == "blank" and key == "dodge" and cell.text != "?":
        found.notes.append(f"Dodge is {shown(cell.text)}, so using dodge = 0.")
        return 0
    elif cell.form == "blank":
        why = f"the file has {shown(cell.text)} in its place"
    elif not cell.numbers or not lowest <= cell.numbers[0] <= limits.STAT:
        why = f"the file has {shown(cell.text)}, which is not a whole number from 1 to {limits.STAT}"
    else:
        first, *more = cell.numbers
        if key == "hp" and "/" in cell.text and first <= more[0] <= limits.STAT:
            found.keys["max-hp"] = more[0]
        elif key in _KEPT and (more not in ([], [first // 2, first // 5]) or len(cells) > rows.columns):
            given = " ".join(cell.text for cell in cells)
            found.notes.append(f"{key} is given as {shown(given)}, so using {first}.")
        return first
    if key in _KEPT:
        found.missing[key] = why
    return None


def _bonus(rows: Rows, column: int) -> str | None:
    if not (cell := _cell(rows, "db", column)) or cell.form == "garbled":
        return None
    return "0" if cell.form == "blank" else cell.text.lower().replace("w", "d").strip("()")


def _armour(found: Found, text: str, column: int, columns: int) -> None:
    text = text.strip(" |")
    cells = re.split(r"[\s|]+", text)
    if len(cells) == columns > 1 and all(re.fullmatch(rf"(?i)\d+|-|{NONE}", cell) for cell in cells):
        text = cells[column]
    if none := re.match(rf"(?i)(?:{NONE}|no|0|-(?! ?\w))(?!\w)", text):
        found.keys["armour"] = 0
        if re.match(r"[ ,;.(]*[a-z]", text[none.end() :]):
            found.notes.append(f"armour is {shown(text)}; only the 0 is used.")
    elif points := re.match(r"[-+]? ?(\d{1,3})(?![\w/]|[.,]\d| ?%)", text) or (
        _POINTS.search(text) or _RATED.search(text)
    ):
        found.keys["armour"] = int(points[1])
        if any(len(pattern.findall(text)) > 1 for pattern in (_POINTS, _RATED)) or re.match(
            r"\d+ ?[(,]\D*\d", text
        ):
            found.notes.append(f"armour is {shown(text)}; only the {points[1]} is used.")
    elif text:
        found.missing["armour"] = f"the file has {shown(text)}, which is not a number of points"

"""Pasted GUMSHOE stat blocks as plain lines, and the labels to be found in them."""

import html
import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from playaid import files
from playaid.cast.character import POOLS
from playaid.cast.keys import SYNONYMS

_ABILITIES = {pool: pool for pool in POOLS} | {k: v for k, v in SYNONYMS.items() if v in POOLS}
_LABELS: dict[str, str] = _ABILITIES | files.asset("characters", "gumshoe.toml")["labels"]
_KEYS = {label.replace("-", ""): key for label, key in _LABELS.items()}
_ANY = "|".join(label.replace("-", r"[\s/-]{0,3}") for label in sorted(_LABELS, key=len, reverse=True))
LABEL = re.compile(rf"(?ai)\b({_ANY})\b(?: ?\([^()\n]{{1,40}}\)(?= ?:| [-+]?\d))? ?(:?) ?")
_RULE = re.compile(r"[-:=| +]*")
WORDS: dict[str, str] = files.asset("characters", "gumshoe.toml")["words"]
_IN_PROSE = re.compile(rf"(?i)\d+[ -](?:{WORDS['after-a-number-in-prose']})\b")
_EITHER = re.compile(
    rf"(?a)\b((?i:{_ANY}))(?: or ((?:[A-Z][\w-]{{1,20}} ){{1,2}})|/([A-Z][\w-]{{1,20}} ))(\d\d?)\b"
)
ARMS = ("weapons", "guns")
LONGEST_FIELD = 600


class Field(NamedTuple):
    key: str
    label: str
    text: str


def key_for(label: str) -> str | None:
    return _KEYS.get(re.sub(r"[\s/-]", "", label.lower()))


def plain_lines(text: str) -> list[str]:
    """Without Markdown but for a heading's `#`, with tables written out and broken labels mended."""
    text = re.sub(r"(?i)<br ?/?>", "\ue000", html.unescape(re.sub(r"&#\d{8,}", "", text)))
    text = re.sub(r"\x1b\[[0-9;]*+m", "", text)  # a terminal's colours
    text = unicodedata.normalize("NFKC", text)  # PDFs have ligatures, as in "Scuﬄing"
    text = re.sub(r"\xad\n?|[\u200b\ufeff*`\\]|</?\w{1,8}>|!\[[^\[\]\n]*+\]\([^()\n]*+\)", "", text)
    text = re.sub(r"\[([^\[\]\n]*+)\]\([^()\n]*+\)", r"\1", text)
    text = re.sub(r"[‐‑‒–—―−]", "-", text).replace("_", " ")
    lines = [re.sub(r"^(?:> ?|[•·▪●◦] ?|[-+] (?!\d))+", "", " ".join(x.split())) for x in text.splitlines()]
    written: list[str] = []
    for in_table, group in groupby(lines, lambda line: "|" in line):
        some = list(group)
        written += _table(some) if in_table else some
    text = "\n".join(line for line in written if not _RULE.fullmatch(line)).replace("\ue000", "\n")
    text = re.sub(r"(?<=[a-z])-\n(?=[a-z])", "", text)
    text = LABEL.sub(lambda label: label[0].replace("\n", " "), text)
    text = re.sub(rf"(?ai)\b((?:{_ANY}) ?:?)\n(?=[-+]? ?\d++(?![a-z]|\. \w))", r"\1 ", text)
    text = _EITHER.sub(_both, text)
    return [line.strip() for line in text.split("\n")]


def _both(either: re.Match[str]) -> str:
    """ "Shooting or Weaponry 5" rates each."""
    first, second = key_for(either[1]), either[2] or either[3]
    if first not in POOLS or key_for(either[1] + second) or key_for(second) == first:
        return either[0]
    return f"{either[1]} {either[4]}, {second}{either[4]}"


def _table(lines: list[str]) -> Iterator[str]:
    rows = [[c.strip() for c in x.removeprefix("|").removesuffix("|").split("|")] for x in lines]
    rows = [row for row, line in zip(rows, lines, strict=True) if not _RULE.fullmatch(line)]
    if not rows:
        return
    head = rows[0]
    labels = [key_for(cell.rstrip(":")) for cell in head]
    if sum(map(bool, labels)) > 1 and not re.search(r"\d", "".join(head)):
        for row in rows[1:]:  # a character to a row
            if not labels[0] and row[0] and not row[0].isdigit():
                yield f"# {row[0]}"
            yield from (_pair(h, c) for h, c, key in zip(head, row, labels, strict=False) if key and c)
    elif _has_people_in_columns(rows):
        for column, name in enumerate(head[1:], 1):
            yield f"# {name}"
            yield from (_pair(row[0], row[column]) for row in rows[1:] if row[column])
    else:
        if len(rows) > 1 and not any(labels) and not re.search(r"\d", "".join(head)):
            rows[0] = head[:1] if not any(head[1:]) or head[0].lower() != "name" else [f"Name: {head[1]}"]
        for row in rows:
            yield " ".join(f"{cell}:" if key_for(cell) else cell for cell in row).strip()


def _has_people_in_columns(rows: list[list[str]]) -> bool:
    head = rows[0]
    return (
        len(head) > 2
        and len(rows) > 1
        and not key_for(head[0])
        and all(len(row) == len(head) and not any(map(key_for, row[1:])) for row in rows)
        and not any(re.match(rf"(?i)(?:{WORDS['column-title']})\b|$", c) for c in head[1:])
        and any(key_for(row[0].rstrip(":")) for row in rows)
    )


def _pair(label: str, value: str) -> str:
    return f"{label.rstrip(':')[:60]}: {value}"


def fields_of(line: str) -> tuple[str, list[Field]]:
    """What comes before a line's first label, and then each label with what follows it."""
    labels: list[re.Match[str]] = []
    depth = seen = 0
    for label in LABEL.finditer(line):
        if labels:
            depth += line.count("(", seen, label.start()) - line.count(")", seen, label.start())
        seen = label.start()
        if depth <= 0 and _is_label(label, line):
            labels.append(label)
    starts = [*(label.start() for label in labels), len(line)]
    fields = []
    for label, end in zip(labels, starts[1:], strict=True):
        key, text = key_for(label[1]) or "", line[label.end() : end].strip()[:LONGEST_FIELD]
        if key == "stealth" and re.match(r"\+|-\d", text):
            key = "stealth-modifier"
        fields.append(Field(key, re.sub(r"\W", "", label[1].lower()), text))
    return line[: starts[0]].strip(), fields


def _is_label(label: re.Match[str], line: str) -> bool:
    key, rest = key_for(label[1]), line[label.end() : label.end() + 30]
    behind = line[max(0, label.start() - 15) : label.start()].lower()
    if re.search(rf"(?:{WORDS['before-another-label']}) $", behind):
        return False
    if key in ARMS:  # Weapons is an ability too
        if re.match(r"[1-9]\d*(?:$|[,;/.]| [A-Z(\d])", rest):
            return False
        opens_clause = behind.rstrip()[-1:] in ",;."
        return bool(label[2]) or (opens_clause and bool(re.search(r"[-+]\d", rest)))
    if key in ("shooting", "scuffling") and re.match(r"\+|-\d", rest):
        return False  # a weapon
    if label[2] or (key == "abilities" and not behind and (not rest or LABEL.match(rest))):
        return True
    return bool(re.match(rf"[-+]? ?\d|{WORDS['unknown']}", rest)) and not _IN_PROSE.match(rest)

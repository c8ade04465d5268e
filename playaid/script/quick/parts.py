"""What both systems' pages are made from: wording, the seed's dice, and names for columns."""

from collections.abc import Sequence
from string import ascii_uppercase

from playaid import files
from playaid.cast.character import Character
from playaid.oracle import dice
from playaid.rules.prompts import Roll
from playaid.rules.wording import say, skill_name
from playaid.script.quick.model import Entry
from playaid.story.grammar.names import capitalised, short_names

_LONGEST_HEADING = 8  # letters


def word(key: str, **values: object) -> str:
    section, name = key.split(".")
    return say(files.asset("quick-script.toml")[section][name], **values)


def pair(key: str, *more: str, **values: object) -> Entry:
    section, name = key.split(".")
    heading, text = files.asset("quick-script.toml")[section][name]
    return Entry(heading, sentences(say(text, **values), *more))


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def face(seed: str, number: int, roll: Roll) -> int:
    return dice.faces(seed, dice.die_key(number, roll), roll)[0]


def stat(key: str, left: int, most: int | None = None) -> str:
    if most in (None, left):
        return word("all.stat", name=skill_name(key), value=left)
    return word("all.part", name=skill_name(key), left=left, most=most)


def tags(members: Sequence[Character]) -> dict[str, str]:
    """What heads each one's column: their names if all are short, and otherwise letters."""
    short = {name: capitalised(brief) for name, brief in short_names(members).items()}
    if all(len(brief) <= _LONGEST_HEADING for brief in short.values()):
        return short
    return dict(zip(short, ascii_uppercase, strict=False))


def listed_as(who: Character, tagged: dict[str, str]) -> str:
    name, tag = capitalised(who.name), tagged.get(who.name, "")
    is_lettered = len(tagged) > 1 and len(tag) == 1 and tag != name
    return word("all.lettered", letter=tag, name=name) if is_lettered else name

"""GUMSHOE stat blocks, pasted from a book, a PDF or Markdown."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from playaid import files, limits
from playaid.cast.character import POOLS
from playaid.cast.words import mentions
from playaid.errors import InputError, shown
from playaid.importers import roster
from playaid.importers.gumshoe.text import ARMS, LABEL, LONGEST_FIELD, WORDS, Field, fields_of, plain_lines
from playaid.importers.gumshoe.weapons import add_weapons
from playaid.importers.shared.found import Found
from playaid.importers.shared.leftovers import note_unused, ratings_in, signs, suspects
from playaid.importers.shared.titles import is_described, name_in, pronouns_in

_LONGEST = 300_000  # characters: over a thousand blocks
_AT_THE_HEAD = ("health", "stability")
_NONE = re.compile(rf"(?i){WORDS['none']}|-?[,;.]?$")
_SIGNS = signs(
    r"(?:^|[ (:])d?[-+]\d\d?(?:$|[,;).]| \(| damage)",
    rf"{LABEL.pattern.removeprefix('(?ai)')}\D{{0,20}}\b(?:{WORDS['changes']}) \d",
)
_IDLE = re.compile(rf"(?i)\b(?:{WORDS['idle-ability']}|aged?$)")
_ASIDE = re.compile(r" ?\([^()\d]{1,40}\d")
_ONCE = (*POOLS, "hit-threshold")  # a second one of these starts another block
_VALUE = re.compile(r"([-+]?)( ?)([0-9]++)(?![.,][0-9]|d[0-9]| ?%)( ?(?:/ ?[-+]?\d|\([-+]?\d|-\d))?")
_NO_NAME = re.compile(f"(?i)(?:{files.asset('characters', 'gumshoe.toml')['titles']})(?::.*)?")
_OTHER_FORMAT = re.compile(r"""\A\s*+(?:\{|\[\s*+\{)|(?m:^[ \t]*+[\w-]++[ \t]*+=[ \t]*+["'\[])""")
_D100 = re.compile(r"\b(?:DEX|CON|SIZ|POW)\b\W{0,8}\d")


@dataclass
class _Block:
    names: list[str] = field(default_factory=list)  # the lines above it that could name it, the best last
    fields: list[Field] = field(default_factory=list)
    firsts: set[str] = field(default_factory=set)  # the labels seen, of those that come only once
    has_list: bool = False  # of abilities
    unused: list[str] = field(default_factory=list)  # what looks like a stat, and has no label

    def add(self, new: Field) -> None:
        self.fields.append(new)
        if new.key in _ONCE:
            self.firsts.add(new.label)
            self.has_list |= new.key in POOLS and new.key not in _AT_THE_HEAD


def recognises(text: str) -> bool:
    text = _without_pictures(text)[:_LONGEST]
    if _OTHER_FORMAT.search(text) or roster.recognises(text):
        return False
    keys = {f.key for block in _blocks(text) for f in block.fields if _VALUE.match(f.text)}
    own = keys & {"athletics", "health", "fleeing", "aberrance", "scuffling", "hit-threshold", "stability"}
    return bool(own) and len(keys) > 1 and ("hit-threshold" in own or not _D100.search(text))


def read(text: str) -> list[Found]:
    if len(text := _without_pictures(text)) > _LONGEST:
        raise InputError(f"the limit for stat blocks is {_LONGEST:,} characters. Paste only those you need.")
    cast = [_character(block) for block in _blocks(text) if block.firsts]
    if not cast:
        raise InputError("it has no GUMSHOE abilities. Write them as in: Abilities: Athletics 8, Health 6")
    # "Ghoul (young)" and "Ghoul (old)" need the whole line to be told apart.
    titles = Counter(name_in(title) for title in {found.name for found in cast} if title)
    for found in cast:
        if found.name and titles[name := name_in(found.name)] == 1:
            found.name = name or found.name
    return cast


def _without_pictures(text: str) -> str:
    return re.sub(r"base64,[\w+/=]++", "", text)


def _blocks(text: str) -> list[_Block]:
    blocks: list[_Block] = []
    for run in _runs(plain_lines(text)):
        if not blocks or _is_another(blocks[-1], run):
            blocks.append(_Block(run.names))
        for new, following in zip(run.fields, [*run.fields[1:], None], strict=False):
            opens_list = new.key == "abilities" and following is not None and following.key in POOLS
            if new.label in blocks[-1].firsts or (opens_list and blocks[-1].has_list):
                blocks.append(_Block())
            if opens_list:
                # A character sheet gives these twice: at its head, and among the abilities.
                blocks[-1].firsts -= set(_AT_THE_HEAD)
                blocks[-1].has_list = True
            elif new.key != "abilities":
                blocks[-1].add(new)
        blocks[-1].unused += run.unused
    return blocks


def _is_another(block: _Block, run: _Block) -> bool:
    """A line that looks like a name may be a stray, so it starts a block only if the stats agree."""
    if not block.firsts or not run.firsts:
        return bool(run.firsts)
    opens_list = run.fields[0].key == "abilities"
    if opens_list and not block.has_list:
        return not run.names[-1][-1].isdigit()
    headed = opens_list or run.names[-1].startswith("#")
    return (headed and block.has_list and run.has_list) or bool(block.firsts & run.firsts)


def _runs(lines: list[str]) -> Iterator[_Block]:
    """The fields between one possible name and the next."""
    run, open_weapons = _Block(), False
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        before, fields = fields_of(line.lstrip("# "))
        if open_weapons and before and _continues(last := run.fields[-1], before):
            gap = ",  " if last.text.endswith(")") else " "
            run.fields[-1] = last._replace(text=last.text + gap + before)
            before = ""
        else:
            open_weapons = False
        name = None
        if unused := suspects(before, _SIGNS):
            run.unused += unused
        if not (unused or fields) and run.fields and len(ratings_in(before)) > 1:  # the list goes on
            run.unused += _strays(before)
        if unused and not fields and line[0] != "#":
            continue
        if before and not fields:
            name = _name(line) if line[0] == "#" or not _is_running_on(line, following) else None
        elif before:
            name = _name(before.partition(":")[0].rstrip(" -,.("))
            if re.search(r"\d\)?[,;]?$", before):  # abilities that a chase has no use for
                name = name if ":" in before else None
            elif _is_prose(before, name, fields):
                if not unused and any(new.key != "stability" and _VALUE.match(new.text) for new in fields):
                    run.unused.append(line)
                continue
        if name:
            if run.fields:
                yield run
                run = _Block()
            # "Cultist 2" can be a name, but "Archaeology 2" under a name is not a better one.
            if not (run.names and name[-1].isdigit() and name[0] != "#"):
                run.names.append(name)
        if fields and not unused:
            run.unused += _strays(before) if before.endswith((",", ";")) else []
        for new in fields:
            run.add(new)
            open_weapons = new.key in ARMS
    if run.fields or run.unused:
        yield run


def _strays(text: str) -> list[str]:
    """Ratings of no ability that we know, which may be one of ours in other words, or misspelt."""
    return [rating[0].strip() for rating in ratings_in(text) if not _IDLE.search(rating["name"])]


def _is_prose(before: str, name: str | None, fields: list[Field]) -> bool:
    if len(fields) == 1:
        return fields[0].key in POOLS or not before.endswith((".", ",", ";"))
    if fields[0].key == "abilities":
        return False
    in_a_sentence = re.search(rf"(?i)\b(?:{WORDS['before-a-label-in-prose']})$", before)
    return bool(in_a_sentence or _NO_NAME.fullmatch(before)) or not (name or before.endswith((":", ".", ",")))


def _continues(weapons: Field, line: str) -> bool:
    text = weapons.text
    if len(text) > LONGEST_FIELD or line[0] == "#" or re.match(r"[A-Z][\w ]{0,30}: ?[^-+ ]", line):
        return False
    return text.count("(") > text.count(")") or bool(re.search(r"(?:^|[ (])[-+]\d{1,2}(?:$|[ ,;)])", line))


def _is_running_on(line: str, following: str) -> bool:
    return following[:1].islower() and not LABEL.match(following) and len(line.split()) > 3


def _name(line: str) -> str | None:
    """The line as a name, if it could be one. A heading keeps its `#`."""
    name = line.strip("# ").removesuffix(":")
    if stated := re.fullmatch(rf"(?i){WORDS['name']} ?: ?(.+)", name):
        return f"#{stated[1]}"
    if _NO_NAME.fullmatch(name) or not any(map(str.isalpha, name[:20])):
        return None
    if line[0] == "#":
        return f"#{name}"
    if is_described(name):
        return name
    words = re.sub(r"\([^()]*+\)", "", name).split()
    is_sentence = re.search(r"[,;!?]$|\w{3}\.$|:|\d, .*\d$", name[-200:]) or len(words) > 8
    return None if is_sentence or (name[0].islower() and len(words) > 4) else name


def _character(block: _Block) -> Found:
    names = [name.lstrip("#") for name in block.names]
    found = Found(names[-1] if names else None, "streak")
    found.keys |= pronouns_in(found.name or "")
    if len(names) > 1 and block.names[-1][0] != "#":
        found.notes.append(f"Taking {shown(names[-1])} for the name, and not {shown(names[-2])} above it.")
    unused = list(block.unused)
    for key, _, text in block.fields:
        found.is_creature |= key in ("aberrance", "stability-loss") and not _NONE.match(text)
        if key in ARMS:
            add_weapons(found, text, ranged=key == "guns")
        elif key == "pronouns":
            if given := re.match(r"(?i)(?:he|she|they|it)\b", text):
                found.keys[key] = given[0].lower()
        elif key not in ("stability-loss", "stealth-modifier"):
            _number(found, key, text)
            if key != "armour" and (value := _VALUE.match(text)) and text[value.end() :][:1] in ",;.":
                unused += suspects(text[value.end() :], _SIGNS) or _strays(text[value.end() :])
    note_unused(found, unused)
    natural = [mentions(weapon["name"], "natural") for weapon in found.keys.get("weapons", [])]
    if natural and all(natural) and "stability" not in found.keys:
        found.is_creature = True
    return found


def _number(found: Found, key: str, text: str) -> None:
    if not (value := _VALUE.match(text)):
        if key in ("armour", "awareness") and _NONE.match(text):
            return
        if key == "armour":
            found.notes.append(f"Its armour, {shown(text)}, is not a number, so it is left out.")
        elif key not in found.keys:
            found.missing[key] = f"the file has {shown(text.rstrip(',;'))}, which is not a whole number"
        return
    if len(value[3]) > len(str(limits.STAT)):
        raise InputError(f"{key} is {shown(value[3])}. Use a whole number up to {limits.STAT}.")
    # Books write armour as what it takes off, and "Health - 8" has a dash, not a minus.
    minus = value[1] == "-" and (key == "awareness" or (key in _AT_THE_HEAD and not value[2]))
    number = -int(value[3]) if minus else int(value[3])
    if key in found.keys:
        if found.keys[key] != number:
            found.notes.append(f"Its {key} is given twice: using {found.keys[key]}, and not {number}.")
        return
    if (
        value[4]
        or (key == "armour" and re.search(rf"(?i)\d.*\d|\b{WORDS['only-against']}", text))
        or _ASIDE.match(text, value.end())
    ):
        found.notes.append(f"Using {key} = {number}, from {shown(text.rstrip(',;'))}.")
    found.keys[key] = number
    found.missing.pop(key, None)

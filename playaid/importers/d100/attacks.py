"""The attacks of a stat block, such as `Brawl 70% (35/14), damage 1D3+DB`."""

import re
from itertools import islice
from typing import NamedTuple

from playaid.cast.character import Weapon
from playaid.cast.words import any_word, is_gun, mentions
from playaid.importers.d100.labels import has_words, key_for, stats_in
from playaid.importers.d100.skills import RATED
from playaid.importers.shared.formulas import add_weapon
from playaid.importers.shared.found import Found
from playaid.importers.shared.leftovers import Span

_DAMAGE = any_word("damage") + r"\b\.?"
_BONUS = any_word("bonus") + r"(?!\w)"
_OF_DAMAGE = rf"(?:{any_word('points')} )?(?:{any_word('of')} )?{_DAMAGE}"
_DICE = r"\d{0,4}[dw]\d{1,9}"
_TERM = rf"(?:(?:1/2|half)\s?)?{_BONUS}(?:\ ?/\ ?2)?|{_DICE}|\d{{1,9}}"
_SUM = rf"(?:{_DICE}|{_BONUS})(?:\s?[-+]\s?(?:{_TERM})){{0,8}}"
_ATTACK = re.compile(
    rf"""(?ix) (?<![\w.+/(\#-]) (?:\((?=\d{{1,3}}%\)))?
    (?P<chance> (?:\d{{1,3}}\ ?%[ \t|]{{0,3}}){{1,24}}+
      | \d{{1,3}} (?=\ ?\(\d+/ | /\d+/\d | [ \t,]{{1,3}}{_DAMAGE} | \ ?[|\t] | \ {_DICE} | \ \d+\ \d+\ ) )
    (?: \ ?\(\ ?\d{{1,3}}%?\ ?/\ ?\d{{1,3}}%?\ ?\) | (?:[ \t|/]{{1,3}}\d{{1,3}}\b){{2}} )?
    (?: [ ,]{{0,2}}\((?!{_DICE}|{_DAMAGE})[^()\n]{{1,40}}\) )?
    (?: [\s,;:|()-]{{0,6}} {_DAMAGE} [\s:=]{{0,3}} (?P<said>{_SUM}|\d{{1,9}}|(?=\w))
      | (?:,\n|[ \t,;:|()-]{{0,6}}) (?={_DICE}) (?P<bare>{_SUM}) )"""
)
_REST = re.compile(r"(?:[^\n,;|\t().]|\([^()\n]{0,40}\)){0,60}+")
_OTHER = re.compile(
    rf"(?i)[\s,;(]{{1,3}}{any_word('or')} (?:with |by )?(?P<name>[^\n,;%()]{{2,30}}?)[ ,:(]{{1,2}}"
    rf"(?:{_DAMAGE} )?(?P<damage>{_SUM})\)?"
)
_SECTION = rf"(?i)^(?:{any_word('attacks')}\s*+:|and |or )\s*+"
_FIREARMS = re.compile(rf"(?i)\b{any_word('firearms')}(?:\s?\([^()]{{0,30}}\))?[\s:]{{1,3}}(\d{{1,3}}) ?%")
_ITEM = re.compile(r"[^,\d]{2,}+(?<=[ :])\d{1,3}(?: ?\(\d+/\d+\)|/\d+/\d+)?(?:,| /| and )")
_MOST = 60


class Attack(NamedTuple):
    name: str
    chances: list[int]  # one, or one for each column
    damage: str


class Combat(NamedTuple):
    attacks: list[Attack]
    firearms: list[int]  # Firearms skills that have no damage beside them
    spans: list[Span]  # where the attacks were read


def attacks_in(text: str) -> Combat:
    attacks: list[Attack] = []
    spans: list[Span] = []
    taken, done = set(), 0
    matches = list(islice(_ATTACK.finditer(text), _MOST))
    limits = [*(match.start() for match in matches[1:]), len(text)]
    for match, limit in zip(matches, limits, strict=False):
        name = _name(text[done : match.start()])
        done = match.end()
        if not has_words(name) and not is_gun(name):
            continue
        if key_for(name) or ("%" not in match["chance"] and key_for(name.split()[-1])):
            continue
        chances = [int(n) for n in re.findall(r"\d+", match["chance"])]
        damage = match["said"] or match["bare"] or ""
        taken.add(match.start())
        others: list[Attack] = []
        while len(others) < 4 and (other := _OTHER.match(text, done, limit)):
            others.append(Attack(other["name"].strip(), chances, _plain(other["damage"])))
            done = other.end()
        rest = _REST.match(text, match.end(), limit)
        if rest and not others:
            # Words that run up to the next chance are that attack's name.
            extra = rest[0] if rest.end() < limit or limit == len(text) else re.sub(r" .*", "", rest[0])
            extra = re.split(rf"(?i) {any_word('after-attacks')}\b", extra)[0]
            done += len(extra)
            if not re.fullmatch(rf"(?i)[ (]*(?:{_BONUS}|{_OF_DAMAGE})\)?", extra):
                damage += extra
        attacks += [Attack(name, chances, _plain(damage)), *others]
        spans.append((match.start(), done))
    skills = islice(_FIREARMS.finditer(text), _MOST)
    return Combat(attacks, [int(skill[1]) for skill in skills if skill.start(1) not in taken], spans)


def add_attacks(found: Found, combat: Combat, bonus: str | None, column: int, columns: int) -> None:
    has_gun = False
    for name, chances, damage in combat.attacks:
        skill = chances[column if len(chances) == columns else 0]
        thrown, gun = mentions(name, "thrown"), is_gun(name)
        is_known = thrown or gun or mentions(name, "close")
        if not is_known:
            gun = skill in combat.firearms or bool(re.search(r"(?i)\d/\d+[dw]\d", damage))
        impales = gun or (thrown and mentions(name, "pointed"))
        before = len(found.keys.get("weapons", ()))
        add_weapon(found, Weapon(name, damage, skill, gun or thrown, impales), bonus)
        if not is_known and len(found.keys.get("weapons", ())) > before:
            guess, mend = ("a gun", "false") if gun else ("a close attack", "true")
            found.notes.append(f"{name}: taken for {guess}. If it is not, set ranged = {mend}.")
        has_gun |= gun
    if combat.firearms and not has_gun:
        found.notes.append(f"Firearms is {max(combat.firearms)}%, but no gun with its damage is given.")


def _name(before: str) -> str:
    """The end of the text before a chance, back to the last thing that cannot be part of a name."""
    lines = before[-200:].rstrip(" \t\n:|,(-").split("\n")
    line = lines[-1]
    if len(lines) > 1 and line.count(")") > line.count("("):
        line = f"{lines[-2]} {line}"
    line = re.sub(_SECTION, "", re.split(r"%(?: ?\([\d/ ]*\))?|;|(?<=[a-z]{4}|.{3}[\d)])\. ", line)[-1])
    if cells := [cell for cell in re.split(r"[|\t]", line) if cell.strip()]:
        line = cells[0]
    if ends := [stat.end for stat in stats_in(line) if stat.listed]:  # a block that is all on one line
        line = line[ends[-1] :]
    line = _after_skills(line)
    line = re.sub(r"^.*: ?(?:[-+]?\d\w* )?", "", line)
    return re.sub(_SECTION, "", line.lstrip(" ,)#")).removeprefix(". ").strip()


def _after_skills(line: str) -> str:
    """Skills may be listed before an attack with no % to end them. "Mauser 98, scoped" is not one."""
    ends = [item.end() for item in _ITEM.finditer(line) if not mentions(item[0], "gun-make")]
    ends += [rating.end() for rating in RATED.finditer(line)]
    return line[max(ends, default=0) :].lstrip("/& ") if ends else line


def _plain(damage: str) -> str:
    return " ".join(re.sub(f"(?i)(?<![^\\W\\d]){_BONUS}", "db", damage).split())

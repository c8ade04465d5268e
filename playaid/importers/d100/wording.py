"""Other ways to word a score or an attack, each put into the usual one."""

import re

from playaid.cast.words import any_word
from playaid.importers.d100.labels import key_for

_DAMAGE, _BONUS = any_word("damage"), any_word("bonus") + r"(?!\w)"
_OF_DAMAGE = rf"(?:{any_word('points')} )?(?:{any_word('of')} )?{_DAMAGE}"
_SUM = rf"\d{{0,3}}d\d{{1,3}}(?: ?[-+] ?(?:\d{{0,3}}d\d{{1,3}}|\d{{1,3}}|{_BONUS})){{0,4}}"
_STEPS = (
    # 1K6
    (rf"\b(\d{{1,3}})(?!d){any_word('dice')}(?=\d)", r"\1D"),
    # DEX 14 Agilité 70 %
    (rf"\b\d\d?[ \t|(]{{1,4}}{any_word('percentage')}[ \t:|]{{1,4}}(\d{{1,3}})(?: ?%)?\)?", r"\1"),
    # 1D3 points of damage plus DB
    (rf"(?<=\d) {_OF_DAMAGE}(?=,? ?(?:\+|{any_word('plus')} {_BONUS}))", ""),
    (rf"(?<=\d),? {any_word('plus')}\s(?=(?:(?:1/2|{any_word('half')}) )?{_BONUS})", " + "),
    (rf"(?<=[+ ]){any_word('half')} (?={_BONUS})", "1/2 "),
)
_DAMAGE_FIRST = re.compile(
    rf"(?im)^(?!{_DAMAGE}\b)(?P<name>[^\n%:|]{{2,40}}?)[ \t:,(-]{{1,3}}(?:{_DAMAGE}:? )?(?P<damage>{_SUM})"
    rf"(?: {_OF_DAMAGE})?[ \t,;()]{{1,3}}(?:[^\W\d]{{2,8}}:? )?(?P<chance>\d{{1,3}}) ?%"
    r"(?: ?\(\d{1,3}/\d{1,3}\)| to hit)?\)?\.?$"
)


def reworded(text: str) -> str:
    for pattern, replacement in _STEPS:
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    return _DAMAGE_FIRST.sub(_chance_first, text)


def _chance_first(attack: re.Match[str]) -> str:
    if key_for(attack["name"]):
        return attack[0]
    return f"{attack['name']} {attack['chance']}%, damage {attack['damage']}"

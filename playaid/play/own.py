"""What a person brings to a game that no menu lists: their own skills, dice and rulings."""

import re

from playaid import limits
from playaid.cast.character import BOLD_SKILLS, Character
from playaid.oracle.loop import IllegalAnswerError
from playaid.play.view import Item, Rulable
from playaid.play.words import worded, words
from playaid.rules.lead.choices import OwnWay
from playaid.rules.prompts import Overrulable
from playaid.rules.wording import skill_name

_KNOWN = (*BOLD_SKILLS, "dex", "con", "drive", "dodge")


def read_skill(who: Character, typed: str) -> OwnWay:
    """ "Ride 55", "Ride: 55%", "Ride (55)" or "55 Ride"; or just "Climb", which we know."""
    number = re.search(r"\b([0-9]{1,3})\s*%?\)?\.?$", typed) or re.match(r"([0-9]{1,3})\b%?", typed)
    name = (typed[: number.start()] + typed[number.end() :] if number else typed).strip(" :=,(-")
    known = next((key for key in _KNOWN if name.casefold() in (key, skill_name(key).casefold())), None)
    if len(name) > limits.NAME:
        raise IllegalAnswerError(worded("refuse", "long", length=len(name), most=limits.NAME))
    if number and name:
        return OwnWay(who, known or name, int(number[1]))
    if known:
        return OwnWay(who, known, who.rating(known))
    raise IllegalAnswerError(worded("refuse", "skill"))


def rulable(offer: Overrulable) -> Rulable:
    label = words("ruling").get(offer.sets) or skill_name(offer.sets)
    if isinstance(offer.options, range):
        return Rulable(offer.sets, offer.who, label, offer.now, (offer.options[0], offer.options[-1]), ())
    items = [Item(option, worded("ruled", str(option))) for option in offer.options]
    return Rulable(offer.sets, offer.who, label, None, None, items)


def read_faces(typed: str, sides: int) -> tuple[int, ...]:
    """The numbers typed, or none if there is anything else. 00 is 100, and 0 on a d10 is 10."""
    parts = re.split(r"[\s,+]+", typed.strip())
    if not all(re.fullmatch(r"[0-9]{1,3}", part) for part in parts):
        return ()
    top = {100: ("00", "000"), 10: ("0",)}.get(sides, ())
    return tuple(sides if part in top else int(part) for part in parts)

"""Active effects, which change an actor's numbers without being stored in them."""

import re
from typing import NamedTuple

from playaid.importers import unused
from playaid.importers.shared.found import Found
from playaid.importers.shared.node import Node, type_of

_MODES = {"2": "add", "4": "upgrade", "5": "override"}  # numbers, before Foundry 14 named them
_IN_A_CHASE = r"\.(str|con|siz|dex|hp|health|mov|db|armor|stats)\b|(?i:dodge|drive|fighting|firearms)"


class Change(NamedTuple):
    source: str  # the name of the item, or of the effect
    key: str
    mode: str
    value: Node
    is_on: bool


def changes_of(actor: Node) -> list[Change]:
    own = actor["effects"].objects
    # Older versions copy an item's effects to its owner, and it is the copy that counts.
    copied = {effect["origin"].text.rpartition(".")[2] for effect in own} - {""}
    effects = [(effect["name"].plain or effect["label"].plain, effect) for effect in own]
    for item in actor["items"].objects:
        if item["_id"].text not in copied:
            passed_on = (effect for effect in item["effects"].objects if effect["transfer"].raw is not False)
            effects += [(item["name"].plain or type_of(item), effect) for effect in passed_on]
    return [
        Change(
            source,
            change["key"].text,
            change["type"].text or _MODES.get(change["mode"].text, ""),
            change["value"],
            is_on=not effect["disabled"].is_true,
        )
        for source, effect in effects
        for change in effect["changes"].objects or effect["system.changes"].objects
    ]


def mention(found: Found, changes: list[Change]) -> None:
    names = (change.source for change in changes if change.is_on and re.search(_IN_A_CHASE, change.key))
    unused.mention(found, "Active effects not applied", names)

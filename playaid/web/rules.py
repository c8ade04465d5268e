"""The rules where they are met, in the crib's words."""

import re
from functools import lru_cache

from markupsafe import Markup, escape

from playaid import files
from playaid.scenario import dials
from playaid.scenario.model import Scenario
from playaid.sheets.crib.text import crib_text
from playaid.sheets.words import dial, words

Section = tuple[str, list[Markup]]


@lru_cache(maxsize=8)
def crib_of(scenario: Scenario) -> list[Section]:
    return [(title, list(map(_bolded, lines))) for title, lines in crib_text(scenario) if lines]


def rule_for(scenario: Scenario, topic: str) -> Section | None:
    said = files.asset("app.toml")
    if (key := said["explains"][scenario.system].get(topic)) is None:
        return None
    if key in dials.in_force(scenario.rules):
        return said["dials"][scenario.system][key], [_bolded(dial(scenario, key))]
    title = words(f"crib-{scenario.system}")[key]
    return title, next(lines for heading, lines in crib_of(scenario) if heading.endswith(title))


def _bolded(line: str) -> Markup:
    return Markup(re.sub(r"\*(.+?)\*", r"<b>\1</b>", str(escape(line.removeprefix("- ")))))

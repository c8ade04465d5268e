import re
from functools import cache
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playaid import files
from playaid.cast.character import Pronouns
from playaid.story.grammar import names, template
from playaid.story.grammar.voice import Voice
from playaid.story.library.beats import ROLES
from playaid.story.library.index import Library
from playaid.story.library.reader import plain_blocks, read_kind, read_setting, shared_blocks
from playaid.story.telling.memory import Chooser, Memory
from playaid.story.world.sides import Sides
from tests.support.scripted import lead, who
from tests.support.strategies import repeatable

VALUES = dict.fromkeys(("place", "here", "hazard", "cover", "barricade", "weapon"), "the quay")


def voice_of(quarry, pursuer):
    scenario = lead(quarry, pursuer)
    voice = Voice(Sides(scenario, LIBRARY), Chooser("", Memory()))
    sides = (scenario.quarry, scenario.pursuer) * 3
    return voice, dict(zip(ROLES, sides, strict=True))


def paragraph(quarry, *texts, pursuer=None):
    voice, roles = voice_of(quarry, pursuer or who("the hound", pronouns="it"))
    return " ".join(voice.render(template.parse(text), roles, {}) for text in texts)


LIBRARY = Library(lead())


@pytest.mark.parametrize(
    ("quarry", "expected"),
    [
        (who("Ada Quill", pronouns="she"), "Ada Quill is late, and she knows her way."),
        (who("Ash", pronouns="they"), "Ash is late, and they know their way."),
        (who("the pack", pronouns="it"), "The pack is late, and it knows its way."),
        (who("the cultists", pronouns="plural"), "The cultists are late, and they know their ways."),
        (who("Ada", pronouns="you"), "You are late, and you know your way."),
        ([who("Ada"), who("Bo")], "Ada and Bo are late, and they know their ways."),
        ([who("Ada"), who("Bo", pronouns="you")], "You and Ada are late, and you know your ways."),
        (who("man in grey", count=3), "The men in grey are late, and they know their ways."),
        ([who(name) for name in "ABCDEF"], "A and the others are late, and they know their ways."),
    ],
)
def test_verbs_agree_with_the_words_printed(quarry, expected):
    assert (
        paragraph(quarry, "{who} {is|are} late, and {who} {who:knows|know} {who.their} {who#way|ways}.")
        == expected
    )


def test_a_pronoun_is_used_only_where_nobody_else_shares_it():
    ada, lines = who("Ada Quill", pronouns="she"), ("{who} {hears|hear} {other.them}.", "{who} {runs|run}.")
    assert paragraph(ada, *lines, pursuer=who("Bo", pronouns="he")) == "Ada Quill hears Bo. She runs."
    assert paragraph(ada, *lines, pursuer=who("Bo", pronouns="she")) == "Ada Quill hears Bo. Ada runs."


def test_a_name_is_never_read_as_a_placeholder():
    assert paragraph(who("{other} {a|b}"), "Here {comes|come} {who}.") == "Here comes {other} {a|b}."


@pytest.mark.parametrize(
    ("listed", "told"),
    [("A guy rope", "a guy rope"), ("Fog", "fog"), ("Tom's dog", "Tom's dog"), ("Mrs Gale", "Mrs Gale")],
)
def test_a_hazards_name_loses_its_capital_unless_it_is_somebodys(listed, told):
    assert names.in_a_sentence(listed) == told


@cache
def every_line():
    settings = [read_setting(name) for name in files.built_in("settings")]
    sources = [*settings, *map(read_kind, files.built_in("pursuers"))]
    blocks = [*shared_blocks(), *plain_blocks(), *(block for source in sources for block in source.blocks)]
    lines = [line for block in blocks for line in block.lines]
    for setting in settings:
        lines += [entry.text for entry in (*setting.places, *setting.hazards)]
        lines += [line for hazard in setting.hazards for line in hazard.outcomes.values()]
    return lines


_WRONG = re.compile(
    r"[{}|]|\s\s|\s[,.;:]|\b(\w+)’s’s"
    r"|\b(?:[Ss]he|[Hh]e) (?:are|have|do)\b(?! with)"
    r"|(?:^|[.;:] |, and |, but )(?:[Yy]ou|[Tt]hey) (?:is|was|has|does)\b"
    r"|\b(?:she|he|they|you)’s\b|\b(?:behind|towards|at|to|of|from|with|on|into) (?:he|she|they)\b"
)


@pytest.mark.parametrize("pronouns", get_args(Pronouns))
def test_every_line_renders_in_every_pronoun_form(pronouns):
    voice, roles = voice_of(who("Ada", pronouns=pronouns), who("Bo", pronouns=pronouns))
    lines, wrong = every_line(), []
    for line in lines:
        voice.new_paragraph()
        text = voice.render(line.pieces, roles, VALUES)
        ends = line.beat == "title" or text.rstrip("”")[-1] in ".?!"
        if text[0].islower() or not ends or (pronouns != "plural" and _WRONG.search(text)):
            wrong.append(text)
    assert len(lines) > 5000 and wrong == []


def test_no_verb_is_left_with_one_form():
    """After a subject comes a pair of verbs, or a word that is the same for one and for many."""
    single = re.compile(
        r"(?<!and )(?<!nor )(?<!if )\{\w+\} (?:is|are|has|have|was|were|does|do|[a-z]+[^su\W]s)\b"
    )
    allowed = ("always", "perhaps", "sometimes", "towards", "afterwards", "as", "sideways", "backwards")
    found = ((line.text, match) for line in every_line() for match in single.findall(line.text))
    subjects = tuple(f"{{{role}}}" for role in ROLES)
    assert [text for text, match in found if match.startswith(subjects) and not match.endswith(allowed)] == []


@given(st.text("{}|:#. whoterx", max_size=40) | st.text(max_size=40))
@repeatable(400)
def test_any_text_is_a_line_or_is_refused_clearly(text):
    try:
        pieces = template.parse(text)
    except ValueError as error:
        assert "{" in str(error) or "}" in str(error)
    else:
        voice, roles = voice_of(who("Ada"), who("Bo"))
        assert "{" in text or "}" in text or voice.render(pieces, roles, {}) == text

import re
from functools import cache
from itertools import cycle
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from playaid.cast.character import Pronouns
from playaid.story.grammar import names, template
from playaid.story.grammar.voice import Voice
from playaid.story.library.beats import BEATS, ROLES, VALUES
from playaid.story.library.index import Library
from playaid.story.library.texts import Line
from playaid.story.telling.memory import Chooser, Memory
from playaid.story.world.sides import Sides
from playaid.story.world.state import World
from tests.story.labels import built_in_labels
from tests.support.scripted import lead, who
from tests.support.strategies import repeatable

NAMED = (*VALUES, "words", *(value for beat in BEATS.values() for value in beat.values))
EVERYONE = (*ROLES, "friend")


def speaker(quarry, pursuer):
    """A voice, and a function that says a line in it."""
    scenario = lead(quarry, pursuer)
    library, voice = Library(scenario), Voice(scenario.cast, Chooser("", Memory()))
    world = World.at_the_start(Sides(scenario, library), library)
    roles = dict(zip(EVERYONE, cycle((scenario.quarry, scenario.pursuer))))
    values = dict.fromkeys(NAMED, "the quay") | {"words": "Not yet."}

    def say(pieces):
        known = replace(world, named=voice.introduced)
        return voice.render(known, Line("", "", "", pieces), roles, values)

    return voice, say


def paragraph(quarry, *texts, pursuer=None):
    _, say = speaker(quarry, pursuer or who("the beast", pronouns="it"))
    return " ".join(say(template.parse(text)) for text in texts)


@pytest.mark.parametrize(
    ("quarry", "expected"),
    [
        (who("Ada Quill", pronouns="she"), "Ada Quill is late, and she knows her way."),
        (who("two policemen"), "Two policemen are late, and they know their ways."),
        (who("Ash", pronouns="they"), "Ash is late, and they know their way."),
        (who("the thing", pronouns="it"), "The thing is late, and it knows its way."),
        (who("the pack", pronouns="it"), "The pack is late, and it knows its ways."),
        (who("the cultists", pronouns="plural"), "The cultists are late, and they know their ways."),
        (who("Ada", pronouns="you"), "You are late, and you know your way."),
        ([who("Ada"), who("Bo")], "Ada and Bo are late, and they know their ways."),
        ([who("Ada"), who("Bo", pronouns="you")], "You and Ada are late, and you know your ways."),
        (who("man in grey", count=3), "Three men in grey are late, and they know their ways."),
        ([who(name) for name in "ABCDEFG"], "A and the others are late, and they know their ways."),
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
    """Each built-in line's beat and text, with its pieces."""
    labels = (alike[0] for alike in built_in_labels().values())
    return [Line("", n.beat, n.text, template.parse(n.text, NAMED, EVERYONE)) for n in labels]


_WRONG = re.compile(
    r"[{}|]|\s\s|\s[,.;:]|\b(\w+)’s’s"
    r"|\b(?:[Ss]he|[Hh]e) (?:are|have|do)\b(?! with)"
    r"|(?:^|[.;:] |, and |, but )(?:[Yy]ou|[Tt]hey) (?:is|was|has|does)\b"
    r"|\b(?:she|he|they|you)’s\b|\b(?:behind|towards|at|to|of|from|with|on|into) (?:he|she|they)\b"
)


@pytest.mark.parametrize("pronouns", get_args(Pronouns))
def test_every_line_renders_in_every_pronoun_form(pronouns):
    voice, say = speaker(who("Ada", pronouns=pronouns), who("Bo", pronouns=pronouns))
    lines, wrong = every_line(), []
    for line in lines:
        voice.new_paragraph()
        text = say(line.pieces)
        ends = line.beat in ("title", "link", "first", "onward") or text.rstrip("”")[-1] in ".?!"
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
        template.parse(text)
    except ValueError as error:
        assert "{" in str(error) or "}" in str(error)
    else:
        assert "{" in text or "}" in text or not text or paragraph(who("Ada"), text) == text


def test_it_is_not_a_character_and_something_else_in_one_line():
    said = paragraph(who("the ghoul", pronouns="it"), "{who} {slips|slip}.", "{who} {deals|deal} with it.")
    assert said == "The ghoul slips. The ghoul deals with it."


def test_a_name_is_not_repeated_in_its_own_sentence_for_a_rival_in_an_earlier_one():
    texts = "{other} {nears|near}.", "{who} {puts|put} {who.their} head down as {who} never {has|have}."
    said = paragraph(who("Ida", pronouns="they"), *texts, pursuer=who("the hounds", pronouns="plural"))
    assert said == "The hounds near. Ida puts their head down as they never have."


@pytest.mark.parametrize(
    ("name", "short"),
    [('Tommy "Knuckles" O\'Rourke', "Tommy"), ("Father Émile Roux", "Father Roux"),
     ("Mrs Abara", "Mrs Abara"),
     ("Sir Henry Vane", "Sir Henry"), ("Miss Ilse van Dorn", "Miss van Dorn"), ("Dr. Agnes Pym", "Pym")],
)  # fmt: skip
def test_a_name_is_shortened_as_people_would(name, short):
    assert names.short_names(lead(who(name), who("the beast")).cast)[name] == short


SHE, HE = who("Ada", pronouns="she"), who("Bo", pronouns="he")
RUNS, FALLS = "{who} {runs|run}.", "{who} {falls|fall}."
AL, THING = who("Al", pronouns="he"), who("the thing", pronouns="it")
PAIR, WOLVES = [SHE, HE], who("the wolves", pronouns="plural")


@pytest.mark.parametrize(
    ("quarry", "pursuer", "texts", "ending"),
    [
        (who("Mina"), HE, [RUNS, FALLS], "Mina runs. Mina falls."),
        (who("Mina"), HE, [RUNS, FALLS, RUNS], "Mina falls. They run."),
        (AL, HE, ["Mud slows {other.them}, and {who} {runs|run}.", FALLS], ". He falls."),
        (AL, HE, [RUNS, "{other} {slips|slip}, and {who} {runs|run}.", FALLS], ". Al falls."),
        (WOLVES, PAIR, ["{other} {slips|slip}.", RUNS, FALLS], "The wolves run. They fall."),
        (PAIR, WOLVES, [RUNS, "The ground softens under {who.them}."], "softens under them."),
        (PAIR, WOLVES, [RUNS, "Nets hang there, and they catch {who.them}."], "catch the two of them."),
        (THING, HE, ["{who} {trips|trip}; mud coats {who.them}.", FALLS], ". It falls."),
        (THING, HE, [*["{who} {nears|near}, and {other} {runs|run}."] * 2, FALLS], ". It falls."),
        (THING, HE, [*["{who} {throws|throw} a net, and {other} {cuts|cut} it."] * 2, FALLS], "thing falls."),
    ],
)  # fmt: skip
def test_a_name_is_not_repeated_where_a_pronoun_is_clear(quarry, pursuer, texts, ending):
    assert paragraph(quarry, *texts, pursuer=pursuer).endswith(ending)


def test_a_mob_is_though_the_mob_are():
    mob, line = who("a mob", pronouns="plural"), "{who.name} {is|are} near."
    assert paragraph(mob, line, line) == "A mob is near. The mob are near."


def test_a_pronoun_does_not_pass_straight_from_one_man_to_another():
    texts = (
        "{other} {falls|fall}.",
        "Every second spent on {other.them} helps {who.name}.",
        "{who} {runs|run}.",
    )
    said = paragraph(who("Eli", pronouns="he"), *texts, pursuer=who("Tom", pronouns="he"))
    assert said == "Tom falls. Every second spent on him helps Eli. Eli runs."


def test_a_creature_that_passes_for_a_person_could_be_taken_for_he():
    texts = "{who} {jumps|jump}.", "{other} {falls|fall}.", "{who} {runs|run}."
    for kind, last in (("vampire", "Bertie runs."), ("werewolf", "Bertie runs."), ("ghoul", "He runs.")):
        creature = who(f"the {kind}", pronouns="it", kind=kind)
        assert paragraph(who("Bertie", pronouns="he"), *texts, pursuer=creature).endswith(last)


def test_no_built_in_verb_agrees_with_the_subject_of_a_clause_that_has_ended():
    ended = re.compile(r"\{(\w+)\}[^{]*\{[^}]*\}[^{]* that \{(?!\1)\w+\} \{[^}]*\}[^{,]*, and \{[^:}]*\|")
    assert ended.search("{who} {falls|fall} in the track that {other} {has|have} left, and {waits|wait}.")
    assert [n.text for alike in built_in_labels().values() for n in alike if ended.search(n.text)] == []


def test_he_is_not_taken_for_one_of_a_crowd():
    texts = "{who} {slows|slow}.", "{other.one} {groans|groan}, and {who} {stumbles|stumble}."
    said = paragraph(who("Marcus", pronouns="he"), *texts, pursuer=who("the guards", pronouns="plural"))
    assert said.endswith("One of the guards groans, and Marcus stumbles.")


@pytest.mark.parametrize("title", ["Marshal", "Purser", "Rabbi", "Lt."])
def test_a_title_is_not_taken_for_a_given_name(title):
    said = paragraph(who(f"{title} Ortiz", pronouns="she"), "{who} {runs|run}.", "{who.name} {falls|fall}.")
    assert said == f"{title} Ortiz runs. Ortiz falls."


def test_no_built_in_line_would_print_the_path_of_her():
    stiff = re.compile(r"the (?:path|way|shadow|heels|face) of \{\w+\.them\}")
    assert [n.text for alike in built_in_labels().values() for n in alike if stiff.search(n.text)] == []

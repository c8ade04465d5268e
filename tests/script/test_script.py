import re

import pytest
from markdown_it import MarkdownIt

import playaid
from playaid.cast.character import other
from playaid.rules.lead import WAYS
from playaid.rules.wording import way_name
from playaid.script.builder import scripts
from playaid.story.library.index import Library
from playaid.story.telling.teller import Teller
from tests.script.printed import pages
from tests.story.labels import built_in_labels


def scenario(source=None, **options):
    return playaid.load(source, **options)._checked


@pytest.mark.parametrize("name", ["cannery", "coast-road", "last-bus"])
def test_a_script_has_the_faces_of_the_chase_with_its_seed(name):
    cast, compared = scenario(name), 0
    (gm,) = cast.side(other(cast.players))
    for page, record in zip(pages(cast, "7", 4), playaid.series(name, 4, seed=7), strict=True):
        for now in record["rounds"][: len(page.rounds)]:
            for roll in now["rolls"]:
                steps = {"chase": "(?:Chase roll|Its total)", "complication": "(?:Big c|C)omplication"}
                if (step := steps.get(roll["purpose"])) and roll["who"] == gm.name:
                    shown = "`{}`" if cast.system == "lead" else "Die {},"
                    assert shown.format(roll["faces"][0]) in page.step(now["number"], step)
                    compared += 1
    assert compared > 10


@pytest.mark.parametrize("name", ["cannery", "coast-road", "house-party"])
def test_no_line_depends_on_how_the_chase_is_going(name, monkeypatch):
    cast, told, put = scenario(name), [], Teller._put

    def noting(self, line, *rest, **named):
        told.append(line)
        put(self, line, *rest, **named)

    monkeypatch.setattr(Teller, "_put", noting)
    list(scripts(cast, "1", 5))
    unknown = {"close", "middling", "far", "again", "turn", "hurt", "heard", "glimpsed", "seen"}
    unknown |= {"goal-near", "goal-far", "brink-again"}
    unknown |= {fact for line in told for fact in line.sets}
    leaning = [
        line.text
        for line in told
        if line.beat != "glimpse" and all(label.when & unknown for label in built_in_labels()[line.id])
    ]
    assert len(told) > 200
    assert leaning == []


def test_rounds_are_in_full_only_as_far_as_they_are_likely():
    (short,) = scripts(scenario(rules={"time-limit": 1, "start": 5}), "1", 1)
    (long,) = scripts(scenario(rules={"time-limit": 1500}), "1", 1)
    assert len(short.rounds) < 4
    assert len(long.rounds) == 12
    assert long.brief_rounds[0].number == 13


def test_cunning_is_printed_as_relentless_and_says_so():
    cast = playaid.load(system="streak", quarry="Ada, fleeing=8", pursuer="It, athletics=9, tactic=cunning")
    assert b"is cunning, which has no table, so the script uses relentless" in playaid.preroll(
        cast, format="md"
    )


def test_names_stay_text():
    cast = playaid.load(
        quarry="<i>Ada</i> {gone}, dex=50", pursuer="<u>x</u>|[a](b) {0}, dex=50", title="<u>T</u>"
    )
    markdown = MarkdownIt().enable("table").render(playaid.preroll(cast, seed=1, format="md").decode())
    for page in (markdown.partition("<pre>")[0], playaid.preroll(cast, seed=1, format="html").decode()):
        assert "&lt;u&gt;x&lt;/u&gt;|[a](b) {0}" in page
        assert "<u>" not in page
        assert 'href="b"' not in page


def test_a_booklet_has_contents_and_different_scripts(run):
    text = run("script", "last-bus", "--seed", "7", "--count", "3", "--format", "md", "-o", "-").out
    titles = re.findall(r"^\d\. (.*)", text, re.M)
    assert len(set(titles)) == 3
    assert re.findall(r"^## (.*)", text, re.M) == titles


def test_too_long_a_booklet_is_refused_with_the_limit(run):
    ran = run("script", "--count", "201")
    assert ran.status == 2
    assert "200" in ran.err


def test_the_hazard_suits_the_bold_way_that_is_printed():
    cast, compared = scenario("ledger"), 0
    hazards = Library(cast).route[0].hazards_for(False, False)
    invites = {hazard.name.rstrip(".").lower(): hazard.way for hazard in hazards}
    for page in pages(cast, "7", 3):
        for number in page.rounds:
            if offer := page.step(number, "Bold way"):
                face, name = re.match(r" `(\d)` (.*?):", offer).groups()
                way = list(WAYS)[int(face) - 1]
                assert name == way_name(way)
                invited = invites.get(page.step(number, "Complication").split(".")[1].strip().lower())
                assert invited in (way, None)
                compared += invited == way
    assert compared > 3

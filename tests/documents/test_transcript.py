import html
import json
import re
import shlex
from itertools import cycle
from pathlib import Path

import pypdfium2
import pytest
from markdown_it import MarkdownIt

import playaid

ODD = "<b>R&D</b> {{ 7*7 }} [x](y)"


def body_of(records):
    return playaid.render(records).decode().partition("<main>")[2].partition("</main>")[0]


def text_of(markup):
    return html.unescape(re.sub(r"<[^>]*>", "", markup))


def chart_text(record):
    return text_of(re.search(r"<title>(.*)</title>", body_of(record))[1])


def written(run, form, text):
    ran = run("chase", "--quarry", text, "--title", text, "--seed", text, "-o", f"odd.{form}")
    assert ran.status == 0, ran.err
    return Path(f"odd.{form}").read_bytes()


@pytest.mark.parametrize("form", ["html", "md"])
def test_a_name_a_title_and_a_seed_come_out_as_typed(run, form):
    page = written(run, form, ODD).decode()
    page = MarkdownIt().render(page) if form == "md" else page.partition("<main>")[2]
    assert f"Seed {ODD}," in text_of(page) and "<a " not in page
    assert re.search(rf"<(dt|li)>{re.escape(html.escape(ODD))}", page)
    assert re.search(rf'(<h1[^>]*|"kicker"|<strong)>{re.escape(html.escape(ODD))}<', page)
    assert text_of(page).count("R&D") == text_of(page).count(ODD)
    assert shlex.split(text_of(re.search("<code>(.*?)</code>", page, re.S)[1])).count(ODD) == 3


def test_they_come_out_as_typed_in_json(run):
    record = json.loads(written(run, "json", ODD))
    assert record["seed"] == record["scenario"]["title"] == record["scenario"]["quarry"][0]["name"] == ODD


def test_they_come_out_as_typed_in_a_pdf(run, pango):
    with pypdfium2.PdfDocument(written(run, "pdf", ODD)) as pdf:
        text = " ".join(" ".join(page.get_textpage().get_text_range() for page in pdf).split())
        assert ODD in pdf.get_metadata_value("Title")
    assert f"RUNNING {ODD}".replace(" ", "") in text.replace(" ", "") and f"Seed {ODD}," in text


def test_a_crowd_s_chart_stays_on_the_paper(pango):
    names = [f"Runner {letter}" for letter in "ABCDEFGHIJKLM"]
    record = playaid.chase(playaid.load(system="streak", quarry=names, pursuer="it"), seed=1)
    record |= {"rounds": record["rounds"][:1], "story": []}
    with pypdfium2.PdfDocument(playaid.render(record, "pdf")) as pdf:
        text = " ".join(page.get_textpage().get_text_bounded() for page in pdf)
    assert len(re.findall(r"won\s+lost", text)) == len(names)


def test_markdown_pings_nobody_and_links_nothing(told):
    record = told()
    words = "@everyone @here <@123456789012345678> https://a.example www.a.example :skull: ||x|| [[y]] #z"
    record["story"][0]["text"] = words
    text = playaid.render(record, "md").decode()
    assert not re.search(r"@(everyone|here|\d)|https:|www\.|(?<!\\):skull|\|\||\[\[| #z", text)
    assert words in text_of(MarkdownIt().render(text)).replace("\u200b", "")


@pytest.mark.parametrize("tactic", ["cruel", "erratic"])
@pytest.mark.parametrize("name", ["cannery", "house-party"])
def test_the_margin_shows_every_die(name, tactic, tmp_path):
    source = Path(__file__).parents[2] / "assets" / "scenarios" / f"{name}.toml"
    text = re.sub(r"(?m)^tactic.*$", "", source.read_text("utf-8"))
    (path := tmp_path / "chase.toml").write_text(
        text.replace("[[pursuer]]", f'[[pursuer]]\ntactic = "{tactic}"'), "utf-8"
    )
    records = list(playaid.series(path, 8, seed=1))
    margins = re.findall(r'class="round">(.*?)</p>', body_of(records), re.S)
    shown = [sorted(map(int, re.findall(r"(\d+)</b>", margin))) for margin in margins]
    rounds = [now for record in records for now in record["rounds"]]
    assert shown == [sorted(face for rolled in now["rolls"] for face in rolled["faces"]) for now in rounds]


@pytest.mark.parametrize("name", ["cannery", "house-party"])
@pytest.mark.parametrize("played", [0, 3])
def test_a_save_that_is_not_finished_shows_its_untold_rounds(told, name, played):
    record = told(name)
    record |= {"outcome": None, "fates": [], "rounds": record["rounds"][:played]}
    record["story"] = record["story"][: max(1, played)]
    for now in record["rounds"][-1:]:
        now["after"] = None
    page = body_of(record)
    assert "Not finished yet" in page and "Not finished yet" in playaid.render(record, "md").decode()
    assert (page.count('class="round"'), "<figure" in page) == (played, played > 0)


def test_the_contents_name_each_scenario_once_above_its_chases(told):
    records = [told(name) | {"title": f"No. {n}"} for n, name in enumerate(["cannery"] * 2 + ["last-bus"])]
    contents = " ".join(text_of(re.search("<nav.*</nav>", body_of(records), re.S)[0]).split())
    assert contents == "Out of the cannery No. 0 No. 1 After the last bus No. 2"


def test_the_charts_are_also_told_in_words(told):
    lead = told()
    spaces = ", ".join(str(now["after"]["marker"]) for now in lead["rounds"])
    assert chart_text(lead) == f"The marker starts on 3. After each round it is on {spaces}."
    streak = json.loads((Path(__file__).parents[1] / "data/format-1/record-streak.json").read_bytes())
    for fate in streak["fates"]:
        assert re.search(rf"{fate['who']}, {fate['fate']} in round \d+: (win|loss)\s1", chart_text(streak))


def test_a_chase_of_500_rounds_with_greek_names_is_under_a_megabyte():
    record = playaid.chase(playaid.load(quarry="Σοφία", pursuer="Νίκος"), seed=1)
    record["rounds"] = [now | {"number": n} for n, now in zip(range(1, 501), cycle(record["rounds"]))]
    record["story"] = [{"text": "A line of prose. " * 12, "rounds": [n]} for n in range(1, 501)]
    assert len(playaid.render(record)) < 1_000_000
    assert "Over 500 rounds" in chart_text(record)


def test_damage_dice_are_called_damage():
    gunfight = playaid.load(Path(__file__).parents[1] / "data" / "scenarios" / "lead-gunfight.toml")
    text = playaid.render([playaid.chase(gunfight, seed=seed) for seed in range(4)], "md").decode()
    wounds = re.findall(r"[^·;\n]*HP, \d+ left", text)
    assert wounds and all("Damage to " in wound for wound in wounds)

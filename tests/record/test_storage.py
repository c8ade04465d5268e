import json
from pathlib import Path

import pytest

import playaid
from playaid.record.model import FORMAT
from playaid.record.storage import as_json, read_records
from tests.test_released_files import cut_to

SAMPLES = sorted((Path(__file__).parents[1] / "data").glob("format-*/*.json"))


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_record_of_every_released_format_opens_whole(path):
    stored = json.loads(path.read_text(encoding="utf-8"))
    read = json.loads(as_json(list(read_records(path))))
    assert cut_to(read, stored) == stored | {"format": FORMAT}
    assert stored["format"] < FORMAT or read == stored
    page = playaid.render(stored, "md").decode()
    assert all(passage["text"] in page for passage in stored["story"])


def test_there_is_a_sample_of_the_format_that_is_written():
    assert any(path.parent.name == f"format-{playaid.chase()['format']}" for path in SAMPLES)


def test_rendering_shows_what_the_record_says_and_plays_nothing_again():
    record = playaid.chase("cannery", seed=1)
    record["story"][0]["text"] = "Words from another release."
    record["seed"] = "another seed"
    assert "Words from another release." in playaid.render(record).decode()


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda text: text[: len(text) // 2], "damaged"),
        (lambda text: text.replace('"format": 2', '"format": 99'), "newer playaid"),
        (lambda text: text.replace('"number": 1,', '"number": 5,'), "a round is missing"),
        (lambda text: text.replace('"who": "Ada Quill"', '"who": "Nobody"'), "not in the cast"),
        (lambda text: "[" * 5000, "damaged"),
        (lambda text: "title = 'a scenario'", "not a chase record"),
        (lambda text: "[]", "holds no record"),
    ],
)
def test_a_damaged_record_is_refused_with_the_reason(run, damage, said):
    Path("chase.json").write_text(damage(json.dumps(playaid.chase("cannery", seed=1))), "utf-8")
    ran = run("render", "chase.json")
    assert ran.status == 2
    assert "chase.json" in ran.err and said in ran.err


@pytest.mark.parametrize(
    "path", [path for path in SAMPLES if "save" in path.name], ids=lambda path: path.name
)
def test_a_save_of_every_released_format_can_be_played_on(run, path):
    Path("game.json").write_bytes(path.read_bytes())
    assert run("play", "--resume", "game.json", "-o", "story.md", stdin="o\n\n").status == 0
    before, after = (json.loads(p.read_text(encoding="utf-8")) for p in (path, Path("game.json")))
    assert before["outcome"] is None and after["outcome"]
    assert (
        cut_to(after["rounds"][0], before["rounds"][0]) == before["rounds"][0]
        and after["story"][:3] == before["story"][:3]
    )

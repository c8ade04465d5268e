"""Games with answers piped in."""

import json
import random
import re
from pathlib import Path

import pytest

import playaid
from playaid.cast.character import Weapon
from playaid.oracle import questions
from playaid.play.lead import hitting
from playaid.play.own import read_faces
from playaid.rules.prompts import Roll
from tests.support.scripted import lead, who

ENTERS = "\n" * 400
SAVE = Path("game.json")


def play(run, *arguments, answers="", seed=21):
    SAVE.unlink(missing_ok=True)
    ran = run("play", *arguments, "--seed", seed, "--save", SAVE, "-o", "story.md", stdin=answers)
    assert ran.status == 0, ran.err
    return ran.out, json.loads(SAVE.read_text(encoding="utf-8"))


def last_prompt(out):
    return out[out.rindex("\nRound ") :].partition("> ")[0]


def dice(record):
    return {roll["key"]: roll["faces"] for now in record["rounds"] for roll in now["rolls"]}


@pytest.mark.parametrize("name", ["cannery", "coast-road", "house-party", "last-bus"])
def test_enter_alone_plays_a_whole_game_and_shows_all_of_its_story(run, name):
    out, record = play(run, name, answers=ENTERS)
    assert record["outcome"] and record["title"] in Path("story.md").read_text(encoding="utf-8")
    assert max(map(len, out.splitlines())) < 80 and "\x1b" not in out
    flat = " ".join(out.split())
    assert all(sentence in flat for p in record["story"] for sentence in re.split(r"(?<=\.) ", p["text"]))


@pytest.mark.parametrize("name", ["cannery", "house-party"])
def test_the_oracle_takes_over_as_it_would_have_played_alone(run, name):
    record, alone = play(run, name, answers="o\n\n")[1], playaid.chase(name, seed=21)
    assert (record["rounds"], record["story"]) == (alone["rounds"], alone["story"])


@pytest.mark.parametrize("own", [(), ("--own-dice",)])
@pytest.mark.parametrize("players", ["quarry", "pursuer"])
@pytest.mark.parametrize("name", ["cannery", "house-party"])
def test_any_answers_leave_a_save_that_resumes_and_renders(run, name, players, own):
    keys = [*"1122334567", "", "", "", "0", "u", "c", "x", "99", "h", "r", "n hi", "a so?", "-1", "٣", "²"]
    for seed in range(3):
        pick = random.Random(seed).choice
        answers = "".join(f"{pick(keys)}\n" for _ in range(45))
        record = play(run, name, "--players", players, *own, answers=answers, seed=seed)[1]
        assert run("play", "--resume", SAVE, "-o", "again.md").status == 0
        assert json.loads(SAVE.read_text(encoding="utf-8")) == record
        assert run("render", SAVE, "--format", "md", "-o", "-").status == 0
        assert run("play", "--resume", SAVE, "-o", "again.md", stdin="o\n").status == 0


def test_the_end_of_input_loses_nothing(run):
    out, _ = play(run, "house-party", answers="1\n2\n0\n\n")
    again = run("play", "--resume", SAVE)
    assert "playaid play --resume game.json" in out and last_prompt(again.out) == last_prompt(out)


def test_undo_goes_back_to_the_start_and_never_rolls_again(run):
    straight = play(run, "cannery", answers="\n" * 9)[1]
    out, undone = play(run, "cannery", answers="2\n2\n3\n\n" + "u\n" * 5 + "\n" * 9)
    assert "nothing to undo" in out and undone == straight


def test_typed_rolls_outlast_an_undo_and_can_be_corrected(run):
    key = "1/quarry1/chase"
    out, record = play(run, "last-bus", "--own-dice", answers="0\n7\n0\n5\nu\n1\n")
    assert out.count("cannot show that") == 2 and dice(record)[key] == [5]
    assert dice(play(run, "last-bus", "--own-dice", answers="0\n5\nc\n2\n")[1])[key] == [2]


@pytest.mark.parametrize(
    ("typed", "sides", "number", "faces"),
    [
        ("00", 100, 1, (100,)),
        ("07", 100, 1, (7,)),
        ("0", 100, 1, None),
        ("101", 100, 1, None),
        ("0", 10, 1, (10,)),
        ("2+5", 6, 2, (2, 5)),
        ("7", 6, 2, None),
    ],
)
def test_reading_a_roll(typed, sides, number, faces):
    read = read_faces(typed, sides)
    assert (read if Roll(None, "", sides, number=number).can_show(read) else None) == faces


def test_notes_and_questions_reach_the_transcript_and_change_no_die(run):
    quiet = play(run, "cannery", answers=ENTERS)[1]
    record = play(run, "cannery", answers="n I drop <the> lamp\x1b[2J\na Locked?\nlikely\n" + ENTERS)[1]
    note, question = (p["text"] for p in record["story"] if p.get("kind") == "note")
    assert note == "I drop <the> lamp\ufffd[2J" and re.match(r"Locked\? \(Likely\.\) (Yes|No)", question)
    assert record["rounds"] == quiet["rounds"] and "I drop" in Path("story.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("instead", "said"), [("u", "Round 1"), ("h", "Undo your last"), ("q", "Saved. To go on")]
)
def test_a_question_can_be_taken_back(run, instead, said):
    out, record = play(run, "cannery", answers=f"a Locked?\n{instead}\n")
    assert said in out.partition("How likely")[2] and "Type a number from 1 to 3" not in out
    assert "Locked?" not in json.dumps(record)


def test_an_unfinished_game_names_the_round_in_play(run):
    record = play(run, "last-bus", answers="\n" * 3)[1]
    told = run("render", SAVE, "--format", "md", "-o", "-").out
    assert f"Not finished yet, in round {len(record['rounds'])}\n" in told
    assert not re.search(r"(?m)\*\*Round \d+\.\*\* *$", told)


def test_a_complication_can_be_made_big_or_replaced(run):
    record = play(run, "cannery", answers="4\nA cart of eels overturns.\n")[1]
    assert record["rounds"][0]["events"][0]["size"] == "big"
    assert record["story"][-1]["text"] == "A cart of eels overturns."
    assert (
        "a cart of eels"
        in play(run, "cannery", answers="3\nA cart of eels\n")[1]["story"][-1]["text"].lower()
    )


def test_a_runner_can_stand_and_a_side_can_stop(run):
    assert play(run, "last-bus", answers="f\n\n")[1]["outcome"] == "stood"
    events = play(run, "cannery", answers="\n\nstop\n\n")[1]["rounds"][0]["events"]
    assert {"event": "stop", "who": "Ada Quill"} in events


def test_the_chance_on_a_spend_is_the_one_that_the_dice_bear_out(run):
    cast = {"system": "streak", "pursuer": "It, athletics=12, tactic=erratic"}
    out, _ = play(run, "--system", "streak", "--quarry", "Ada, fleeing=8", "--pursuer", cast["pursuer"])
    played = playaid.series(playaid.load(**cast, quarry="Ada, fleeing=8, tactic={spend=2}"), 600, seed=1)
    wins = sum(e["won"] for r in played for e in r["rounds"][0]["events"] if e["event"] == "count")
    assert int(re.search(r"2: (\d+)%", out)[1]) == pytest.approx(wins / 6, abs=5)


def test_the_chance_of_a_blow_allows_for_the_dodge():
    # 25 regular faces beat 50 dodges, 15 hard beat 75, 9 extreme beat 90, and 1 critical beats 99.
    target = lead(who("Ada", dodge=50)).quarry[0]
    assert hitting(target, Weapon("club", "1d6", 50), target) == (1250 + 1125 + 810 + 99) / 10_000


@pytest.mark.parametrize(
    ("harm", "said"),
    [
        (lambda text: text[:900], "damaged"),
        (lambda text: text.replace('"format": 2', '"format": 99'), "newer playaid"),
        (lambda text: text.replace('"answer": 1', '"answer": 77'), "not a legal spend"),
    ],
)
def test_a_bad_save_is_refused_and_left_alone(run, harm, said):
    play(run, "house-party", answers="1\n1\n1\n")
    SAVE.write_text(bad := harm(SAVE.read_text(encoding="utf-8")), encoding="utf-8")
    ran = run("play", "--resume", SAVE)
    assert ran.status == 2 and said in ran.err and SAVE.read_text(encoding="utf-8") == bad


def test_a_save_is_never_written_over(run):
    play(run, "cannery", answers="\n")
    before = SAVE.read_bytes()
    assert run("play", "last-bus", "--save", SAVE).status == run("chase", "-o", SAVE).status == 2
    assert SAVE.read_bytes() == before
    for _ in range(2):
        run("play", "cannery", "--seed", 1)
    assert len(list(Path("output").glob("game-*.json"))) == 2


def test_a_game_keeps_its_words_when_its_setting_is_gone(run):
    Path("fair.toml").write_text('hazards = ["spilt toffee"]', "utf-8")
    play(run, "cannery", "--setting", "fair.toml", answers="\n" * 5)
    Path("fair.toml").unlink()
    assert run("play", "--resume", SAVE, "-o", "end.md", stdin=ENTERS).status == 0
    assert "spilt toffee" in Path("end.md").read_text(encoding="utf-8").lower()


@pytest.mark.parametrize("name", ["cannery", "house-party"])
def test_a_sequel_has_the_same_wounds_and_new_words(run, name):
    run("chase", name, "--seed", 21, "-o", "first.json")
    first = json.loads(Path("first.json").read_text(encoding="utf-8"))
    someone = first["scenario"]["quarry"][1]["name"]
    stat = "hp" if name == "cannery" else "athletics"
    second = play(run, "--after", "first.json", answers="\no\n\n")[1]
    assert second["start"]["cast"][someone][stat] == first["rounds"][-1]["after"]["cast"][someone][stat]
    assert second["start"] != first["start"] and second["title"] != first["title"]
    lines = [{told["line"] for p in record["story"] for told in p["lines"]} for record in (first, second)]
    assert lines[0].isdisjoint(lines[1])
    journal = run("render", "first.json", SAVE, "--format", "md", "-o", "-").out
    assert first["title"] in journal and second["title"] in journal
    assert (
        play(run, "--after", "first.json", "--setting", "suburb", answers="3\n")[1]["start"] == first["start"]
    )


@pytest.mark.parametrize(
    ("answers", "system", "side", "name"),
    [
        ("\n" * 7, "lead", "quarry", "Nell Harrow"),
        ("2\n2\nJo, dex=x\n\nJo, athletics=9\n\n3\n3\n", "streak", "pursuer", "Jo"),
    ],
)
def test_with_no_scenario_a_few_questions_start_a_chase(run, answers, system, side, name):
    record = play(run, answers=answers)[1]
    assert (record["system"], record["scenario"][side][0]["name"]) == (system, name)
    SAVE.unlink()
    assert run(*record["command"][1:], "--save", SAVE).status == 0
    assert json.loads(SAVE.read_text(encoding="utf-8"))["rounds"] == record["rounds"]


@pytest.mark.parametrize(("last", "weapons", "limit"), [("\n\n", 1, 8), ("2\n2\n", 0, None)])
def test_a_first_lead_chase_is_armed_and_short_unless_refused(run, last, weapons, limit):
    scenario = play(run, answers="\n" * 5 + last)[1]["scenario"]
    assert (len(scenario["quarry"][0]["weapons"]), scenario["rules"].get("time-limit")) == (weapons, limit)


@pytest.fixture
def person(monkeypatch):
    monkeypatch.setattr("playaid.terminal.screen.Screen.has_person", True)


def test_only_a_person_is_offered_the_extras(run, monkeypatch):
    assert not play(run, answers="\n" * 7)[1]["scenario"]["rules"]["ways"]
    monkeypatch.setattr("playaid.terminal.screen.Screen.has_person", True)
    scenario = play(run, answers="\n" * 8)[1]["scenario"]
    assert [scenario["rules"][dial] for dial in ("ways", "luck", "leader")] == [True, True, "turns"]
    assert scenario["quarry"][0]["climb"] == 55


def test_a_ruling_a_twist_and_two_words_at_the_terminal(run):
    out, record = play(run, "cannery", answers="gm the tide turns\n1\n9\n5\ntwist eels\nwords What is it?\n")
    assert "Ruling: marker to 5 (the tide turns)" in out and record["game"]["twists"][0]["text"] == "eels"
    assert re.fullmatch(r"What is it\? [A-Z][a-z]+, [a-z]+\.", record["game"]["remarks"][0]["text"])


def test_an_and_or_a_but_can_be_made_to_count(run, person):
    seed = next(n for n in range(99) if questions.has_more(questions.ask(str(n), 1, "even")[0]))
    out, record = play(run, "cannery", answers="a Locked?\n\n2\nA padlock.\n", seed=seed)
    assert "Make it count?" in out and record["game"]["twists"][0]["text"] == "A padlock."

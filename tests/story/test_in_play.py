"""The story of a game that a person plays: undoing, forks, notes and sequels."""

import json
from pathlib import Path

import pytest

import playaid
from playaid.errors import InputError
from playaid.jobs import games
from playaid.play.view import SpendMenu
from tests.play.test_game import reloaded
from tests.story.labels import beat_of, built_in_labels

SYSTEMS = ["lead", "streak"]


def begun(system, seed, **more):
    cast = {"quarry": "Ada, pronouns=she, fleeing=12", "pursuer": "a ghoul"}
    scenario = playaid.load(system=system, setting="market", **cast)._checked
    return games.start(scenario, str(seed), own_dice=False, **more)


def at_a_fork(game):
    return bool(game._progress.fork)


def go_on(game, way=0):
    prompt = game.view.prompt
    if at_a_fork(game):
        game.choose(prompt.items[way].key)
    else:
        game.choose(prompt.advised.answer if isinstance(prompt, SpendMenu) else prompt.advised.key)


def finished(game, way=0):
    while game.view.prompt:
        go_on(game, way)
    return game.record


def first_fork(system):
    for seed in range(60):
        game = begun(system, seed, forks=True)
        while game.view.prompt and not at_a_fork(game):
            go_on(game)
        if game.view.prompt:
            return game
    raise AssertionError("no game came to a fork")


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("system", SYSTEMS)
def test_neither_going_on_nor_undoing_changes_an_earlier_paragraph(system, seed):
    game, views = begun(system, seed, forks=True), []
    while game.view.prompt and len(views) < 20:
        views.append(game.view)
        go_on(game, way=1)
    for view in reversed(views):
        settled = [p for p in view.story if max(p.rounds, default=0) < view.round]
        assert settled and game.view.story[: len(settled)] == settled
        game.undo()
        assert game.view.story == view.story


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_fork_changes_the_way_and_no_roll(system):
    game = first_fork(system)
    before, ways = game.view.story, [item.key for item in game.view.prompt.items]
    assert len(ways) == 2 and all(way in before[-1].text for way in ways)
    with pytest.raises(InputError):
        game.choose("the moon")
    records = []
    for way in (0, 1):
        twin = reloaded(game)
        go_on(twin, way)
        records.append(finished(twin))
        assert records[-1].story[: len(before)] == before
    assert records[0].story[len(before)].text != records[1].story[len(before)].text
    assert records[0].rounds == records[1].rounds == finished(begun(system, game.seed)).rounds


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_thread_that_a_note_opens_is_paid_off(system):
    game = begun(system, 1)
    game.note("The key is under the mat.")
    ending = finished(game).story[-1]
    paid = [built_in_labels()[told.line][0].source for told in ending.lines if told.line.startswith("payoff")]
    assert [name.partition(".")[0] == "note" for name in paid] == [False, True]


@pytest.mark.parametrize("players", ["quarry", "pursuer"])
@pytest.mark.parametrize("outcome", ["escaped", "caught"])
def test_a_sequel_opens_on_what_happened(run, outcome, players):
    first = playaid.chase(playaid.load(setting="market", players=players), seed=1, outcome=outcome)
    Path("first.json").write_text(json.dumps(first), "utf-8")
    true = {f"last-{outcome}", "last-fled" if players == "quarry" else "last-chased"}
    recalled = set()
    for seed in range(6):
        run("play", "--after", "first.json", "--seed", seed, "--save", f"{seed}.json", stdin="\n")
        opening = json.loads(Path(f"{seed}.json").read_bytes())["story"][0]
        assert beat_of(opening["lines"][0]) == "sequel"
        label = built_in_labels()[opening["lines"][0]["line"]][0]
        recalled |= {fact for fact in label.when if fact.startswith("last-")}
        for key in ("place", "goal"):
            assert f"{{last-{key}}}" not in label.text or first["scene"][key] in opening["text"]
    assert recalled == true


def test_every_fork_is_asked_even_where_rounds_play_themselves():
    offered = asked = 0
    for seed in range(8):
        scenario = playaid.load(
            setting="ruins", rules={"luck": True}, quarry="Ada", pursuer="a ghoul"
        )._checked
        game = games.start(scenario, str(seed), own_dice=False, forks=True)
        while game.view.prompt:
            asked += at_a_fork(game)
            go_on(game)
        offered += sum(told.line.startswith("fork-") for p in game.record.story for told in p.lines)
    assert asked == offered > 2

"""A game driven with no front end."""

from copy import deepcopy
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from playaid.errors import InputError
from playaid.oracle.loop import Oracle, play_rounds
from playaid.play.game import Game
from playaid.play.view import DiceWanted, Menu, SpendMenu
from playaid.record import storage
from playaid.record.model import Play
from playaid.rules.systems import rules_for
from playaid.story.narrator import Narrator
from tests.support.scripted import lead, play, streak, who
from tests.support.strategies import repeatable, scenarios, seeds

SIDES = [(), ("quarry",), ("pursuer",), ("quarry", "pursuer")]
GUN = [{"name": "gun", "skill": 40, "damage": "1d4", "ranged": True}]


def saved(game):
    return storage.as_json([game.record])


def reloaded(game):
    (record,) = storage.parse_records(saved(game).decode(), "the save")
    return Game(record.scenario, record.seed, record.game, record)


def answer(game, random):
    prompt = game.view.prompt
    if isinstance(prompt, DiceWanted):
        faces = tuple(random.randint(1, prompt.sides) for _ in range(prompt.number))
        game.roll(random.choice([faces, None]))
    elif isinstance(prompt, SpendMenu) and (not prompt.items or random.random() < 0.95):
        game.choose(random.randint(0, prompt.most))
    elif (item := random.choice(prompt.items)).takers:
        game.own_way("Over the wall.", "Vault 40", random.choice(item.takers))
    else:
        game.choose(item.key, "a fallen ladder")


def wrong_answers(game):
    prompt = game.view.prompt
    yield from (lambda key=key: game.choose(key) for key in ("fly", -1, 5000, "", True, None, "big-own"))
    yield from (lambda faces=faces: game.roll(faces) for faces in ((), (0,), (101,), (1,) * 21))
    yield from (lambda text=text: game.note(text) for text in (" ", "x" * 2001))
    yield lambda: game.ask("Is it?", "certain")
    if isinstance(prompt, DiceWanted):
        yield lambda: game.choose(0)
    else:
        yield lambda: game.roll(None)


@pytest.mark.parametrize("sides", SIDES, ids="+".join)
@pytest.mark.parametrize("system", ["lead", "streak"])
@repeatable(8)
@given(data=st.data(), seed=seeds, own_dice=st.booleans())
def test_any_run_of_answers_leaves_a_whole_game(system, sides, data, seed, own_dice):
    game, random = Game(data.draw(scenarios(system)), seed, Play(own_dice, sides=sides)), Random(seed)
    for _ in range(30):
        view, before = deepcopy(game.view), saved(game)
        match random.choice(["answer"] * 5 + ["wrong", "undo", "reload", "remark", "ruling"]):
            case "answer" if view.prompt:
                answer(game, random)
                assert saved(game) != before
            case "wrong":
                for attempt in wrong_answers(game):
                    with pytest.raises(InputError):
                        attempt()
                assert (game.view, saved(game)) == (view, before)
            case "undo" if isinstance(view.prompt, Menu | SpendMenu):
                answer(game, random)
                game.undo()
                assert game.view == view
            case "reload":
                game = reloaded(game)
                assert (game.view, saved(game)) == (view, before)
            case "remark":
                game.note("A dog barks.")
                game.ask("Is it tied?", "even")
                assert game.view._replace(story=view.story) == view
                notes = [sum(p.kind == "note" for p in story) for story in (view.story, game.view.story)]
                assert notes[1] == notes[0] + 2
            case "ruling" if view.rulable:
                offer = random.choice(view.rulable)
                to = random.randint(*offer.numbers) if offer.numbers else random.choice(offer.items).answer
                game.overrule(offer.sets, offer.who, to, "because")
                assert "(because)" in str(game.view.dice)
        assert (game.view.prompt is None) == (game.view.outcome is not None)
    by_person = {c.who for now in game.record.rounds for c in now.choices if c.by == "player" and c.who}
    assert {game.scenario.named(name).side for name in by_person} <= set(sides)


@pytest.mark.parametrize("scenario", [lead(), streak()])
def test_with_neither_side_held_the_oracle_plays_it_all(scenario):
    rules = rules_for(scenario)
    assert Game(scenario, "7", Play(sides=())).record.rounds == list(play_rounds(rules, Oracle(rules, "7")))


def test_one_side_running_together_does_not_speak_for_the_other():
    game = Game(lead([who("Ada"), who("Bo")], who("Cult", weapons=GUN)), "2", Play(sides=SIDES[-1]))
    while "run-all" not in [item.key for item in game.view.prompt.items]:
        game.choose(game.view.prompt.advised.key)
    game.choose("run-all")
    assert game.view.prompt.question.startswith("Cult:")


def test_a_view_is_plain_data_with_chances_and_advice():
    view = Game(streak(who("Ada", fleeing=8), who("Hound", athletics=10)), "1", Play()).view
    prompt = view.prompt
    # A tie goes to the runner, and the pursuer is supposed to spend 2.
    assert prompt.chances[0].by_spend[2] == pytest.approx(21 / 36)
    assert (prompt.most, prompt.advised.answer, view.standing.cast["Ada"]["fleeing"]) == (8, 3, 8)
    assert msgspec.json.decode(msgspec.json.encode(view))[1] == 1


def test_the_pursuer_is_not_shown_an_attack_that_the_quarry_has_declared():
    script = "Ada conduct:attack, Ada attack=90, Cult conduct:stop"
    chase = play(lead(who("Ada", weapons=GUN), [who("Cult", weapons=GUN), who("Dog", weapons=GUN)]), script)
    (first,), (second,) = chase.choices("Cult", "conduct"), chase.choices("Dog", "conduct")
    assert (first.state.blows, first.state.forfeits) == ((), ())
    assert (second.state.blows, second.state.forfeits) == ((), ("pursuer",))


def test_an_answer_narrates_only_its_own_round(monkeypatch):
    told, tell = [], Narrator.tell
    monkeypatch.setattr(Narrator, "tell", lambda self, now, _: (told.append(now.number), tell(self, now)))
    tireless = {"dex": 99, "con": 99, "hp": 99}
    game = Game(lead(who("Ada", **tireless), who("Cult", **tireless)), "1", Play())
    while game.view.round < 20:
        told.clear()
        game.choose(game.view.prompt.advised.key)
    assert set(told) <= {19, 20}
    assert game.view == reloaded(game).view

"""Solo and table play: a game's view, and its answers."""

import re
from collections.abc import Callable
from typing import cast, get_args

from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug import Response

from playaid import files
from playaid.errors import InputError
from playaid.jobs import games
from playaid.oracle.dice import new_seed
from playaid.play import sequel
from playaid.play.board import board_of
from playaid.play.game import Game, likelihoods
from playaid.play.own import read_faces
from playaid.play.view import Answer, DiceWanted, SpendMenu, View, is_settled
from playaid.play.words import worded
from playaid.record.margin import Note
from playaid.record.model import Record
from playaid.scenario.model import Scenario
from playaid.table import whole_number
from playaid.web import draft
from playaid.web.host import store
from playaid.web.rules import crib_of, rule_for
from playaid.web.store import full_title

routes = Blueprint("game", __name__)
_SHOWN = 24  # paragraphs, so that a long game is as quick as a short one
_THROWN = 4


class _StaleError(InputError):
    """The answer was to an earlier prompt."""


def begin(scenario: Scenario, at_table: bool, after: Record | None = None) -> Response:
    seed = scenario.seed if scenario.seed and not after else new_seed()
    game = (
        games.start_at_table(scenario, seed, after)
        if at_table
        else games.start(scenario, seed, False, after, True)
    )
    return redirect(url_for("game.show", name=store().add(game.record, game)), 303)


@routes.get("/games/<name>")
def show(name: str, refusal: str = "", answer: Answer | None = None) -> str:
    with store().reading(name) as game:
        view = game.view
        first = 0 if "all" in request.args else max(0, len(view.story) - _SHOWN)
        told = max((number for passage in view.story for number in passage.rounds), default=0)
        return render_template(
            "app/game.html.j2",
            name=name,
            title=full_title(game.record),
            game=game,
            view=view,
            version=store().version(name),
            board=board_of(game.scenario, view),
            story=[(at, passage, is_settled(passage, view)) for at, passage in enumerate(view.story)][first:],
            untold=list(enumerate(view.dice, 1))[told:][-_SHOWN:],
            asks=type(view.prompt).__name__,
            thrown=_last_thrown(view),
            rule=rule_for(game.scenario, view.topic),
            crib=crib_of(game.scenario),
            likelihoods=likelihoods(),
            rests=sequel.rests(game.scenario.system),
            outcomes=files.asset("margin.toml")["outcome"],
            refusal=refusal,
            answer=answer,
        )


@routes.post("/games/<name>")
def act(name: str) -> tuple[str, int]:
    """An answer names the version that it answers, so a second tap or a second tab cannot answer the next."""
    action = _ACTIONS.get(request.form.get("do", "")) or abort(400)
    try:
        with store().playing(name) as game:
            if request.form.get("version") != store().version(name):
                raise _StaleError(worded("refuse", "stale"))
            answer = action(game)
    except InputError as error:
        return show(name, str(error)), 200
    return show(name, answer=answer if isinstance(answer, Answer) else None), 200


@routes.post("/games/<name>/next")
def next_chase(name: str) -> Response:
    path, rest = store().path_of(name), request.form.get("rest")
    if rest not in get_args(sequel.Rest):
        abort(400)
    record = games.finished_chase(path)
    scenario, _ = games.carry_on(record.scenario, record, path, cast(sequel.Rest, rest))
    at_table = bool(record.game and record.game.at_table)
    if "change" in request.form:
        store().keep_draft(draft.of_scenario(scenario))
        return redirect(f"{url_for('setup.show')}?for={'table' if at_table else 'solo'}", 303)
    return begin(scenario, at_table, record)


def _last_thrown(view: View) -> list[Note]:
    """The latest few rolls against a skill or each other."""
    return [note for notes in view.dice[-2:] for note in notes if note.faces and note.against][-_THROWN:]


def _typed(field: str) -> str:
    return request.form.get(field, "")


def _choose(game: Game) -> None:
    key = request.form.get("key") or _typed("spend")
    is_spend = isinstance(game.view.prompt, SpendMenu) and re.fullmatch(r"[0-9]{1,4}", key)
    game.choose(int(key) if is_spend else key, _typed("words"))


def _roll(game: Game) -> None:
    prompt, typed = game.view.prompt, request.form.get("face") or _typed("faces").strip()
    if not isinstance(prompt, DiceWanted) or typed in ("", "seed"):
        game.roll(None)
    elif typed in prompt.verdicts:
        game.roll_bare(typed)
    else:
        game.roll(read_faces(typed, prompt.sides))


def _overrule(game: Game) -> None:
    number = whole_number(_typed("to"))
    game.overrule(
        _typed("sets"), _typed("who") or None, _typed("to") if number is None else number, _typed("reason")
    )


def _rewrite(game: Game) -> None:
    game.rewrite(request.form.get("number", -1, int), _typed("words"))


_ACTIONS: dict[str, Callable[[Game], object]] = {
    "choose": _choose,
    "roll": _roll,
    "overrule": _overrule,
    "rewrite": _rewrite,
    "own-way": lambda game: game.own_way(_typed("words"), _typed("skill"), _typed("who") or None),
    "undo": Game.step_back,
    "correct": lambda game: game.correct(_typed("key") or None),
    "hand-over": Game.hand_over,
    "note": lambda game: game.note(_typed("words")),
    "ask": lambda game: game.ask(_typed("words"), _typed("likelihood")),
    "words": lambda game: game.draw_words(_typed("words")),
    "twist": lambda game: game.twist(_typed("words")),
    "own-dice": lambda game: game.use_own_dice(not game.play.own_dice),
    "pace": lambda game: game.ask_every_question(not game.play.every_question),
}

"""The players' view. It is made from a few public things, and never from the game with something left out."""

from contextlib import suppress
from hashlib import blake2b

from flask import Blueprint, abort, render_template, request, url_for
from markupsafe import Markup

from playaid.errors import InputError
from playaid.play.board import board_of, story_for_players
from playaid.web.guard import is_key
from playaid.web.host import host, store

routes = Blueprint("players", __name__)
_SHOWN = 12  # paragraphs


@routes.get("/players/<key>")
def watch(key: str) -> str | tuple[str, int]:
    """Whichever table game was played last, so that one link serves all evening."""
    if not is_key(key, "players"):
        abort(404)
    shown = _public()
    # Of what is shown, and not of the save, which would tell them each time the GM did something unseen.
    version = blake2b(repr(shown).encode(), digest_size=8).hexdigest()
    if request.args.get("since") == version:
        return "", 204
    return render_template("app/players.html.j2", version=version, **shown)


def _public() -> dict[str, object]:
    name = store().last_at_table() or ""
    # Why a save cannot be opened is the GM's business: the message has its seed in it.
    with suppress(InputError), store().reading(name) as game:
        view = game.view
        board, story = board_of(game.scenario, view, for_players=True), story_for_players(view)
        return {
            "title": game.scenario.title or view.title,
            "round": view.round,
            "board": board,
            "story": story[-_SHOWN:],
        }
    return {"board": None}


@routes.get("/share")
def share() -> str:
    watching = url_for(".watch", key=store().key("players"))
    links = []
    for address in sorted(host().addresses)[:3]:
        base = f"http://{address}:{host().port}"
        links.append([(link, _code(link)) for link in (base + watching, f"{base}/?key={store().key('gm')}")])
    return render_template("app/share.html.j2", watching=watching, links=links)


def _code(link: str) -> Markup:
    import segno

    return Markup(segno.make(link).svg_inline(omitsize=True, light="#fff", title="A QR code of this link"))

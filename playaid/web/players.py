"""The players' view. It is made from a few public things, and never from the game with something left out."""

from flask import Blueprint, abort, render_template, request, url_for
from markupsafe import Markup

from playaid.play.board import board_of
from playaid.web.guard import is_key
from playaid.web.host import host, store

routes = Blueprint("players", __name__)
_SHOWN = 12  # paragraphs


@routes.get("/players/<key>")
def watch(key: str) -> str | tuple[str, int]:
    """Whichever table game was played last, so that one link serves all evening."""
    if not is_key(key, "players"):
        abort(404)
    name = store().last_at_table()
    version = store().version(name) if name else "none"
    if request.args.get("since") == version:
        return "", 204
    if name is None:
        return render_template("app/players.html.j2", version=version, board=None)
    with store().reading(name) as game:
        view = game.view
        return render_template(
            "app/players.html.j2",
            version=version,
            title=view.title,
            round=view.round,
            board=board_of(game.scenario, view, for_players=True),
            story=[passage.text for passage in view.story if passage.kind != "note"][-_SHOWN:],
        )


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

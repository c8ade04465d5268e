"""The whole product in a browser: one Flask application, whoever hosts it."""

from flask import Flask
from jinja2 import StrictUndefined

from playaid import files, limits
from playaid.play.words import percent
from playaid.story.grammar.names import capitalised
from playaid.web import game, guard, home, pages, players, printing, setup
from playaid.web.host import Host


def create_app(host: Host) -> Flask:
    templates = files.data_path("templates")
    app = Flask(__name__, template_folder=templates, static_folder=templates / "app" / "static")
    app.extensions["host"] = host
    most = (limits.CHARACTER_MB + 1) * files.MB
    app.config |= {"MAX_CONTENT_LENGTH": most, "MAX_FORM_MEMORY_SIZE": limits.SCENARIO_MB * files.MB}
    app.config["MAX_FORM_PARTS"] = 10_000  # two sides of 24, with every weapon
    app.jinja_options = {
        "autoescape": True,
        "undefined": StrictUndefined,
        "trim_blocks": True,
        "lstrip_blocks": True,
    }
    app.jinja_env.filters |= {"capitalised": capitalised, "percent": percent}
    app.jinja_env.globals["host"] = host
    app.before_request(guard.admit)
    app.after_request(guard.secure)
    for module in (pages, home, setup, printing, game, players):
        app.register_blueprint(module.routes)
    return app

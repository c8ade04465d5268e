"""The print screen: the real pages, and the files."""

import threading
from dataclasses import replace
from functools import lru_cache

from flask import Blueprint, abort, render_template, request
from werkzeug import Response

from playaid import files
from playaid.documents.pdf import NoPangoError
from playaid.errors import InputError
from playaid.jobs import documents
from playaid.language import languages
from playaid.oracle.dice import new_seed
from playaid.scenario.model import Scenario
from playaid.scenario.reader import checked_seed
from playaid.sheets.options import KINDS, STYLES, SYSTEM_OF, PrintOptions
from playaid.theme import THEMES
from playaid.web.archive import zipped
from playaid.web.home import document
from playaid.web.host import host
from playaid.web.pages import download
from playaid.web.setup import current_draft, kept_scenario, scenario_of

routes = Blueprint("printing", __name__)
_PRESS = threading.Lock()  # neither ReportLab nor PDFium may be used by two threads at once
_PREVIEW_DPI = 100


def _choices(scenario: Scenario) -> dict[str, tuple[str, ...]]:
    sheets = (kind for kind in KINDS if SYSTEM_OF.get(kind, scenario.system) == scenario.system)
    sheet = request.args.get("sheet", "")
    papers = (
        "a4",
        "letter",
        *(["a5"] if sheet in ("crib", "pocket") else ["a3"] if sheet in SYSTEM_OF else []),
    )
    choices = {"sheet": ("kit", *sheets, "pocket"), "paper": papers, "style": STYLES}
    return choices | {"theme": ("", *THEMES), "lang": tuple(languages())}


def _asked() -> tuple[Scenario, dict[str, str], PrintOptions]:
    scenario = scenario_of(current_draft())
    picked = {
        key: word if (word := request.args.get(key, "")) in known else known[0]
        for key, known in _choices(scenario).items()
    }
    options = PrintOptions(
        picked["paper"],
        picked["style"],
        picked["sheet"] == "pocket",
        for_players="for-players" in request.args,
        theme=picked["theme"] or None,
        large="large" in request.args,
        lang=picked["lang"],
        backs="backs" in request.args and picked["sheet"] in ("kit", "cards"),
    )
    return scenario, picked, options


@lru_cache(maxsize=2)
def _printed(sheet: str, scenario: Scenario, options: PrintOptions) -> tuple[bytes, tuple[str, ...]]:
    return documents.print_handout("crib" if sheet == "pocket" else sheet, scenario, options)


def _name(what: str, scenario: Scenario, form: str) -> str:
    return f"{what}-{files.slug(scenario.title or scenario.system, 24)}.{form}"


@routes.get("/print")
def show() -> str:
    scenario, picked, options = _asked()
    pages, warnings = 0, tuple[str, ...]()
    try:
        with _PRESS:
            pdf, warnings = _printed(picked["sheet"], scenario, options)
            pages = documents.count_pages(pdf)
    except InputError as error:
        warnings = error.problems
    seed = request.args.get("seed") or scenario.seed or new_seed()
    values = {"scenario": scenario, "picked": picked, "pages": pages, "warnings": warnings, "seed": seed}
    return render_template("app/print.html.j2", choices=_choices(scenario), **values)


@routes.get("/print/page-<int:number>.png")
def page(number: int) -> Response:
    scenario, picked, options = _asked()
    with _PRESS:
        pdf = _printed(picked["sheet"], scenario, options)[0]
        if not 1 <= number <= documents.count_pages(pdf):
            abort(404)
        return Response(documents.page_image(pdf, number, _PREVIEW_DPI), mimetype="image/png")


@routes.get("/print/sheets.pdf")
def sheets() -> Response:
    scenario, picked, options = _asked()
    with _PRESS:
        return download(
            _printed(picked["sheet"], scenario, options)[0], _name(picked["sheet"], scenario, "pdf")
        )


@routes.get("/print/online-table.zip")
def online_table() -> Response:
    scenario, _, options = _asked()
    with _PRESS:
        made, _ = documents.online_table(scenario, replace(options, style="colour"))
    return download(zipped(made), _name("online-table", scenario, "zip"))


@routes.get("/print/quick-script.pdf")
def quick_script() -> Response:
    scenario, options, seed = _for_a_script()
    with _PRESS:
        printed = documents.write_quick_script(scenario, seed, 1, "pdf", options)
    return download(printed.pdf, _name("quick-script", scenario, "pdf"))


@routes.get("/print/script.<any(html, pdf, md):form>")
def script(form: str) -> Response:
    scenario, options, seed = _for_a_script()
    if form == "pdf" and host().in_browser:
        abort(404)
    try:
        made = documents.write_script(scenario, seed, 1, form, options.paper, theme=options.theme)
    except NoPangoError as error:  # the browser can print the same page
        return document(error.html.encode())
    return document(made) if form == "html" else download(made, _name("script", scenario, form))


def _for_a_script() -> tuple[Scenario, PrintOptions, str]:
    """Scripts are in English, at the usual size, on A4 or Letter."""
    scenario, options = kept_scenario(current_draft()), _asked()[2]
    paper = "letter" if options.paper == "letter" else "a4"
    seed = checked_seed(request.args.get("seed") or new_seed())
    return scenario, PrintOptions(paper, options.style, theme=options.theme), seed

"""The Jinja2 environment, in which users' text stays text."""

import re
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from playaid import files
from playaid.documents.fonts import font_rules
from playaid.errors import printable
from playaid.story.grammar.names import capitalised
from playaid.theme import Theme

_FONTS_HERE = "/* <type> */"  # users' text cannot forge this, for its < would be escaped


def html(template: str, theme: Theme, **values: object) -> str:
    page = _environment("html").get_template(f"{template}.html.j2").render(values, theme=theme)
    return page.replace(_FONTS_HERE, font_rules(page, theme), 1)


def markdown(template: str, **values: object) -> str:
    text = _environment("md").get_template(f"{template}.md.j2").render(values)
    return re.sub(r"\n{3,}", "\n\n", printable(text))


def _escape_markdown(value: object) -> object:
    return value if isinstance(value, Markup) or not isinstance(value, str) else escaped_for_markdown(value)


def escaped_for_markdown(value: str) -> str:
    text = re.sub(r"[\\`*_\[\]<>#|~$^@]|&(?=#?\w+;)|=(?==)|%(?=%)", r"\\\g<0>", " ".join(value.split()))
    text = re.sub(r":(?=//|[\w\\+-]+:)|(?<=\bwww)\.", r"\\\g<0>", text, flags=re.I)  # bare links, and :emoji:
    # Discord pings through a backslash, but not through a space of no width.
    text = re.sub(r"@(?=everyone|here|[!&]?\d{17})", "@\u200b", text)
    return re.sub(r"^(\d*)([-+.)])(?=\s|$|-)", r"\1\\\2", text)


def _code(text: str) -> Markup:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return Markup(f"{fence}\n{text}\n{fence}")


@cache
def _environment(form: str) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(files.data_path("templates")),
        autoescape=form == "html",
        finalize=_escape_markdown if form == "md" else None,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"capitalised": capitalised, "code": _code}
    environment.globals["static"] = lambda name: Markup(files.data_path("templates", name).read_text("utf-8"))
    return environment

"""Someone at the app, who can press only what its pages offer."""

import json
import tomllib
from html.parser import HTMLParser
from io import BytesIO
from urllib.parse import urlencode, urljoin

from playaid.web import game, setup

_VOID = {"input", "meta", "link", "img", "br", "hr"}
_CONTROLS = ("input", "select", "textarea")


class Element:
    def __init__(self, tag, attributes, parent):
        self.tag, self.attributes, self.parent, self.children = tag, dict(attributes), parent, []

    def get(self, name, otherwise=None):
        return self.attributes.get(name, otherwise)

    def __contains__(self, name):
        return name in self.attributes

    def all(self, *wanted, **attributes):
        """Those within it that are any of these tags or .classes, and have these attributes."""
        return [
            one
            for one in self._within([])
            if (not wanted or one.tag in wanted or any(f".{c}" in wanted for c in one.classes))
            and all(one.get(name) == value for name, value in attributes.items())
        ]

    def _within(self, found):
        for child in self.children:
            if isinstance(child, Element):
                found.append(child)
                child._within(found)
        return found

    @property
    def classes(self):
        return (self.get("class") or "").split()

    @property
    def raw_text(self):
        return "".join(c if isinstance(c, str) else c.raw_text for c in self.children)

    @property
    def text(self):
        return " ".join(self.raw_text.split())

    @property
    def form(self):
        return self if self.tag == "form" else self.parent.form

    def fields(self):
        """What a browser would send for this form."""
        sent = {}
        for one in self.all(*_CONTROLS):
            kind = one.get("type")
            if "name" not in one or "disabled" in one or kind == "file":
                continue
            if one.tag == "select":
                options = one.all("option")
                chosen = next((option for option in options if "selected" in option), options[0])
                sent[one.get("name")] = chosen.get("value", chosen.text)
            elif one.tag == "textarea":
                sent[one.get("name")] = one.raw_text
            elif kind not in ("radio", "checkbox") or "checked" in one:
                sent[one.get("name")] = one.get("value", "on" if kind == "checkbox" else "")
        return sent


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.root = self.open = Element("", (), None)

    def handle_starttag(self, tag, attrs):
        element = Element(tag, attrs, self.open)
        self.open.children.append(element)
        if tag not in _VOID:
            self.open = element

    def handle_endtag(self, tag):
        if tag == self.open.tag:
            self.open = self.open.parent

    def handle_data(self, data):
        self.open.children.append(data)


def parsed(html):
    parser = _Parser()
    parser.feed(html)
    return parser.root


def upload(name, data):
    return BytesIO(data if isinstance(data, bytes) else data.encode()), name


class Visitor:
    """One tab. A download leaves its page as it was."""

    def __init__(self, client, folder):
        self.client, self.folder, self.address = client, folder, "/"

    def open(self, address):
        return self._arrive(self.client.get(urljoin(self.address, address), follow_redirects=True))

    def post(self, address, fields):
        return self._arrive(self.client.post(address, data=fields, follow_redirects=True))

    def _arrive(self, response):
        response.get_data()
        response.close()
        self.status = response.status_code
        if (
            response.data
            and response.mimetype == "text/html"
            and "Content-Disposition" not in response.headers
        ):
            self.html, self._page = response.text, None
            if response.request.method == "GET":
                self.address = response.request.full_path.removesuffix("?")
        return response

    @property
    def page(self):
        self._page = self._page or parsed(self.html)
        return self._page

    def texts(self, *wanted, **attributes):
        return [one.text for one in self.page.all(*wanted, **attributes)]

    @property
    def alert(self):
        return " ".join(self.texts(role="alert"))

    def button(self, label):
        """By its value, or by how its words begin."""
        buttons = [one for one in self.page.all("button") if one.get("type") != "button"]
        found = [one for one in buttons if one.get("value") == label]
        found = found or [one for one in buttons if one.text.startswith(label)]
        assert found, f"no {label!r} among {[one.text for one in buttons]}"
        return found[0]

    def press(self, button, typed=None, **more):
        button = self.button(button) if isinstance(button, str) else button
        own = {button.get("name"): button.get("value")} if "name" in button else {}
        return self._submit(button.form, button.get("formaction"), (typed or {}) | more, own)

    def change(self, name, value, typed=None):
        """A control that sends its form as soon as it is changed."""
        control = self.page.all(*_CONTROLS, name=name)[0]
        assert "data-send" in control
        own = {"do": control.get("data-send")} if control.get("data-send") else {}
        return self._submit(control.form, None, (typed or {}) | {name: value}, own)

    def _submit(self, form, action, typed, own):
        assert set(typed) <= {one.get("name") for one in form.all(*_CONTROLS)}
        fields, action = form.fields() | typed | own, action or form.get("action")
        if form.get("method") == "post":
            return self.post(action, fields)
        return self.open(f"{action}?{urlencode(fields)}")

    def follow(self, words):
        return self.open(next(a for a in self.page.all("a") if words in a.text).get("href"))

    @property
    def form(self):
        return self.page.all("form", id="set-up")[0].fields()

    def set_up(self, scenario, purpose="solo"):
        self.open(f"/set-up?for={purpose}")
        self.change("scenario", upload("chase.toml", scenario))
        assert not self.alert, self.alert

    def begin(self, scenario, purpose="solo"):
        """Straight to the game, for the set-up screen takes longer than most games."""
        with self.client.application.test_request_context():
            begun = game.begin(setup.kept_scenario(tomllib.loads(scenario)), purpose == "table")
        self.open(begun.location)

    @property
    def save(self):
        return self.folder / f"{self.address.partition('?')[0].removeprefix('/games/')}.json"

    @property
    def record(self):
        return json.loads(self.save.read_bytes())

    @property
    def question(self):
        return self.texts(id="question")[0]

    @property
    def is_over(self):
        return "/next" in self.html

    def take_advice(self, times=1):
        for _ in range(times):
            if not self.is_over:
                self.press(self.page.all(".advised")[0])
                assert self.status == 200 and not self.alert, self.alert

    def advance_to(self, label):
        """Takes advice until a button with these words is on offer."""
        while not any(text.startswith(label) for text in self.texts("button")):
            assert not self.is_over
            self.take_advice()

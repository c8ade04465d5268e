"""Against real servers, on loopback. A second loopback address plays the part of a phone on the network."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from threading import Event, Thread
from typing import NamedTuple
from urllib.parse import urlsplit

import pytest
from waitress import wasyncore
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from playaid import files, limits
from playaid.web import server
from playaid.web.archive import zipped
from playaid.web.host import Host
from playaid.web.store import Store
from tests.support.casts import scenario
from tests.support.visitor import parsed, upload

HERE, PHONE, SHARED = "127.0.0.1", "127.0.0.2", "127.0.0.3"


class Reply(NamedTuple):
    status: int
    headers: dict
    text: str


def ask(port, path, form=None, headers=None, source=HERE):
    body, headers = None, dict(headers or {})
    if form is not None:
        parts = {name: FileStorage(*v) if isinstance(v, tuple) else v for name, v in form.items()}
        boundary, body = encode_multipart(parts)
        headers["Content-Type"] = f"multipart/form-data; boundary={boundary}"
    with closing(HTTPConnection(HERE, port, timeout=30, source_address=(source, 0))) as connection:
        connection.request("GET" if form is None else "POST", path, body, headers)
        response = connection.getresponse()
        return Reply(response.status, dict(response.headers), response.read().decode(errors="replace"))


class Served(NamedTuple):
    host: Host
    asked_for: list  # the addresses that it would have listened on

    def ask(self, *arguments, **named):
        return ask(self.host.port, *arguments, **named)

    def kept(self):
        return {path: path.read_bytes() for path in self.host.store.folder.rglob("*.json")}


@pytest.fixture
def serving(application, tab, monkeypatch):
    """Serves the folder that `tab` plays in."""

    @contextmanager
    def serving(share=False, port=0):
        host, asked_for, made, ready = application.extensions["host"], [], [], Event()
        listen, create_server = server._listen, server.create_server
        monkeypatch.setattr(server, "_listen", lambda port, at: asked_for.append(at) or listen(port, HERE))
        monkeypatch.setattr(server, "_local_addresses", lambda: frozenset([SHARED]))
        monkeypatch.setattr(server, "create_app", lambda host: application)
        monkeypatch.setattr(sys, "setswitchinterval", lambda seconds: None)
        monkeypatch.setattr(
            server, "create_server", lambda *a, **k: made.append(create_server(*a, **k)) or made[0]
        )
        thread = Thread(target=server.serve, args=(host, port, share, ready.set), daemon=True)
        thread.start()
        assert ready.wait(30)
        try:
            yield Served(host, asked_for)
        finally:
            made[0].task_dispatcher.shutdown()
            # A loop that is already awake would close the trigger while it is being pulled.
            pulled = Event()
            made[0].trigger.pull_trigger(lambda: pulled.wait(30) and wasyncore.close_all(made[0]._map))
            pulled.set()
            thread.join(30)

    return serving


@pytest.fixture
def served(serving):
    with serving() as served:
        yield served


@pytest.fixture
def phone():
    try:
        socket.create_server((PHONE, 0)).close()
    except OSError:
        pytest.skip("this system has only one loopback address")


@pytest.fixture
def shared(serving, phone):
    with serving(share=True) as served:
        yield served


def answer_to(tab):
    return tab.button("1").form.fields() | {"key": "1"}


def routes(application, name):
    """Every address there is, and whether it is posted to."""
    values = {"name": name, "number": 1, "form": "md", "key": "guess"}
    for rule in application.url_map.iter_rules():
        if rule.endpoint not in ("static", "pages.font"):
            yield rule.build({key: values[key] for key in rule.arguments})[1], "POST" in rule.methods


def test_unshared_it_listens_on_loopback_and_no_key_lets_another_device_in(served, phone):
    key = served.host.store.key("gm")
    assert served.asked_for == [HERE] and served.ask("/").status == 200
    assert served.ask(f"/?key={key}", headers={"Cookie": f"playaid-key={key}"}, source=PHONE).status == 403
    assert key not in served.ask("/share").text


def test_a_foreign_host_is_refused(served):
    port = served.host.port
    for name in (f"localhost:{port}", f"[::1]:{port}", HERE):
        assert served.ask("/", headers={"Host": name}).status == 200
    for name in (
        "evil.example",
        f"localhost.evil.example:{port}",
        f"localhost:{port}@evil.example",
        SHARED,
        "",
    ):
        for path in ("/", "/static/base.css"):
            assert served.ask(path, headers={"Host": name, "X-Forwarded-Host": HERE}).status in (400, 403), (
                name
            )


def test_another_site_can_change_nothing(served, tab, application):
    tab.begin(scenario("streak"))
    before, form = served.kept(), answer_to(tab) | {"name": tab.save.stem}
    own = f"http://{HERE}:{served.host.port}"
    elsewhere = [
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site", "Origin": f"http://{HERE}:1"},
        {"Origin": "https://evil.example"},
        {"Origin": f"http://{HERE}:1"},
        {"Origin": "null"},
        {"Origin": "http://["},
    ]
    for path in (path for path, is_post in routes(application, tab.save.stem) if is_post):
        assert {served.ask(path, form, headers).status for headers in elsewhere} == {403}, path
    assert served.kept() == before
    assert served.ask(tab.address, form, {"Origin": own}).status == 200 and served.kept() != before


def test_shared_each_link_opens_only_what_it_should(shared, tab, application):
    tab.begin(scenario("streak", seed="xyzzy"), "table")
    page, before = parsed(shared.ask("/share").text), shared.kept()
    watching, running = (urlsplit(code.text) for code in page.all("code"))
    assert shared.asked_for == ["0.0.0.0"] and len(page.all("svg")) == 2
    assert watching.netloc == running.netloc == f"{SHARED}:{shared.host.port}"
    theirs, ours = watching.path.removeprefix("/players/"), running.query.removeprefix("key=")
    assert theirs != ours and min(len(theirs), len(ours)) >= 22  # 128 bits

    def from_phone(path, form=None, cookie=""):
        return shared.ask(
            path, form, {"Host": running.netloc, "Cookie": cookie, "X-Forwarded-For": HERE}, PHONE
        )

    view = from_phone(watching.path)
    assert "Ida Marsh" in view.text and "Set-Cookie" not in view.headers
    assert {from_phone(path).status for path in re.findall(r'"(/static/[^"]+)"', view.text)} == {200}
    for path, is_post in [*routes(application, tab.save.stem), (watching.path, True)]:
        form = answer_to(tab) | {"name": tab.save.stem} if is_post else None
        reply = from_phone(f"{path}?key={theirs}", form, f"playaid-key={theirs}")
        assert reply.status in (403, 404) and "xyzzy" not in reply.text and ours not in reply.text, path
    assert shared.kept() == before and from_phone(f"/players/{ours}").status == 404

    let_in = from_phone(f"/?{running.query}").headers
    assert (
        let_in["Location"] == "/"
        and "HttpOnly" in let_in["Set-Cookie"]
        and "SameSite" in let_in["Set-Cookie"]
    )
    assert from_phone(tab.address, answer_to(tab), let_in["Set-Cookie"].partition(";")[0]).status == 200
    assert shared.kept() != before


def test_keys_outlast_a_restart_and_differ_between_folders(tmp_path):
    assert Store(tmp_path).key("gm") == Store(tmp_path).key("gm") != Store(tmp_path / "other").key("gm")


@pytest.mark.parametrize("spoilt", [b"", b"\xff"])
def test_a_damaged_key_is_replaced_and_lets_nobody_in(shared, spoilt):
    shared.host.store.key("gm")
    (shared.host.store.folder / ".app" / "gm.key").write_bytes(spoilt)
    assert shared.ask("/?key=", source=PHONE).status == 403 and len(shared.host.store.key("gm")) >= 22


def test_nothing_sent_can_name_a_file(served, tab, tmp_path, monkeypatch):
    """The files are real, sound and beside the app's folder. They must not be so much as looked at."""
    monkeypatch.chdir(tmp_path)
    tab.begin(scenario())
    save = tab.record
    tab.open("/set-up")
    form = tab.form
    Path("withheld.json").write_bytes(json.dumps(save).encode())
    Path("withheld.toml").write_text('extends = "streets"', "utf-8")
    looked, stat = [], os.stat
    monkeypatch.setattr("os.stat", lambda path, **more: looked.append(str(path)) or stat(path, **more))
    for path in (str(tmp_path / "withheld.toml"), "withheld.toml", "output/../withheld.toml"):
        for text in (
            scenario(setting=path),
            scenario(hunter={"kind": path}),
            scenario(hunter={"from": path}),
        ):
            reply = served.ask("/set-up", form | {"do": "load", "scenario": upload("a.toml", text)})
            assert "cannot be named here" in reply.text
        for field in ("setting.0", "pursuer.0.kind", "pursuer.0.stock", "pursuer.0.from"):
            assert served.ask("/set-up", form | {"do": "solo", field: path}).status == 200
    path = str(tmp_path / "withheld.toml")
    party = f"[[quarry]]\nname = 'Odd'\nkind = '{path}'"
    for sent in (
        {"do": "import:quarry", "paste-quarry": party},
        {"do": "take:0", "offer-0": scenario(setting=path)},
        {"do": "party:quarry", "party-quarry": "../../withheld"},
        {"do": "example", "example": path},
    ):
        assert served.ask("/set-up", form | sent).status == 200
    for address in ("/games/..%2Fwithheld", "/journal?name=../withheld", "/static/../base.html.j2"):
        assert served.ask(address).status == 404
    for address in ("/delete", "/restore"):
        assert served.ask(address, {"name": "../withheld"}).status == 404

    save["seed"] = save["title"] = "../escaped"
    save["scenario"] |= {"setting": path, "onward": [path]}
    save["scenario"]["pursuer"][0]["kind"] = path
    inside = {"../a.json": json.dumps(save).encode(), f"{tmp_path}/escaped.toml": party.encode()}
    inside["set-ups/b.toml"] = scenario(setting=path).encode()
    served.ask("/bring-in", {"files": upload("../escaped.zip", zipped(inside))})
    (brought,) = tab.folder.glob("*escaped*.json")
    assert served.ask(f"/games/{brought.stem}").status == 200
    assert looked and not [name for name in looked if "withheld" in name]
    assert {one.name for one in tmp_path.iterdir()} == {"output", "withheld.json", "withheld.toml"}
    assert not [one for one in (brought, *tab.folder.rglob("*.toml")) if b"withheld" in one.read_bytes()]


@pytest.mark.parametrize(
    ("address", "field", "do", "limit"),
    [
        ("/set-up", "scenario", "load", "SCENARIO_MB"),
        ("/set-up", "file-quarry", "import:quarry", "CHARACTER_MB"),
        ("/bring-in", "files", "", "RECORD_MB"),
    ],
)
def test_an_upload_past_its_limit_is_refused_by_name(served, tab, monkeypatch, address, field, do, limit):
    monkeypatch.setattr(files, "MB", 2000)  # so as not to send a hundred real ones
    most = getattr(limits, limit)
    for size, is_refused in ((most * 2000, False), (most * 2000 + 1, True)):
        reply = served.ask(address, {"do": do, field: upload("big.txt", b"?" * size)})
        assert 'role="alert"' in reply.text and (f" {most} MB" in reply.text) == is_refused


def test_a_request_past_every_limit_gets_a_page_and_not_a_bare_error(served):
    reply = served.ask("/set-up", {"hazards": "?" * (limits.SCENARIO_MB * files.MB + 1)})
    assert reply.status == 413 and f"{limits.SCENARIO_MB} MB" in reply.text and 'id="screen"' in reply.text


def test_every_page_has_a_strict_policy_and_needs_nothing_that_it_forbids(served, tab):
    tab.begin(scenario(), "table")
    watching = f"/players/{served.host.store.key('players')}"
    for path in ("/", "/set-up", tab.address, "/share", watching, "/print?sheet=log", "/nowhere"):
        reply = served.ask(path)
        policy = dict(rule.split(" ", 1) for rule in reply.headers["Content-Security-Policy"].split("; "))
        assert policy["default-src"] == policy["frame-ancestors"] == policy["base-uri"] == "'none'"
        assert set(" ".join(policy.values()).split()) == {"'none'", "'self'", "blob:"}
        assert reply.headers["X-Content-Type-Options"] == "nosniff"
        for one in parsed(reply.text).all():
            assert not [name for name in one.attributes if name == "style" or name.startswith("on")]
            assert one.tag != "style" and (one.tag != "script" or "src" in one)
            assert "//" not in (one.get("src") or one.get("href") or one.get("action") or "")
    journal = served.ask(f"/journal?name={tab.save.stem}").headers["Content-Security-Policy"]
    assert journal.startswith("sandbox") and "same-origin" not in journal and "default-src 'none'" in journal


def test_of_answers_that_arrive_together_one_is_taken(served, tab):
    tab.begin(scenario("streak", runners=4))
    form = answer_to(tab)
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda _: served.ask(tab.address, form), range(4)))
    assert sum("already been answered" in reply.text for reply in replies) == 3
    assert len(tab.record["rounds"][0]["choices"]) == 1


def test_a_taken_port_gets_another_unless_it_was_asked_for(serving, run, monkeypatch):
    with socket.create_server((HERE, 0)) as taken:
        port = taken.getsockname()[1]
        ran = run("app", "--no-open", "--port", port)
        assert ran.status == 2 and f"Port {port} is taken" in ran.err and not ran.out
        monkeypatch.setattr(server, "USUAL_PORT", port)
        with serving(port=None) as served:
            assert served.host.port != port and served.ask("/").status == 200


def test_the_files_of_the_scenario_that_it_is_started_with_may_be_named(run, application, tab, monkeypatch):
    Path("mine.toml").write_text('extends = "streets"', "utf-8")
    Path("toll.toml").write_text(scenario(setting="mine.toml"), "utf-8")
    monkeypatch.setattr(server, "serve", lambda host, *_: vars(ours).update(vars(host)))
    ours = application.extensions["host"]
    assert run("app", "toll.toml").status == 0
    tab.open("/set-up")
    tab.press("solo")
    assert Path(tab.record["scenario"]["setting"]) == Path("mine.toml").resolve()


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_the_command_prints_its_address_and_ctrl_c_stops_it_cleanly(tmp_path):
    command = [sys.executable, "-m", "playaid", "app", "--no-open", "--port", "0"]
    with subprocess.Popen(
        command,
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as process:
        try:
            address = urlsplit(process.stdout.readline().strip())
            assert address.hostname == HERE and ask(address.port, "/").status == 200
            process.send_signal(signal.SIGINT)
            out, err = process.communicate(timeout=30)
        finally:
            process.kill()
    assert (process.returncode, out) == (0, "") and "Ctrl-C" in err and "Traceback" not in err

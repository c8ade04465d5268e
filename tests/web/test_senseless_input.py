"""Whatever is sent, the answer is one of our own pages. A fault of ours is raised, and fails the test."""

import json
import os
import random

import pytest

from playaid import files, limits
from playaid.web.archive import zipped
from tests.support.casts import scenario
from tests.support.visitor import upload

ROUNDS = int(os.environ.get("PLAYAID_FUZZ", "1"))  # more, for a longer search
ODD = [None, True, -1, 0, 7, 10**30, 1.5, "", "?", "3", "1d0", "both", [], [1], [{}], [[]], {}, {"name": 1}]
KEYS = "name stock count weapons tactic kind pronouns left dex hp health runs-on from side"
TYPED = [
    *("", " ", "0", "-1", "2", "1000", "9" * 5000, "1.5", "nan", "²", "٣", "true", "\0", "a\nb", "é" * 3000),
    *("lead", "streak", "quarry", "pursuer", "both", "ghoul", "1d0", "[", "[]", "{0}", "%s", "-", "../x"),
    *("quarry.0", "setting.0", "[" * 3000, "system = 3", '{"count": 1e999}', '{"name": "\\ud800"}'),
]
VERBS = "add remove arm stock party import keep load example take save solo table print"
PLACES = (
    "quarry pursuer quarry.0 pursuer.0 quarry.0.weapons.0 quarry.9 setting.0 hazards.0 rules system.0 0 ²"
)


def is_ours(response):
    is_page = response.mimetype != "text/html" or 'id="screen"' in response.text
    return response.status_code < 500 and is_page


def spoilt(fields, chance):
    fields = dict(fields)
    for name in chance.sample(sorted(fields), min(len(fields), chance.randint(1, 3))):
        if chance.random() < 0.2:
            del fields[name]
        else:
            fields[name] = chance.choice(TYPED)
    return fields


@pytest.mark.parametrize("system", ["lead", "streak"])
def test_any_set_up_form(tab, system):
    chance = random.Random(system)
    tab.set_up(scenario(system))
    tab.press("arm:quarry.0")
    form = tab.form
    for _ in range(25 * ROUNDS):
        sent = spoilt(form, chance) | {
            "do": f"{chance.choice(VERBS.split())}:{chance.choice(PLACES.split())}"
        }
        if chance.random() < 0.4:
            sent["pursuer.0.rest"] = json.dumps({chance.choice(KEYS.split()): chance.choice(ODD)})
        assert is_ours(tab.post("/set-up", sent)), sent
    assert tab.open("/set-up").status_code == 200


def test_any_key_of_a_character_file(tab):
    chance = random.Random(1)
    tab.open("/set-up")
    form = tab.form
    for _ in range(20 * ROUNDS):
        pasted = json.dumps(
            {"name": "Odd", "pronouns": "it", chance.choice(KEYS.split()): chance.choice(ODD)}
        )
        assert is_ours(tab.post("/set-up", form | {"do": "import:quarry", "paste-quarry": pasted})), pasted
        assert tab.status == 200, pasted


@pytest.mark.parametrize("system", ["lead", "streak"])
def test_any_answer_to_a_game(tab, system):
    chance = random.Random(system)
    tab.begin(scenario(system, runners=2), "table")
    address = tab.address
    for _ in range(20 * ROUNDS):
        button = chance.choice([one for one in tab.page.all("button") if one.get("type") != "button"])
        if button.form.get("action") != address or button.get("value") == "hand-over":
            continue
        before, sent = tab.save.read_bytes(), button.form.fields()
        if "name" in button:
            sent[button.get("name")] = button.get("value")
        sent |= spoilt({name: value for name, value in sent.items() if name not in ("version", "do")}, chance)
        assert is_ours(tab.post(address, sent)), sent
        assert not tab.alert or tab.save.read_bytes() == before, sent
        if tab.status != 200:
            tab.open(address)


def places_in(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places_in(data[key])


@pytest.mark.parametrize("system", ["lead", "streak"])
def test_any_damage_to_a_save(tab, system):
    chance = random.Random(system)
    tab.begin(scenario(system, rules={"ways": True} if system == "lead" else {}), "table")
    tab.take_advice(3)
    address, save, sound = tab.address, tab.save, tab.save.read_bytes()
    for _ in range(20 * ROUNDS):
        record = json.loads(sound)
        holder, key = chance.choice(list(places_in(record)))
        alike = [value for value in ODD if type(value) is type(holder[key])]
        holder[key] = chance.choice(alike)
        save.write_text(json.dumps(record), "utf-8")
        assert is_ours(tab.open(address)), (key, holder)
        assert is_ours(tab.open(f"/journal?name={save.stem}&format=md")), (key, holder)


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"\xff\xfe\x00\xd8",
        b"PK\x03\x04 and no more",
        b"[" * 5000,
        b"a = " + b"[" * 5000,
        b"a = " + b"9" * 5000,
        b"[[quarry]]\nname = 'Odd'\nleft = { health = 1979-05-27 }\nweapons = [07:32:00]",
        b'{"format": 2}',
        random.Random(1).randbytes(500),
    ],
    ids=lambda data: repr(data[:8]),
)
def test_a_senseless_upload_gets_a_message(tab, data):
    tab.open("/set-up")
    for field in ("scenario", "file-quarry"):
        tab.change(field, upload("odd.toml", data))
        assert tab.status == 200 and tab.alert
    tab.open("/")
    tab.change("files", upload("odd.json", data))
    assert tab.alert and not list(tab.folder.glob("*.json"))


def test_any_damage_to_an_archive(tab):
    chance, sound = random.Random(1), zipped({"parties/é.toml": b"[[quarry]]\nname = 'Odd'\n"})
    for _ in range(40 * ROUNDS):
        data = bytearray(sound)
        data[chance.randrange(2, len(data))] = chance.choice([0, 8, 12, 14, 99, 255])
        assert is_ours(tab.post("/bring-in", {"files": upload("odd.zip", bytes(data))})), data


def test_an_archive_that_would_unpack_past_the_limit_is_refused(tab, monkeypatch):
    monkeypatch.setattr(limits, "RECORD_MB", 1)
    tab.post("/bring-in", {"files": upload("big.zip", zipped({"a.json": bytes(files.MB + 1)}))})
    assert "The limit is 1 MB unpacked" in tab.alert


@pytest.mark.parametrize(
    "address",
    [
        "/nowhere",
        "/delete",
        "/games/%00",
        "/journal?name=none",
        "/journal?name=none&format=exe",
        "/fonts/none.ttf",
        "/players/%C3%A9",
        "/print/page-0.png?sheet=log",
        "/print/quick-script.pdf?seed=" + "9" * 99,
    ],
)
def test_a_wrong_address_gets_a_page_with_a_way_home(tab, address):
    tab.open(address)
    assert 400 <= tab.status < 500 and tab.alert and tab.page.all("a", href="/")


@pytest.mark.parametrize("address", ["/delete", "/restore", "/games/none", "/games/none/next"])
def test_an_empty_form_is_refused_in_our_own_words(tab, address):
    tab.post(address, {})
    assert 400 <= tab.status < 500 and tab.alert and "proxy" not in tab.alert


def test_printing_from_an_unsound_set_up_says_what_to_mend(tab):
    tab.open("/set-up")
    tab.press("print", {"quarry.0.dex": "nimble"})
    tab.open("/print/sheets.pdf")
    assert tab.status == 422 and "nimble" in tab.alert

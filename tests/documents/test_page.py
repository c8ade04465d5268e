"""The transcript in Chromium, as its reader meets it."""

import pytest
from axe_playwright_python.sync_playwright import Axe

import playaid

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}


@pytest.fixture
def read(browser, tmp_path):
    """Open records as a page. Any request or console error fails the test."""
    contexts, faults = [], []

    def read(records, **options):
        (path := tmp_path / "chase.html").write_bytes(playaid.render(records))
        contexts.append(browser.new_context(reduced_motion="reduce", **options))
        page = contexts[-1].new_page()
        page.on("request", lambda r: r.url.startswith((path.as_uri(), "data:")) or faults.append(r.url))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error))
        page.goto(path.as_uri())
        return page

    yield read
    for context in contexts:
        context.close()
    assert faults == []


def prose(page):
    return page.locator(".prose:visible").all_inner_texts()


def test_the_reveal_goes_by_key_and_focuses_what_is_new(read, told):
    page = read(told())
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    assert prose(page) == ["It begins."]
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    assert prose(page) == ["It begins.", "Passage 1.", "Passage 2."]
    assert page.locator(":focus .prose").inner_text() == "Passage 2."
    page.keyboard.press("ArrowLeft")
    assert prose(page)[-1] == "Passage 1."


def test_space_reads_on_after_a_click_on_the_switch(read, told):
    page = read(told(), viewport={"width": 1280, "height": 900})
    page.get_by_text("A round at a time").click()
    page.wait_for_function("document.activeElement.id !== 'reveal'")
    page.keyboard.press("Space")
    assert prose(page) == ["It begins.", "Passage 1."]


def test_nothing_tells_the_length_or_the_ending_early(read, told):
    records = [told(seed=seed) | {"title": "Alike"} for seed in (7, 8)]
    records.sort(key=lambda record: -len(record["rounds"]))
    assert len(records[0]["rounds"]) > len(records[1]["rounds"])
    firsts = []
    for record in records:
        page = read(record, **PHONE)
        page.get_by_label("A round at a time").check()
        firsts.append((page.locator("body").aria_snapshot(), page.evaluate("document.body.scrollHeight")))
    assert firsts[0] == firsts[1]

    for _ in record["rounds"]:
        page.keyboard.press("ArrowRight")
    last = page.locator(".passage:visible").last.inner_text()
    assert f"Passage {len(record['rounds'])}." in last and "escaped" not in last and "caught" not in last
    assert page.get_by_role("img").count() == 0
    page.get_by_role("button", name="Read on").tap()
    assert prose(page)[-1] == "It is over."
    assert not page.locator(".outcome").is_visible()
    page.get_by_role("button", name="Read on").tap()
    assert page.locator(".outcome").is_visible() and page.get_by_role("img").count() == 1
    assert page.get_by_role("button").all_inner_texts() == ["Back"]


def test_a_touch_goes_back_and_a_reload_remembers_the_step(read, told):
    page = read(told(), **PHONE)
    page.get_by_label("A round at a time").tap()
    for name in ("Read on", "Read on", "Read on", "Back"):
        page.get_by_role("button", name=name).tap()
    page.reload()
    assert prose(page) == ["It begins.", "Passage 1.", "Passage 2."]
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize("options", [PHONE, {"viewport": {"width": 1280, "height": 400}}])
def test_a_switch_keeps_the_place_and_space_does_not_undo_it(read, told, options):
    record = told()
    for passage in record["story"]:
        passage["text"] += " On they ran." * 40
    page = read(record, **options)
    place = page.locator(".prose").nth(3)
    place.evaluate("text => scrollBy(0, text.getBoundingClientRect().top - 48)")
    for _ in range(2):
        page.get_by_text("Show the dice").click()
        assert place.bounding_box()["y"] == pytest.approx(48, abs=2)
    page.get_by_text("A round at a time").click()
    assert len(prose(page)) == 4 and 0 < place.bounding_box()["y"] < 300
    page.get_by_text("Show the dice").click()
    page.keyboard.press("Space")
    assert page.locator("#reveal").is_checked() and not page.locator("#dice").is_checked()


def test_each_chase_of_a_booklet_leads_back_to_the_contents(read, told):
    page = read([told(seed=seed) for seed in (7, 8)], **PHONE)
    for link in (0, 1):
        page.get_by_role("link", name="Back to the contents").nth(link).tap()
        assert 0 < page.get_by_role("navigation").bounding_box()["y"] < 400


def test_each_chase_of_a_bound_document_is_revealed_by_itself(read, told):
    page = read([told(seed=seed) for seed in (7, 8, 7)])
    page.get_by_label("A round at a time").check()
    page.get_by_role("navigation").get_by_role("link").nth(1).click()
    page.keyboard.press("ArrowRight")
    assert prose(page) == ["It begins.", "It begins.", "Passage 1.", "It begins."]


def test_the_switches_are_remembered_and_print_ignores_them(read, told):
    page = read(record := told())
    assert page.locator(".dice:visible").count() > 1
    page.get_by_label("Show the dice").uncheck()
    page.get_by_label("A round at a time").check()
    page.reload()
    assert (page.locator(".dice:visible").count(), prose(page)) == (0, ["It begins."])
    page.emulate_media(media="print")
    assert prose(page) == [passage["text"] for passage in record["story"]]
    assert page.locator(".round:visible").count() == len(record["rounds"])
    assert page.locator("input:visible, button:visible").count() == 0


def test_without_javascript_it_is_all_there_and_no_control_is(read, told):
    page = read(record := told(), java_script_enabled=False)
    assert prose(page) == [passage["text"] for passage in record["story"]]
    assert page.locator(".chart").is_visible() and page.locator(".dice").last.is_visible()
    assert page.locator("input:visible, button:visible").count() == 0


def test_a_crowd_with_long_names_fits_a_phone(read):
    names = [f"{letter}{filler * 79}" for letter in "ABCDEFGHIJKL" for filler in "Wo"]
    crowd = playaid.load(system="streak", title="T" * 80, quarry=names, pursuer="P" * 80)
    page = read(playaid.chase(crowd, seed=1), **PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    edges = page.evaluate("[...document.querySelectorAll('text')].map(t => t.getBoundingClientRect().right)")
    chart = page.locator(".chart svg").first.bounding_box()
    assert max(edges) <= chart["x"] + chart["width"]


@pytest.mark.parametrize(("scheme", "options"), [("light", {}), ("dark", PHONE)])
def test_axe_finds_nothing(read, told, scheme, options):
    page = read([told("cannery"), told("last-bus")], color_scheme=scheme, **options)
    page.get_by_label("A round at a time").check()
    while (onward := page.locator("#chase-2 .next")).is_visible():
        onward.dispatch_event("click")
    found = Axe().run(page)
    assert found.violations_count == 0, found.generate_report()

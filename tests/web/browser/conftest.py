import pytest
from playwright.sync_api import expect

from tests.support.running_app import RunningApp
from tests.support.tabs import WIDE, Tab, note_faults

PATIENCE = 20_000  # milliseconds, which only a failing test waits out


@pytest.fixture(scope="session")
def running_app(browser, tmp_path_factory):
    app = RunningApp(tmp_path_factory.mktemp("app"), "tests.support.odds_once")
    app.start()
    yield app
    app.kill()


@pytest.fixture
def app(running_app):
    running_app.reset()
    return running_app


@pytest.fixture
def faults():
    """What went wrong in any window. A test takes out what it has brought about on purpose."""
    return []


@pytest.fixture
def context(browser, app, faults):
    """Any console error or outside request, in any of its windows, fails the test."""
    context = browser.new_context(base_url=app.url, viewport=WIDE, reduced_motion="reduce", has_touch=True)
    context.set_default_timeout(PATIENCE)
    expect.set_options(timeout=PATIENCE)
    note_faults(context, f"{app.url}/", faults)
    yield context
    for page in context.pages:
        page.close()
    context.request.get(
        "/set-up"
    )  # after any request of theirs, which could write over the next test's set-up
    context.close()
    assert faults == []


@pytest.fixture
def tab(context):
    """At Home."""
    tab = Tab(context.new_page())
    tab.page.goto("/")
    return tab

import pytest
from playwright.sync_api import expect

from tests.support.file_server import FileServer, build
from tests.support.tabs import WIDE, Tab, note_faults

PATIENCE = 60_000  # milliseconds, which only a failing test waits out


@pytest.fixture(scope="session")
def built():
    return build()


@pytest.fixture
def server(built):
    server = FileServer(built).start()
    yield server
    server.stop()


@pytest.fixture
def faults():
    """What went wrong in any window. A test takes out what it has brought about on purpose."""
    return []


@pytest.fixture
def visit(browser, server, faults):
    """Opens the site in a browser new to it. A console error or an outside request fails the test."""
    contexts = []
    expect.set_options(timeout=PATIENCE)

    def visit(script="", ready=True, **options):
        contexts.append(context := browser.new_context(viewport=WIDE, reduced_motion="reduce", **options))
        context.set_default_timeout(PATIENCE)
        note_faults(context, server.url, faults, levels=("error", "warning"))
        context.add_init_script(script or ";")
        tab = Tab(context.new_page())
        tab.page.goto(server.url)
        if ready:
            expect(tab.link("Export everything")).to_be_visible()
        return tab

    yield visit
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def tab(visit):
    return visit()

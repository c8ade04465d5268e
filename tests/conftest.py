import gc
import io
import os
import shutil
import sys
from contextlib import redirect_stdout
from typing import NamedTuple

import pytest

from playaid.cli import main

# Chromium would draw its address bar's pop-ups for every new window, which costs more than most of our pages.
_UNWANTED = "WebUIOmniboxPopup WebUIOmniboxAimPopup InitialWebUI SpareRendererForSitePerProcess"
# To name any takes the place of Playwright's own list, so here that is again.
_UNWANTED += """ AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync
    DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay MediaRouter
    NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch
    ThirdPartyStoragePartitioning"""


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Run a command in an empty folder, as the console script does."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PLAYAID_DEBUG", "1")

    def run(*arguments, stdin=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()), encoding="utf-8"))
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        return Ran(stopped.value.code, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def pango():
    try:
        with redirect_stdout(io.StringIO()):
            import weasyprint  # noqa: F401
    except OSError:
        pytest.skip("Pango is not installed")


@pytest.fixture(scope="session")
def browser():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not path:
        pytest.skip("Chromium is not on the PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        switches = ["--disable-gpu", f"--disable-features={','.join(_UNWANTED.split())}"]
        yield playwright.chromium.launch(executable_path=path, args=switches)


@pytest.fixture(scope="session", autouse=True)
def _compiled_once(tmp_path_factory):
    """Where Python may leave no bytecode by the source, each process that a test starts would compile it."""
    with pytest.MonkeyPatch.context() as patch:
        if sys.dont_write_bytecode:
            own = tmp_path_factory.getbasetemp()
            shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
            patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
            patch.setenv("PYTHONPYCACHEPREFIX", str(shared / "bytecode"))
        yield


def pytest_collection_finish():
    """As the console script does. Sweeping all that has been imported, over and over, is wasted time."""
    gc.freeze()
    gc.set_threshold(50_000, 50)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("PLAYAID_NO_SKIPS"):
        report.outcome = "failed"
    return report

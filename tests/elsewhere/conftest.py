"""Firefox and WebKit, through Selenium. Plain `pytest` leaves this folder out, and `.ci/run` runs it.

`firefox` and `webkit` are drivers, one of each for the whole run. `driver` is each of them in turn.
"""

import os
import shutil
import subprocess
import warnings
from pathlib import Path

import pytest
from selenium import webdriver

from tests.elsewhere.window import Window
from tests.support.running_app import RunningApp

INSTALLED_BY_CI = Path(__file__).parents[2] / ".ci" / "tools" / "conda" / "bin"
os.environ["SE_OFFLINE"] = "true"  # or Selenium goes looking for drivers on the network


def program(*names):
    path = os.pathsep.join([os.environ["PATH"], str(INSTALLED_BY_CI)])
    found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
    return found or pytest.skip(f"{names[0]} is not on the PATH")


@pytest.fixture(scope="session")
def downloads(tmp_path_factory):
    """Where Firefox puts them."""
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="session")
def firefox(downloads):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.set_preference("browser.download.folderList", 2)  # the folder named below
    options.set_preference("browser.download.dir", str(downloads))
    options.set_preference("pdfjs.disabled", True)  # or a saved PDF opens in a tab
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        driver.set_window_size(1280, 900)
        yield driver


@pytest.fixture(scope="session")
def display():
    """WebKit has no headless mode."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{int(server.stdout.readline())}"
        server.terminate()


@pytest.fixture(scope="session")
def webkit(display, tmp_path_factory):
    home = str(tmp_path_factory.mktemp("webkit"))  # for its caches and downloads
    environment = os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11", "HOME": home}
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # Selenium's, about itself
        driver = webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)
    with driver:
        driver.set_window_size(1280, 900)
        yield driver


@pytest.fixture(params=["firefox", "webkit"])
def driver(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def app(tmp_path):
    app = RunningApp(tmp_path)
    app.reset()
    app.start()
    yield app
    app.kill()


@pytest.fixture
def window(driver, app):
    """At the app's Home. Any script error or outside request fails the test."""
    window = Window(driver)
    window.open(app.url)
    yield window
    window.finish()

import pytest

from playaid.web import create_app
from playaid.web.host import Host
from playaid.web.store import Store
from tests.support.visitor import Visitor


@pytest.fixture(scope="session")
def application(tmp_path_factory):
    """One for all, since compiling its templates costs more than most tests."""
    made = create_app(Host(Store(tmp_path_factory.mktemp("unused"))))
    made.testing = True
    return made


@pytest.fixture
def start(application, tmp_path):
    """Starts the app afresh on a folder: by default, the one where `run` keeps its games."""

    def start(folder=tmp_path / "output"):
        vars(application.extensions["host"]).update(vars(Host(Store(folder))))
        return Visitor(application.test_client(), folder)

    return start


@pytest.fixture
def tab(start):
    return start()

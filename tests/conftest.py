import os

import pytest
from hypothesis import settings

from wordhive.storage.user_data import UserData

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_home(tmp_path_factory):
    """Holds the bundled lists' indexes, so that each is built once in a run."""
    return tmp_path_factory.mktemp("shared-home")


@pytest.fixture(scope="session")
def shelf(shared_home):
    with UserData(pytest.fail, shared_home) as data:
        yield data.shelf


@pytest.fixture(autouse=True)
def home(tmp_path_factory, shared_home, monkeypatch):
    """No test touches the real user's folders."""
    folder = tmp_path_factory.mktemp("home") / "Zoë's data"
    monkeypatch.setenv("WORDHIVE_HOME", str(folder))
    monkeypatch.setattr(
        "wordhive.storage.user_data.user_folders", lambda: (folder, shared_home / "cache")
    )
    return folder


@pytest.fixture
def notices():
    return []


@pytest.fixture
def data(notices):
    with UserData(notices.append) as data:
        yield data


@pytest.fixture(scope="session")
def small(shelf):
    return shelf.as_shipped("small")


@pytest.fixture(scope="session")
def large(shelf):
    return shelf.as_shipped("large")


@pytest.fixture(scope="session")
def unabridged(shelf):
    return shelf.as_shipped("unabridged")


@pytest.fixture(scope="session")
def bee(shelf):
    return shelf.as_shipped("bee")


@pytest.fixture(scope="session")
def extended(shelf):
    return shelf.as_shipped("extended")

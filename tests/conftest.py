import os
from datetime import date

import pytest
from hypothesis import settings

from tests.helpers import wordhive
from wordhive.games import daily
from wordhive.storage import clue_model
from wordhive.storage.user_data import UserData
from wordhive.words.job import UNWATCHED
from wordhive.words.reading import ReadOptions, read_word_list

MODEL = clue_model.shipped_folder()

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_home(tmp_path_factory):
    """Holds the bundled lists' indexes, so that each is built once in a run."""
    return tmp_path_factory.mktemp("shared-home")


@pytest.fixture(scope="session")
def opener(shared_home):
    with UserData(pytest.fail, shared_home) as data:
        yield data.opener


@pytest.fixture(autouse=True)
def home(tmp_path_factory, shared_home, monkeypatch):
    """No test touches the real user's folders."""
    folder = tmp_path_factory.mktemp("home") / "Zoë's data"
    monkeypatch.setenv("WORDHIVE_HOME", str(folder))
    monkeypatch.setattr(
        "wordhive.storage.user_data.user_folders", lambda: (folder, shared_home / "cache")
    )
    monkeypatch.setattr(clue_model, "shipped_folder", lambda: folder / "no model")
    return folder


@pytest.fixture(scope="session")
def model():
    """The real clue model, where set-up puts it."""
    if not all(file.is_at(MODEL / file.name) for file in clue_model.FILES):
        done = wordhive("prepare", "--model-only", "--into", MODEL)
        assert done.returncode == 0, done.stderr
    return MODEL


@pytest.fixture
def with_model(home, model, monkeypatch):
    monkeypatch.setattr(clue_model, "shipped_folder", lambda: model)


@pytest.fixture
def notices():
    return []


@pytest.fixture
def data(notices):
    with UserData(notices.append) as data:
        yield data


@pytest.fixture(scope="session")
def small(opener):
    return opener.as_shipped("small")


@pytest.fixture(scope="session")
def large(opener):
    return opener.as_shipped("large")


@pytest.fixture(scope="session")
def unabridged(opener):
    return opener.as_shipped("unabridged")


@pytest.fixture(scope="session")
def bee(opener):
    return opener.as_shipped("bee")


@pytest.fixture(scope="session")
def extended(opener):
    return opener.as_shipped("extended")


@pytest.fixture
def set_today(monkeypatch):
    return lambda day: monkeypatch.setattr(daily, "today", lambda: date.fromisoformat(day))


@pytest.fixture
def add_list(data, tmp_path):
    def add(text, choice, title="Mine"):
        source = tmp_path / f"{title}.txt"
        source.write_text(text, encoding="utf-8")
        listing = data.added_lists.add(
            read_word_list(source)[0], title, source, ReadOptions(), UNWATCHED
        )
        data.settings.set(choice, [listing.id])
        return listing

    return add


@pytest.fixture(scope="session")
def qapp_args():
    from wordhive.ui.application import QT_ARGUMENTS

    return QT_ARGUMENTS

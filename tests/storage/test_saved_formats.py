"""What a release stored opens whole in every later one. Add a sample for a new format; never
replace one."""

import json
import shutil
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from tests.helpers import matches, saves_of
from wordhive.games.study.cards import Cards
from wordhive.storage.restoring import restore
from wordhive.storage.settings import SOLVER_DICTIONARIES, TAB, THEME
from wordhive.storage.store import FILE_NAME
from wordhive.words.job import UNWATCHED
from wordhive.words.meanings.senses import first_sense

SAMPLE = Path(__file__).with_name("saved-by-0.1.0.zip")


def take_in(sample, data, as_backup):
    if as_backup:
        restore(data, sample)
    else:
        with zipfile.ZipFile(sample) as archive:
            archive.extractall(data.folder)


@pytest.mark.parametrize("as_backup", [True, False])
def test_everything_from_the_second_release(data, notices, as_backup):
    take_in(SAMPLE.with_name("saved-by-0.2.0.zip"), data, as_backup)
    assert saves_of(data, "word match").current().found == ("though", "thought")
    assert saves_of(data, "bee").current().played[-2:] == ("airn", "varmint")
    assert saves_of(data, "word tree").current().chain == ("planet", "plane", "plan")
    made, solving = map(saves_of(data, "crossword").load, ("b700727d68138325", "9a8ce1ce85df6989"))
    assert (made.is_editable, made.is_full, made.crossword.width) == (True, True, 15)
    slots = solving.crossword.layout.slots[:4]
    assert [*map(solving.crossword.word, slots)] == [*map(solving.crossword.answer, slots)]
    assert all(map(solving.crossword.clue, slots))
    studied = {card.note.word: card.due for card in Cards(data).agenda(UNWATCHED).studied}
    assert (len(studied), studied["remiss"] > "2026-12-25") == (5, True)
    turkish = data.opener.open(data.chosen(SOLVER_DICTIONARIES))
    assert (matches(turkish, "KIR"), data.added_lists.find("Kelime").word_end) == (["kır"], "×")
    assert (data.personal.scores(), notices) == ({"photo": 7, "zhotz": 77}, [])


@pytest.mark.parametrize("as_backup", [True, False])
def test_everything_from_the_first_release(data, notices, as_backup):
    take_in(SAMPLE, data, as_backup)
    game = saves_of(data, "bee").current()
    assert (game.played, game.score, game.revealed) == (("train", "airn"), 5, True)
    game = saves_of(data, "word match").current()
    assert (game.found, game.score, game.rounds) == (("void",), 10, 2)
    game = saves_of(data, "word tree").current()
    assert (game.chain, game.ever_solved, game.helped) == (("cart", "cat", "at", "a"), True, True)
    spanish = data.opener.open(data.chosen(SOLVER_DICTIONARIES))
    assert (matches(spanish, "*"), matches(spanish, "_ñ_")) == (["año", "uno"], ["año"])
    assert first_sense("año", spanish) == "twelve months"
    assert (data.settings.get(THEME), notices) == ("dark", [])


@pytest.mark.parametrize("as_backup", [True, False])
def test_games_that_the_first_release_knew_by_a_lists_title(data, tmp_path, as_backup):
    folder = tmp_path / "old" if as_backup else data.folder
    with zipfile.ZipFile(SAMPLE) as archive:
        archive.extractall(folder)
    (described,) = (folder / "lists").glob("*.json")
    title = json.loads(described.read_bytes())["title"]
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        for name in ("Gone", title):
            board = {"letters": "rtinavm", "words": ["rain"], "bonus": [], "dictionary": name}
            row = (f"BEE-RAIMNTV {name}", json.dumps(board))
            database.execute("INSERT INTO games VALUES ('bee', ?, '2026-01-01', ?)", row)
            database.execute("INSERT INTO moves VALUES ('bee', ?, 'word', 'rain')", row[:1])
        for setting in ("current bee", json.dumps(row[0])), ("tab", "2"):
            database.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", setting)
    if as_backup:
        restore(data, Path(shutil.make_archive(tmp_path / "old", "zip", folder)))
    saves = saves_of(data, "bee")
    game = saves.current()
    assert (game.puzzle.id, game.played) == (f"BEE-RAIMNTV {described.stem}", ("rain",))
    assert saves.load("BEE-RAIMNTV Gone").played == ("rain",)
    assert data.settings.get(TAB) == "bee"

"""A user's folder to do harm to, and all that Wordhive can be seen to hold in it."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from random import Random
from typing import Any

from wordhive.games.bee.board import Board
from wordhive.games.bee.controller import BeeController
from wordhive.games.bee.game import Action
from wordhive.games.controller import summary_of
from wordhive.games.kinds import GAMES
from wordhive.games.rules import Move
from wordhive.storage import settings
from wordhive.storage.database.schema import TABLES
from wordhive.storage.list_folder import LAST_RESTORE
from wordhive.storage.user_data import UserData
from wordhive.words.bundled import data_lines
from wordhive.words.dictionary import Personal
from wordhive.words.errors import WordhiveError
from wordhive.words.job import UNWATCHED
from wordhive.words.reading import ReadOptions
from wordhive.words.word_list import WordList


def play(data: UserData, random: Random, games: int) -> None:
    """Some boards are long enough to overflow a page."""
    words, saves = data_lines("dictionaries/pangrams.txt"), data.saves("bee", BeeController.rules)
    for _ in range(games):
        answers = random.sample(words, random.choice((20, 60, 500)))
        board = Board("rtinavm", answers, [], list_id=f"{random.random()}")
        game = saves.begin(board, date(2026, 3, 8))
        for word in answers[:20]:
            game = saves.play(game, Move(Action.WORD, word))
        data.personal.add(random.choice(list(Personal)), answers[0])


def add_list(data: UserData, title: str, choose: bool = True) -> None:
    spellings = Random(title).sample(data_lines("dictionaries/pangrams.txt"), 300)
    words = WordList(spellings, [0] * len(spellings), language="es")
    listing = data.add_list(words, title, Path("gone.txt"), ReadOptions(), UNWATCHED)
    if choose:
        data.choose(settings.SOLVER_DICTIONARIES, listing.id)


def make_home(folder: Path, games: int, *titles: str) -> Path:
    """Its automatic copy lacks the last quarter of its games."""
    random = Random(folder.name)
    with UserData(print, folder) as data:
        data.settings.set(settings.THEME, "dark")
        for title in titles:
            add_list(data, title)
        play(data, random, games - games // 4)
        data.store.verify()
        play(data, random, games // 4)
        data.saves("bee", BeeController.rules).records()
    return folder


@contextmanager
def copy_of(home: Path) -> Iterator[Path]:
    """Always in one place, since a cache is named after its list's path."""
    folder = home.with_name("in use")
    shutil.copytree(home, folder)
    try:
        yield folder
    finally:
        shutil.rmtree(folder)


def _has_random_id(row: tuple[Any, ...]) -> bool:
    """A list's traits are compared with the list itself."""
    return row[0] == LAST_RESTORE.name or str(row[0]).startswith("traits of list-")


def start(folder: Path) -> tuple[dict[str, Any], list[str]]:
    """Does what a window does. Returns all that it then holds, and what the user was told."""
    told: list[str] = []
    with UserData(told.append, folder) as data:
        # The window reads all this before its check of the store has ended.
        data.fingerprint()
        data.saves("bee", BeeController.rules).current()
        summary_of(GAMES[1], data, UNWATCHED)
        data.store.verify()
        told += data.added_lists.troubles()
        held: dict[str, Any] = {"summary": summary_of(GAMES[1], data, UNWATCHED)}
        for table in TABLES:
            rows = data.store.read(f"SELECT * FROM {table} ORDER BY rowid")
            held[table] = rows if table == "moves" else {r for r in rows if not _has_random_id(r)}
        held["lists"] = {}
        for listing in data.added_lists.listings():
            try:
                index = data.opener.open([listing.id]).base
                words, traits = index.spellings.whole, data.opener.traits(listing.id)
                held["lists"][listing.title] = listing.source, words, index.alphabet, traits
            except WordhiveError as error:
                told.append(str(error))
    return held, told

from datetime import date
from enum import StrEnum
from typing import NamedTuple

import pytest

from tests.helpers import saves_of
from wordhive.games.bee.board import Board
from wordhive.games.bee.game import Action
from wordhive.games.rules import Move, Rules
from wordhive.solver.query import Query, Sort
from wordhive.storage import progress
from wordhive.storage.typed_json import from_json, to_json
from wordhive.storage.user_data import UserData

TODAY = date(2026, 3, 8)


class Way(StrEnum):
    ACROSS = "across"


class Light(NamedTuple):
    way: Way
    squares: tuple[int, ...]


class Grid(NamedTuple):
    rows: list[list[str]]
    lights: dict[int, Light]
    circled: frozenset[int] = frozenset()
    id = "grid"
    is_sound = True


class Solving(NamedTuple):
    puzzle: Grid


GRIDS = Rules(Grid, Way, Solving, Light, None, None)


def test_a_nested_puzzle_resumes(data):
    grid = Grid([["a", "b"], []], {1: Light(Way.ACROSS, (0, 1))}, frozenset([1]))
    data.saves("grids", GRIDS).begin(grid, TODAY)
    with UserData(pytest.fail) as later:
        resumed = later.saves("grids", GRIDS).current().puzzle
    assert (resumed, type(resumed.lights[1].way)) == (grid, Way)


@pytest.mark.parametrize("grid", [Grid([["a", 7]], {}), Grid([("a",)], {})])
def test_a_puzzle_that_would_not_resume_is_a_loud_fault(data, grid):
    with pytest.raises(AssertionError, match="would not be read back"):
        data.saves("grids", GRIDS).begin(grid, TODAY)
    assert data.saves("grids", GRIDS).current() is None


def test_typed_json():
    query = Query("caf\udce9", min_score=3.5, sort=Sort.LENGTH)
    assert from_json(Query, to_json(query)) == query
    assert from_json(Query, '{"min_score": 3, "from_a_later_version": 1}') == Query(min_score=3)
    for text in (
        "",
        "[]",
        "null",
        '{"words": "2"}',
        '{"sort": "best"}',
        '{"names": 1}',
        "[" * 9999,
    ):
        assert from_json(Query, text) is None


@pytest.fixture
def replayed(data, monkeypatch, tmp_path):
    """Sixty saved games. Gives the ids that a fresh start replays for its records, and those."""
    saves = saves_of(data, "bee")
    for number in range(60):
        saves.begin(Board("rtinavm", ["rain"], [], list_id=str(number)), TODAY)
    ids, real = [], progress.Progress._record
    monkeypatch.setattr(
        progress.Progress, "_record", lambda *args: ids.append(args[1]) or real(*args)
    )

    def replayed():
        ids.clear()
        with UserData(pytest.fail, data.folder, tmp_path) as later:
            return ids, saves_of(later, "bee").records()

    return replayed


def test_only_games_that_changed_are_replayed(data, replayed):
    assert len(replayed()[0]) == 60
    saves = saves_of(data, "bee")
    game = saves.play(saves.current(), Move(Action.WORD, "rain"))
    ids, records = replayed()
    assert (ids, [r.words for r in records]) == ([game.puzzle.id], [0] * 59 + [1])


def test_a_damaged_cache_of_records_is_not_believed(replayed, tmp_path):
    _, records = replayed()
    path = tmp_path / "bee.records"
    path.write_bytes(path.read_bytes().replace(b"Beginner", b"Queen Be"))
    assert replayed()[1] == records

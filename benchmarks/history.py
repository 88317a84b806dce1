"""What a move, the next puzzle and Statistics cost after ten years of play, beside day one."""

from collections.abc import Callable, Hashable, Sequence
from datetime import timedelta
from functools import partial
from itertools import count
from random import Random
from statistics import median
from typing import Any, cast

from benchmarks.measure import milliseconds, scratch_home
from wordhive.games import daily
from wordhive.games.controller import Controller, summary_of
from wordhive.games.kinds import GAMES, GameKind
from wordhive.storage.user_data import UserData
from wordhive.words.job import UNWATCHED, Job

ENDLESS_GAMES = 8400
"""With a daily for each day, that makes 12,000 games of Word Match."""


class Unseen:
    """A runner that works on the spot, so that a move's time includes all it sets going."""

    def run(
        self, lane: Hashable, work: Callable[[Job], Any], on_result: Any, on_error: Any
    ) -> None:
        on_result(work(UNWATCHED))

    def __getattr__(self, name: str) -> Callable[..., None]:
        return lambda *_: None


def controller_of(kind: GameKind, data: UserData) -> Controller[Any, Any, Any, Any]:
    made = kind.module("controller").CONTROLLER(kind, data, Unseen(), Unseen())
    return cast(Controller[Any, Any, Any, Any], made)


def write_ten_years(kind: GameKind, data: UserData) -> None:
    """Each daily, with up to twenty of its answers."""
    controller = controller_of(kind, data)
    controller.saves.records = lambda *_: []  # type: ignore[method-assign]
    for number in range(daily.TEN_YEARS):
        controller.play_day(daily.FIRST_DAY - timedelta(number + 1))
        for _ in range(20):
            for answer in controller.right_answers()[:1]:
                controller.submit(answer)
    del controller.saves.records
    if kind.id == "word match":
        copy_as_endless(data)


def copy_as_endless(data: UserData) -> None:
    games = data.store.read("SELECT id, begun, puzzle FROM games WHERE kind = 'word match'")
    copies, random = count(), Random(1)
    for _ in range(ENDLESS_GAMES + daily.TEN_YEARS - len(games)):
        game_id, begun, puzzle = random.choice(games)
        list_id = f"list-{next(copies)}"
        puzzle = puzzle.replace('"crafted": true', '"crafted": false').replace(
            '"small"', f'"{list_id}"'
        )
        moves = """INSERT INTO moves SELECT kind, ?, action, value FROM moves
            WHERE kind = 'word match' AND game = ?"""
        data.store.write(
            (
                "INSERT INTO games VALUES ('word match', ?, ?, ?)",
                (game_id + list_id, begun, puzzle),
            ),
            (moves, (game_id + list_id, game_id)),
        )


def costs(kind: GameKind, homes: Sequence[UserData]) -> list[tuple[float, float]]:
    """Of a move and of opening a puzzle, in each home in turn, so that the disk is alike to all."""
    controllers = [controller_of(kind, data) for data in homes]
    times: list[list[tuple[float, float]]] = [[] for _ in homes]
    for day in (daily.FIRST_DAY + timedelta(number) for number in range(41)):
        openings = [milliseconds(partial(each.play_day, day), 1) for each in controllers]
        turns = list(zip(controllers, openings, times, strict=True))
        for controller, opening, taken in turns[:: 1 if day.day % 2 else -1]:
            for answer in controller.right_answers()[:1]:
                taken.append((milliseconds(partial(controller.submit, answer), 1), opening))
    return [(median(m for m, _ in taken), median(o for _, o in taken)) for taken in times]


def statistics() -> None:
    with UserData(print) as just_started:
        for kind in GAMES:
            summary_of(kind, just_started, UNWATCHED)


def main() -> None:
    with scratch_home() as data, UserData(print, data.folder / "new") as day_one:
        data.store.write()
        data.store.read("PRAGMA synchronous = OFF")
        for kind in GAMES:
            write_ten_years(kind, data)
        data.store.close()
        ((games, moves),) = data.store.read(
            "SELECT count(*), (SELECT count(*) FROM moves) FROM games", numbers=2
        )
        print(f"{games:,} games, {moves:,} moves")
        replaying, cached = milliseconds(statistics, 1), milliseconds(statistics, 5)
        print(
            f"Statistics: {cached:.0f} ms, {replaying / cached:.0f}× faster than replaying it all"
        )
        for kind in GAMES:
            (early_move, early_opening), (move, opening) = costs(kind, [day_one, data])
            print(
                f"{kind.title}: a move {move:.1f} ms, {move / early_move:.2f}× day one's; "
                f"opening a puzzle {opening:.0f} ms, in a worker, against {early_opening:.0f} ms"
            )


if __name__ == "__main__":
    main()

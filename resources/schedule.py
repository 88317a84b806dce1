"""Fills the daily schedules up to ten years. Rows that are already there are never changed.

Run `uv run python -m resources.schedule`.
"""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from wordhive.games.kinds import GAMES, GameKind
from wordhive.games.player import Lists
from wordhive.storage.user_data import UserData


def extend(game: GameKind, lists: Lists) -> None:
    schedule, path = game.module("schedule"), Path(__file__).parent / game.folder / "schedule.tsv"
    kept = path.read_text(encoding="utf-8").splitlines()[1:] if path.exists() else []
    rows = [schedule.HEADER, *kept, *list(schedule.rows(lists, Random(2026)))[len(kept) :]]
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(f"{row}\n" for row in rows), encoding="utf-8", newline="\n")


def main() -> None:
    with TemporaryDirectory() as scratch, UserData(print, Path(scratch)) as data:
        for game in GAMES:
            extend(game, data.opener)


if __name__ == "__main__":
    main()

"""Checks that an upgrade kept everything: check_upgrade.py BEFORE AFTER, two copies of a user's
folder. In between, the new version has played on in the games that the old one began."""

import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path


def rows(folder: Path, table: str) -> list[tuple[str, ...]]:
    with closing(sqlite3.connect(folder / "wordhive.sqlite3")) as database:
        return database.execute(f"SELECT * FROM {table} ORDER BY rowid").fetchall()


def puzzles(folder: Path) -> set[tuple[str, ...]]:
    """Field by field, since a later version may add one."""
    fields = ((row, json.loads(row[-1]).items()) for row in rows(folder, "games"))
    return {(*row[:-1], name, repr(value)) for row, items in fields for name, value in items}


def lists(folder: Path) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in (folder / "lists").iterdir()}


def main(before: Path, after: Path) -> int:
    old_moves, moves = rows(before, "moves"), rows(after, "moves")
    begun = {move[:2] for move in old_moves}
    checks = {
        "three games were in play": len({game for game, _ in begun}) == 3,
        "every puzzle is kept": puzzles(before) <= puzzles(after),
        "every move is kept, in order": moves[: len(old_moves)] == old_moves,
        "the same games went on": {move[:2] for move in moves[len(old_moves) :]} == begun,
        "the added list is unchanged": lists(before) == lists(after) != {},
        "nothing was taken for damaged": not list(after.glob("damaged*")),
    }
    for name, holds in checks.items():
        print(f"{name}: {'ok' if holds else 'FAILED'}")
    return 0 if all(checks.values()) else 1


if __name__ == "__main__":
    raise SystemExit(main(*map(Path, sys.argv[1:])))

"""From an empty store to today's, a version at a time. Add to the end; never edit an old one.

Each is given the folder of added lists, and uses no code that may change later.
"""

import json
import sqlite3
from contextlib import suppress
from pathlib import Path


def _make_tables(database: sqlite3.Connection, lists: Path | None) -> None:
    for statement in (
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        """CREATE TABLE personal_words (
            list TEXT NOT NULL, word TEXT NOT NULL, PRIMARY KEY (list, word))""",
        """CREATE TABLE games (
            kind TEXT NOT NULL, id TEXT NOT NULL, begun TEXT NOT NULL, puzzle TEXT NOT NULL,
            PRIMARY KEY (kind, id))""",
        """CREATE TABLE moves (
            kind TEXT NOT NULL, game TEXT NOT NULL, action TEXT NOT NULL, value TEXT NOT NULL)""",
        "CREATE INDEX moves_of_game ON moves (kind, game)",
    ):
        database.execute(statement)


def _name_by_id(database: sqlite3.Connection, lists: Path | None) -> None:
    """Version 1 knew a puzzle's list by its title, and the open tab by its place."""
    ids = {name.title(): name for name in ("small", "large", "unabridged", "bee")}
    for path in lists.glob("list-*.json") if lists else ():
        with suppress(OSError, ValueError, LookupError, TypeError):
            ids[json.loads(path.read_bytes())["title"]] = path.stem
    sql = "SELECT kind, id, puzzle FROM games WHERE kind IN ('bee', 'word match')"
    for kind, old_id, text in database.execute(sql).fetchall():
        # A puzzle whose list has gone keeps its title for an id.
        with suppress(ValueError, LookupError, TypeError):
            puzzle = json.loads(text)
            puzzle["list_id"] = ids[title := puzzle["dictionary"]]
            is_named = not (puzzle.get("day") or puzzle.get("crafted"))
            new_id = old_id.removesuffix(title) + puzzle["list_id"] if is_named else old_id
            _rewrite_game(database, kind, old_id, new_id, json.dumps(puzzle))
    for place, tab in enumerate(("solver", "word match", "bee", "word tree")):
        sql = "UPDATE settings SET value = ? WHERE name = 'tab' AND value = ?"
        database.execute(sql, (json.dumps(tab), str(place)))


def _rewrite_game(
    database: sqlite3.Connection, kind: str, old_id: str, new_id: str, puzzle: str
) -> None:
    sql = "UPDATE OR IGNORE games SET id = ?, puzzle = ? WHERE kind = ? AND id = ?"
    if database.execute(sql, (new_id, puzzle, kind, old_id)).rowcount and new_id != old_id:
        sql = "UPDATE moves SET game = ? WHERE kind = ? AND game = ?"
        database.execute(sql, (new_id, kind, old_id))
        sql = "UPDATE settings SET value = ? WHERE name = ? AND value = ?"
        database.execute(sql, (json.dumps(new_id), f"current {kind}", json.dumps(old_id)))


def _add_twins(database: sqlite3.Connection, lists: Path | None) -> None:
    """SQLite has no checksums. An index of every column holds each row a second time, on other
    pages, so that a changed byte is noticed and a lost page costs nothing.

    The leading 0 marks a twin's records, and keeps searches from using it.
    """
    for table, columns in {
        "settings": "name, value",
        "personal_words": "list, word",
        "games": "kind, id, begun, puzzle",
        "moves": "kind, game, action, value",
    }.items():
        database.execute(f"CREATE INDEX twin_of_{table} ON {table} (0, {columns})")


MIGRATIONS = [_make_tables, _name_by_id, _add_twins]

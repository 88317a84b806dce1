"""The store's tables. A change is a new migration at the end; old ones are never edited."""

import sqlite3

MIGRATIONS = [
    (
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        """CREATE TABLE personal_words (
            list TEXT NOT NULL, word TEXT NOT NULL, PRIMARY KEY (list, word))""",
        """CREATE TABLE games (
            kind TEXT NOT NULL, id TEXT NOT NULL, begun TEXT NOT NULL, puzzle TEXT NOT NULL,
            PRIMARY KEY (kind, id))""",
        """CREATE TABLE moves (
            kind TEXT NOT NULL, game TEXT NOT NULL, action TEXT NOT NULL, value TEXT NOT NULL)""",
        "CREATE INDEX moves_of_game ON moves (kind, game)",
    ),
]
TABLES = ("settings", "personal_words", "games", "moves")


def version_of(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def migrate(database: sqlite3.Connection) -> None:
    with database:
        database.execute("BEGIN IMMEDIATE")
        # Read under the lock: a second window may have just done the same.
        for statements in MIGRATIONS[version_of(database) :]:
            for statement in statements:
                database.execute(statement)
        database.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def insertion(table: str, row: tuple[object, ...]) -> str:
    return f"INSERT OR IGNORE INTO {table} VALUES ({','.join('?' * len(row))})"


def copy_readable_rows(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Saves what can be saved: each table up to its first damaged page."""
    with target:
        target.execute("BEGIN")
        for table in TABLES:
            try:
                for row in source.execute(f"SELECT * FROM {table} ORDER BY rowid"):
                    target.execute(insertion(table, row), row)
            except (sqlite3.DatabaseError, UnicodeError):
                continue

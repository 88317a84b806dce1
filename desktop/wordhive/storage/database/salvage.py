"""A new store from what a damaged one still holds and from its newest sound copy.

Each row has up to four witnesses: its table, its twin, its key's index and the copy. They vote.
"""

import sqlite3
from collections import Counter, defaultdict
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, cast

from wordhive.storage.database import schema
from wordhive.storage.database.connection import commit, connect
from wordhive.storage.database.pages import Pages
from wordhive.words.dictionary import Personal
from wordhive.words.prose import counted, listed

Row = tuple[str, ...]
Rows = dict[int, Row]

# Nothing is removed from these, so a gap in their rowids is a loss.
_APPENDED = {"games": "game", "moves": "move"}
_VOTE = 2
"""A witness's. The key's index knows only part of a row, and has half of one."""


class Salvage(NamedTuple):
    database: sqlite3.Connection
    """In memory."""
    account: str
    """Of what was kept and what was lost, ready to show."""


def salvage(damaged: bytes, copy: Path | None, lists: Path) -> Salvage:
    pages = Pages(damaged)
    witnesses = _Witnesses(pages)
    # One bad page cannot hold both a row and its twin.
    is_all_there = witnesses.has_twins and pages.count_bad() <= 1
    copied = _rows_of(copy) if copy else {}
    if not witnesses.agree_with(copied.get("moves", {})):
        copied = {}  # It is from before a restore.
    kept, lost = {}, Counter[str]()
    for table in schema.TABLES:
        earlier = copied.get(table, {})
        rows = witnesses.elect(table, earlier)
        if table in _APPENDED:
            lost[_APPENDED[table]] = _count_gaps(rows)
        # Otherwise a word that was removed since the copy would come back.
        also = earlier if table not in _APPENDED and not is_all_there else {}
        kept[table] = [*also.values(), *(rows[rowid] for rowid in sorted(rows))]
    # Version 1 had no twins, and no puzzle of its knew its list by an id.
    is_later = witnesses.has_twins or copied or any('"list_id"' in row[3] for row in kept["games"])
    database = _database_of(kept, None if is_later else 1, lists)

    totals = [counted(len(kept[table]), noun) for table, noun in _APPENDED.items()]
    account = [f"Recovered: {listed(totals)}."]
    if +lost:
        account.append(f"Lost: {listed(counted(n, noun) for noun, n in (+lost).items())}.")
    if witnesses.ties:
        account.append(f"{counted(witnesses.ties, 'saved item')} may have been changed.")
    if not is_all_there and copy and copied:
        made = datetime.fromtimestamp(copy.stat().st_mtime)
        account.append(f"What was saved after {made:%H:%M on} {made.day} {made:%B} may be missing.")
    elif not is_all_there:
        account.append("The latest moves, and some settings and own words, may be missing.")
    return Salvage(database, " ".join(account + ["Nothing was lost."] * (len(account) == 1)))


class _Witnesses:
    def __init__(self, pages: Pages) -> None:
        self.has_twins = False
        self.ties = 0
        self._seen: dict[str, dict[int, list[Row]]] = {t: defaultdict(list) for t in schema.TABLES}
        self._keys: set[tuple[object, ...]] = set()
        for rowid, values, is_of_index in pages.records():
            if is_of_index and values[:1] != (0,):
                self._keys.add((rowid, *values))
                continue
            row = cast(Row, values[is_of_index:])
            is_possible = rowid > 0 and all(isinstance(value, str) for value in row)
            if is_possible and (table := _table_of(row)):
                self._seen[table][rowid].append(row)
                self.has_twins |= is_of_index

    def agree_with(self, moves: Rows) -> bool:
        seen = self._seen["moves"]
        same = [row in seen[rowid] for rowid, row in moves.items() if rowid in seen]
        return same.count(False) <= 1 + len(same) // 10

    def elect(self, table: str, copied: Rows) -> Rows:
        seen = self._seen[table]
        elected = dict(copied) if table in _APPENDED else {}
        for rowid, rows in seen.items():
            votes = Counter(rows * _VOTE)
            if (row := copied.get(rowid)) and (table in _APPENDED or row in votes):
                votes[row] += _VOTE + 1
            if len(votes) > 1:
                votes.update(row for row in list(votes) if self._is_keyed(rowid, row))
                (_, most), (_, next_most) = votes.most_common(2)
                self.ties += most == next_most
            elected[rowid] = max(votes, key=votes.__getitem__)
        # A changed rowid leaves a second sighting of a row, beyond the end.
        lone = Counter(row for rows in seen.values() for row in rows if rows.count(row) == 1)
        last = max(elected, default=0)
        is_stray = self.has_twins and len(seen.get(last, ())) == 1 and last not in copied
        if is_stray and lone[elected[last]] == lone.total() == 2:
            del elected[last]
        return elected

    def _is_keyed(self, rowid: int, row: Row) -> bool:
        return (rowid, *row[:2]) in self._keys or (rowid, row[0]) in self._keys


def _table_of(row: Row) -> str | None:
    """By its shape, since the schema and the pages that lead to it may be gone."""
    if len(row) == 2:
        return "personal_words" if row[0] in tuple(Personal) else "settings"
    if len(row) == 4:
        return "games" if sum(map(str.isdigit, row[2])) > 5 else "moves"  # A date, or an action.
    return None


def _count_gaps(rows: Rows) -> int:
    """A rowid with no neighbour may itself be garbled, and is not taken for the end."""
    last = max((rowid for rowid in rows if rowid - 1 in rows), default=0)
    return max(0, last - len(rows))


def _rows_of(path: Path) -> dict[str, Rows]:
    with closing(connect(path)) as database:
        read = database.execute
        return {
            table: {row[0]: row[1:] for row in read(f"SELECT rowid, * FROM {table} NOT INDEXED")}
            for table in schema.TABLES
        }


def _database_of(
    tables: dict[str, list[Row]], version: int | None, lists: Path
) -> sqlite3.Connection:
    database = schema.new_database(version)
    commit(
        database,
        (
            (f"INSERT OR REPLACE INTO {table} VALUES ({','.join('?' * len(row))})", row)
            for table, rows in tables.items()
            for row in rows
        ),
    )
    schema.migrate(database, lists)
    return database

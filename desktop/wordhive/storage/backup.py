"""All of a user's data in one zip file: the store, and the added lists."""

import re
import shutil
import sqlite3
import time
import zipfile
import zlib
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from wordhive.storage import schema
from wordhive.storage.files import LISTS, make_folder, replacing
from wordhive.storage.store import FILE_NAME, Statement
from wordhive.storage.user_data import UserData
from wordhive.words.errors import WordhiveError, cause_of
from wordhive.words.job import UNWATCHED, Job

_LIST_MEMBER = re.compile(r"lists/list-[0-9a-f]+\.(json|tsv\.gz)")
_LARGEST_MEMBER = 1 << 30


def back_up(data: UserData, target: Path, job: Job = UNWATCHED) -> None:
    with (
        replacing(target) as file,
        TemporaryDirectory() as scratch,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive,
    ):
        data.store.copy_to(Path(scratch, FILE_NAME))
        archive.write(Path(scratch, FILE_NAME), FILE_NAME)
        for listing in data.added_lists.listings():
            for path in data.added_lists.folder.glob(f"{listing.id}.*"):
                job.step("Backing up")
                archive.write(path, f"lists/{path.name}", zipfile.ZIP_STORED)


def restore(data: UserData, source: Path, job: Job = UNWATCHED) -> Path:
    """Replaces the user's data, once the whole backup is known to be sound.

    Returns the backup that it first makes of what was there.
    """
    with TemporaryDirectory() as scratch:
        statements = _unpack(source, Path(scratch), job)
        earlier = make_folder(data.folder) / f"before-restore-{time.strftime('%Y%m%d-%H%M%S')}.zip"
        while earlier.exists():
            earlier = earlier.with_stem(f"{earlier.stem}-again")
        back_up(data, earlier, job)
        if not data.store.is_saving:
            raise WordhiveError(f"Nothing was restored: {data.store.path} cannot be written.")
        make_folder(data.added_lists.folder)
        # Words go in before their descriptions, as in any import.
        restored = sorted(Path(scratch).glob("lists/*"), reverse=True)
        for path in restored:
            with (
                replacing(data.added_lists.folder / path.name) as copy,
                path.open("rb") as original,
            ):
                shutil.copyfileobj(original, copy)
        data.store.write(*statements)
        for listing in data.added_lists.listings():
            if f"{listing.id}.json" not in (path.name for path in restored):
                data.added_lists.remove(listing)
    return earlier


def _unpack(source: Path, scratch: Path, job: Job) -> list[Statement]:
    try:
        with zipfile.ZipFile(source) as archive:
            lists = filter(_LIST_MEMBER.fullmatch, archive.namelist())
            for name in (FILE_NAME, *lists):
                job.step("Checking the backup")
                if archive.getinfo(name).file_size > _LARGEST_MEMBER:
                    raise zipfile.BadZipFile
                archive.extract(name, scratch)
        with closing(sqlite3.connect(scratch / FILE_NAME, isolation_level=None)) as database:
            return _replacing_statements(database, scratch / LISTS, source)
    except OSError as error:
        raise WordhiveError(f"{source.name} cannot be read: {cause_of(error)}.") from error
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        KeyError,
        RuntimeError,
        sqlite3.Error,
    ) as error:
        raise WordhiveError(f"{source.name} is not a Wordhive backup, or is damaged.") from error


def _replacing_statements(
    database: sqlite3.Connection, lists: Path, source: Path
) -> list[Statement]:
    version = schema.version_of(database)
    if version > schema.VERSION:
        raise WordhiveError(f"{source.name} was made by a newer Wordhive. Update Wordhive first.")
    if version < 1 or database.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise sqlite3.DatabaseError
    schema.migrate(database, lists)
    statements: list[Statement] = []
    for table in schema.TABLES:
        statements.append((f"DELETE FROM {table}", ()))
        rows = database.execute(f"SELECT * FROM {table} ORDER BY rowid")
        statements += [(schema.insertion(table, row), row) for row in rows]
    return statements

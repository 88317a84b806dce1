"""Replaces all of a user's data with a backup's, or none of it."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from wordhive.storage.backup import back_up
from wordhive.storage.backup_check import unpack
from wordhive.storage.database.connection import connect
from wordhive.storage.files import LISTS, dated_name, make_folder, scratch_folder
from wordhive.storage.list_folder import LAST_RESTORE
from wordhive.storage.store import FILE_NAME
from wordhive.storage.user_data import UserData
from wordhive.words.errors import WordhiveError, cause_of
from wordhive.words.job import UNWATCHED, Job


def restore(data: UserData, source: Path, job: Job = UNWATCHED) -> Path:
    """Returns the backup that it first makes of what was there."""
    try:
        with scratch_folder() as scratch:
            unpack(source, scratch, job)
            earlier = dated_name(make_folder(data.folder), "before-restore", ".zip")
            back_up(data, earlier, job)
            try:
                _replace(data, scratch, job)
            except BaseException:
                with suppress(OSError):
                    earlier.unlink()
                raise
    except WordhiveError as error:
        raise WordhiveError(f"Nothing was restored. {error}") from error
    data.list_folder.settle()
    data.store.keep_copy()
    return earlier


def _replace(data: UserData, unpacked: Path, job: Job) -> None:
    """The store's one commit is what makes the new lists the ones in use."""
    token = os.urandom(8).hex()
    lists = {path.name: path for path in (unpacked / LISTS).iterdir()}
    for listing in data.added_lists.every_listing():
        if listing.is_newer and f"{listing.id}.json" not in lists:
            lists |= {path.name: path for path in data.added_lists.files(listing)}
    try:
        with data.list_folder.staging(token, lists.values()), closing(connect()) as replacement:
            with closing(connect(unpacked / FILE_NAME)) as database:
                database.backup(replacement)
            row = (LAST_RESTORE.name, f'"{token}"')
            replacement.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", row)
            job.step("Restoring")
            data.store.replace_with(replacement)
    except (OSError, sqlite3.Error) as error:
        cause = cause_of(error) if isinstance(error, OSError) else error
        raise WordhiveError(f"{data.folder} cannot be written: {cause}.") from error

"""Unpacks a backup, and refuses it unless all of it is there and sound."""

import re
import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from wordhive.storage.added_lists import AddedLists
from wordhive.storage.backup import MANIFEST, MANIFEST_VERSION, Manifest, sha256_of
from wordhive.storage.database import schema
from wordhive.storage.database.connection import Newer, connect
from wordhive.storage.files import LISTS
from wordhive.storage.list_file import is_whole
from wordhive.storage.store import FILE_NAME
from wordhive.storage.typed_json import from_json
from wordhive.words.errors import WordhiveError, cause_of
from wordhive.words.job import Job

_LIST_ID = re.compile(r"list-[0-9a-f]+")
# It may have been unzipped, and zipped again inside a folder.
_MEMBER = re.compile(
    rf"(?:[^/]+/)?({re.escape(FILE_NAME)}|{MANIFEST}|{LISTS}/{_LIST_ID.pattern}\.(?:json|tsv\.gz))"
)
_LARGEST_MEMBER = 1 << 30
_FIRST_STORE_WITH_MANIFEST = 3
_END_RECORD = b"PK\5\6"


class _Unsound(Exception):
    """Why, as a clause."""


def unpack(source: Path, scratch: Path, job: Job) -> None:
    """Lays it out as a data folder, with the store brought up to date."""
    try:
        with source.open("rb") as file:
            names = _extract(file, scratch, job)
        if FILE_NAME not in names:
            raise WordhiveError(f"{source.name} is not a Wordhive backup.")
        if MANIFEST in names:
            _check_against_manifest(names - {MANIFEST}, scratch)
        if not schema.is_sound(scratch / FILE_NAME):
            raise _Unsound("its saved games cannot be read")
        with closing(connect(scratch / FILE_NAME)) as database:
            if MANIFEST not in names:
                _check_against_store(names, database, scratch, job)
            schema.migrate(database, scratch / LISTS)
    except Newer:
        message = f"{source.name} was made by a newer Wordhive. Update Wordhive first."
        raise WordhiveError(message) from None
    except _Unsound as cause:
        raise WordhiveError(f"{source.name} is damaged: {cause}.") from cause
    except (BadZipFile, zlib.error, EOFError, ValueError, RuntimeError) as error:
        raise WordhiveError(f"{source.name} is not a Wordhive backup, or is damaged.") from error
    except (OSError, sqlite3.Error) as error:
        cause_text = cause_of(error) if isinstance(error, OSError) else error
        raise WordhiveError(f"{source.name} cannot be unpacked: {cause_text}.") from error


def _extract(file: BinaryIO, scratch: Path, job: Job) -> set[str]:
    """The zip's directory has no checksum, so it is held to the zip's other records."""
    names = set()
    (scratch / LISTS).mkdir()
    with ZipFile(file) as archive:
        file.seek(max(0, file.seek(0, 2) - (1 << 17)))
        stated = int.from_bytes(file.read().rpartition(_END_RECORD)[2][6:8], "little")
        if stated != len(archive.infolist()):
            raise _Unsound("some of its files are missing from its directory")
        for member in job.watch(archive.infolist(), "Checking the backup"):
            is_plain = member.compress_type in (ZIP_STORED, ZIP_DEFLATED)
            if not is_plain or member.header_offset < 0 or member.file_size > _LARGEST_MEMBER:
                raise BadZipFile
            # Opening a member compares its name with the one in its own header.
            with archive.open(member) as packed:
                if known := _MEMBER.fullmatch(member.filename):
                    names.add(known[1])
                    with (scratch / known[1]).open("wb") as unpacked:
                        shutil.copyfileobj(packed, unpacked)
    return names


def _check_against_manifest(names: set[str], scratch: Path) -> None:
    manifest = from_json(Manifest, (scratch / MANIFEST).read_bytes())
    if manifest is None:
        raise _Unsound("its manifest cannot be read")
    if manifest.version > MANIFEST_VERSION:
        raise Newer
    for name in sorted(names | manifest.sha256.keys()):
        if name not in names:
            raise _Unsound(f"{name} is missing")
        if sha256_of(scratch / name) != manifest.sha256.get(name):
            raise _Unsound(f"{name} is not as it was saved")


def _check_against_store(
    names: set[str], database: sqlite3.Connection, scratch: Path, job: Job
) -> None:
    """Backups of 0.1.0 have no manifest. Each list that is chosen or begun must be whole."""
    if schema.version_of(database) >= _FIRST_STORE_WITH_MANIFEST:
        raise _Unsound("its manifest is missing")
    chosen = database.execute("SELECT value FROM settings WHERE name LIKE '% dictionaries'")
    lists = AddedLists(lambda: scratch / LISTS)
    listings = {listing.id: listing for listing in lists.every_listing()}
    for list_id in sorted(set(_LIST_ID.findall(" ".join([*names, *(v for (v,) in chosen)])))):
        if (listing := listings.get(list_id)) is None:
            raise _Unsound("one of its dictionaries is missing")
        if listing.is_newer:
            raise Newer
        if not is_whole(lists.words_path(listing), job):
            raise _Unsound(f"the words of “{listing.title}” cannot be read")

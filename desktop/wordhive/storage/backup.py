"""All of a user's data in one zip file: the store, the added lists, and a manifest of them."""

import zipfile
from hashlib import file_digest
from pathlib import Path
from typing import NamedTuple

from wordhive.storage.files import LISTS, replacing, scratch_folder
from wordhive.storage.list_file import is_whole
from wordhive.storage.store import FILE_NAME
from wordhive.storage.typed_json import to_json
from wordhive.storage.user_data import UserData
from wordhive.words.job import UNWATCHED, Job

MANIFEST = "manifest.json"


class Manifest(NamedTuple):
    version: int
    sha256: dict[str, str]
    """Of every other file, by its name in the zip."""


MANIFEST_VERSION = 1


def back_up(data: UserData, target: Path, job: Job = UNWATCHED) -> list[str]:
    """Returns the titles of any lists that were already damaged. They go in as they are."""
    damaged = []
    with (
        scratch_folder() as scratch,
        replacing(target) as file,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive,
    ):
        data.store.copy_to(scratch / FILE_NAME)
        members = {FILE_NAME: scratch / FILE_NAME}
        for listing in data.added_lists.every_listing():
            members |= {f"{LISTS}/{path.name}": path for path in data.added_lists.files(listing)}
            if not (listing.is_newer or is_whole(data.added_lists.words_path(listing), job)):
                damaged.append(listing.title)
        for name, path in job.watch(members.items(), "Backing up"):
            archive.write(path, name, None if name == FILE_NAME else zipfile.ZIP_STORED)
        checksums = {name: sha256_of(path) for name, path in members.items()}
        archive.writestr(MANIFEST, to_json(Manifest(MANIFEST_VERSION, checksums)))
    return damaged


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()

"""Corpora and vectors on disk. A file that is damaged or cannot be written is done without."""

import os
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO

import numpy as np

from wordhive.solver.clues.arrays import Array
from wordhive.storage import clue_model
from wordhive.storage.files import make_folder, replacing, stamp_of, tidy_cache
from wordhive.words.errors import WordhiveError

# The number changes with the model, or with how its vectors are cut down to bits.
VECTOR_FILES = "vectors1-*.npz"
_MOST_CORPORA = {"english": 2, "list": 12}
_MOST_VECTOR_FILES = 24


class ClueCache:
    def __init__(self, folder: Path, shipped: Path | None) -> None:
        self.folder = folder
        self.unsaved = ""
        """Why the last vectors were not kept, if they were not."""
        self._folders = [shipped, folder] if shipped else [folder]

    def model(self) -> Path:
        return clue_model.find_model(*self._folders)

    def stamp(self, files: Sequence[Path]) -> bytes:
        return repr(stamp_of(list(files))).encode()

    def arrays(self, name: str) -> list[Array] | None:
        return _read(self.folder / f"{name}.npz")

    def keep_arrays(self, name: str, arrays: Sequence[Array]) -> None:
        kind = name.partition("-")[0]
        with suppress(WordhiveError):
            _write(self.folder / f"{name}.npz", arrays)
            tidy_cache(self.folder, f"{kind}-*.npz", _MOST_CORPORA[kind])

    def vectors(self) -> Iterator[tuple[Array, Array]]:
        for folder in self._folders:
            yield from _parts(sorted(folder.glob(VECTOR_FILES)))

    def keep_vectors(self, ids: Array, bits: Array) -> None:
        """In a new file, so that two windows never write one. Small files are merged."""
        try:
            self._add_part([(ids, bits)])
            if len(paths := list(self.folder.glob(VECTOR_FILES))) > _MOST_VECTOR_FILES:
                self._add_part(list(_parts(paths)))
                for path in paths:
                    with suppress(OSError):
                        path.unlink()
        except WordhiveError as error:
            self.unsaved = str(error)

    def _add_part(self, parts: list[tuple[Array, Array]]) -> None:
        if parts:
            ids, bits = map(np.concatenate, zip(*parts, strict=True))
            ids, firsts = np.unique(ids, return_index=True)
            _write(
                self.folder / VECTOR_FILES.replace("*", os.urandom(6).hex()), [ids, bits[firsts]]
            )


def _parts(paths: list[Path]) -> Iterator[tuple[Array, Array]]:
    yield from ((arrays[0], arrays[1]) for arrays in map(_read, paths) if arrays)


def _read(path: Path) -> list[Array] | None:
    """The zip's checksums find damage to the arrays, and their count damage to its directory."""
    try:
        with zipfile.ZipFile(path) as archive:
            count = int(archive.comment)
            if count != len(archive.filelist):
                return None
            return [_whole_array(archive.open(f"{number}.npy")) for number in range(count)]
    except Exception:  # Damage comes out of zipfile and numpy as a dozen kinds of error.
        return None


def _whole_array(member: IO[bytes]) -> Array:
    with member:
        array: Array = np.lib.format.read_array(member)
        if member.read(1):  # A checksum is compared only at the end.
            raise ValueError("damaged array")
        return array


def _write(path: Path, arrays: Sequence[Array]) -> None:
    make_folder(path.parent)
    with replacing(path) as file, zipfile.ZipFile(file, "w") as archive:
        archive.comment = str(len(arrays)).encode()
        for number, array in enumerate(arrays):
            with archive.open(f"{number}.npy", "w", force_zip64=True) as member:
                np.lib.format.write_array(member, array)

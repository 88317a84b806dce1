"""Where the user's files are, and how they are written."""

import os
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from wordhive.words.errors import WordhiveError, cause_of

PARTIAL = ".partial"
LISTS = "lists"
"""The folder of added lists, beside the store."""


def user_folders() -> tuple[Path, Path]:
    """The folders for data and for caches."""
    if home := os.environ.get("WORDHIVE_HOME"):
        folder = path_from(home).absolute()
        return folder, folder / "cache"
    if sys.platform == "linux":  # Importing platformdirs would take a fifth of a search's time.
        return _xdg("XDG_DATA_HOME", ".local/share"), _xdg("XDG_CACHE_HOME", ".cache")
    from platformdirs import PlatformDirs

    folders = PlatformDirs("wordhive", appauthor=False)
    return folders.user_data_path, folders.user_cache_path


def _xdg(variable: str, usual: str) -> Path:
    stated = os.environ.get(variable, "").strip()
    return (Path(stated) if os.path.isabs(stated) else path_from("~") / usual) / "wordhive"


def path_from(text: str | os.PathLike[str]) -> Path:
    """With ~ for the user's folder. Windows alone would take ~words.txt for some other user's."""
    path = Path(text)
    return path if os.name == "nt" and path.parts[:1] != ("~",) else Path(os.path.expanduser(path))


@contextmanager
def partial_beside(path: Path) -> Iterator[Path]:
    """A name to write under until the file is whole. Nothing is left there."""
    partial = path.with_name(f".{os.urandom(6).hex()}{PARTIAL}")
    try:
        yield partial
    finally:
        with suppress(OSError):
            partial.unlink()


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Writes a file whole or not at all, whenever the process dies."""
    try:
        with partial_beside(path) as partial:
            with _synced(partial) as file:
                yield file
            partial.replace(path)
    except OSError as error:
        raise WordhiveError(f"{path} cannot be written: {cause_of(error)}.") from error


def write_synced(path: Path, data: bytes) -> None:
    with _synced(path) as file:
        file.write(data)


@contextmanager
def _synced(path: Path) -> Iterator[BinaryIO]:
    with path.open("wb") as file:
        yield file
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def scratch_folder() -> Iterator[Path]:
    from tempfile import TemporaryDirectory

    try:
        scratch = TemporaryDirectory(ignore_cleanup_errors=True)
    except OSError as error:
        raise WordhiveError(f"A temporary folder cannot be made: {cause_of(error)}.") from error
    with scratch as name:
        yield Path(name)


def dated_name(folder: Path, start: str, end: str) -> Path:
    """One that no file has yet."""
    stem = f"{start}-{time.strftime('%Y%m%d-%H%M%S')}"
    paths = (folder / f"{stem}{f'-{number}' * (number > 1)}{end}" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def make_folder(path: Path) -> Path:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise WordhiveError(f"The folder {path} cannot be made: {cause_of(error)}.") from error
    return path


def tidy_cache(folder: Path, pattern: str, most: int) -> None:
    """Removes all but the files last used, and what killed writers left."""
    with suppress(OSError):
        for path in sorted(folder.glob(pattern), key=lambda p: -p.stat().st_atime)[most:]:
            path.unlink()
    sweep_partials(folder)


def sweep_partials(folder: Path) -> None:
    sweep(folder.glob(f".*{PARTIAL}"))


def sweep(paths: Iterable[Path]) -> None:
    """Removes what killed writers left. Recent files may be another window's."""
    with suppress(OSError):
        for path in paths:
            if path.stat().st_mtime < time.time() - 3600:
                path.unlink()


def stamp_of(paths: list[Path]) -> list[int]:
    """Changes when any of the files does. Empty if one is gone."""
    try:
        return [n for stat in map(Path.stat, paths) for n in (stat.st_size, stat.st_mtime_ns)]
    except (OSError, ValueError):
        return []

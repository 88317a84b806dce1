"""Which folder holds the added lists.

A restore stages its lists in a folder named by a token. From the moment that the store bears that
token they are the lists in use, whether or not they get moved to the usual place.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from wordhive.games.setting import Setting
from wordhive.storage.files import LISTS, write_synced
from wordhive.storage.settings import Settings

LAST_RESTORE = Setting("last restore", "")
_STAGED = f"{LISTS}-restored"


class ListFolder:
    def __init__(self, data_folder: Path, settings: Settings) -> None:
        self._usual = data_folder / LISTS
        self._staged = data_folder / _STAGED
        self._settings = settings

    def in_use(self) -> Path:
        if os.path.isdir(self._staged):
            staged = self._staged / self._settings.get(LAST_RESTORE)
            if staged != self._staged and os.path.isdir(staged):
                return staged
        return self._usual

    @contextmanager
    def staging(self, token: str, files: Iterable[Path]) -> Iterator[None]:
        """The files are on disk inside it, and are removed again if it fails."""
        try:
            (self._staged / token).mkdir(parents=True)
            for path in files:
                write_synced(self._staged / token / path.name, path.read_bytes())
            yield
        except BaseException:
            _remove(self._staged / token)
            with suppress(OSError):
                self._staged.rmdir()
            raise

    def settle(self) -> None:
        """Moves a restore's lists to the usual place, and removes those that they replace."""
        with suppress(OSError):
            if (staged := self.in_use()) != self._usual:
                if self._usual.exists():
                    self._usual.rename(self._staged / f"replaced-by-{staged.name}")
                staged.rename(self._usual)
                _remove(self._staged)


def _remove(folder: Path) -> None:
    import shutil  # Slow to import, and only a restore needs it.

    shutil.rmtree(folder, ignore_errors=True)

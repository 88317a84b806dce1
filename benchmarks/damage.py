"""Damages each kind of stored file, and fails each step of a restore and an import.

`./run bench damage [TRIALS]`, for each kind of file. With under 1,000, only some steps are failed.
There must be no traceback and no loss that goes untold, and what is refused must change nothing.
"""

import shutil
import sys
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.harm.bytes import HARMS
from benchmarks.harm.home import add_list, copy_of, make_home, play, start
from benchmarks.harm.writes import Fault, Outcome, run_with
from wordhive.storage.backup import back_up
from wordhive.storage.database.connection import connect
from wordhive.storage.database.schema import TABLES
from wordhive.storage.restoring import restore
from wordhive.storage.store import FILE_NAME
from wordhive.storage.user_data import UserData
from wordhive.words.errors import WordhiveError


def harm(path: Path, seed: str) -> str:
    random = Random(seed)
    do_harm = random.choice(HARMS)
    path.write_bytes(do_harm(path.read_bytes(), random))
    return do_harm.__name__.replace("_", " ")


def stored_files(home: Path, pattern: str, trials: int, may_lose: bool = True) -> Iterator[str]:
    with copy_of(home) as folder:
        whole, _ = start(folder)
        shutil.rmtree(home / "cache")
        shutil.copytree(folder / "cache", home / "cache")
    for trial in range(trials):
        with copy_of(home) as folder:
            seed = f"{pattern} {trial}"
            how = harm(Random(seed).choice(sorted(folder.glob(pattern))), seed)
            held, told = start(folder)
            if held != whole:
                assert may_lose, seed
                assert told, f"{seed}: an untold loss"
                assert "Nothing was lost" not in told[-1], f"{seed}: a loss that is denied"
            with UserData(told.append, folder) as data:
                play(data, Random(seed), pattern == FILE_NAME)
            if pattern == FILE_NAME and "newer Wordhive" not in "".join(told):
                later, told_later = start(folder)
                assert len(later["moves"]) == len(held["moves"]) + 20, f"{seed}: not saving"
                assert not told_later, f"{seed}: not mended"
        yield f"{how}, {'all kept' if held == whole else 'a loss that was told'}"


def restore_in(folder: Path, backup: Path) -> None:
    with UserData(lambda _: None, folder) as data:
        restore(data, backup)


def import_in(folder: Path) -> None:
    with UserData(lambda _: None, folder) as data:
        add_list(data, "New", choose=False)


def backups(home: Path, backup: Path, trials: int) -> Iterator[str]:
    with copy_of(home) as folder:
        before = start(folder)
        restore_in(folder, backup)
        after = start(folder)
    for trial in range(trials):
        with copy_of(home) as folder:
            how = harm(bad := Path(shutil.copy(backup, home.parent / "bad.zip")), f"{trial}")
            files = sorted(folder.iterdir())
            try:
                restore_in(folder, bad)
                assert start(folder) == after, f"{backup.name} {trial}: restored in part"
                yield f"{how}, restored whole"
            except WordhiveError:
                assert sorted(folder.iterdir()) == files, f"{backup.name} {trial}: left files"
                assert start(folder) == before, f"{backup.name} {trial}: refused, but changed"
                yield f"{how}, refused"


def failing_steps(home: Path, work: Callable[[Path], None], stride: int) -> Iterator[str]:
    with copy_of(home) as folder:
        before = start(folder)
        work(folder)
        after = start(folder)
    allowed = {Outcome.DONE: [after], Outcome.REFUSED: [before], Outcome.DIED: [before, after]}
    for fault in Fault:
        for step in count(0, stride):
            with copy_of(home) as folder:
                if (outcome := run_with(fault, step, partial(work, folder))) is Outcome.UNHARMED:
                    break
                assert start(folder) in allowed.get(outcome, []), (fault, step, outcome)
                yield f"{fault.value}, {outcome.name.lower()}"


def as_first_release(home: Path, target: Path) -> Path:
    """A backup as 0.1.0 made them: an older store, and no manifest."""
    with copy_of(home) as folder, zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
        with closing(connect(folder / FILE_NAME)) as database:
            drops = "".join(f"DROP INDEX twin_of_{table};" for table in TABLES)
            database.executescript(f"{drops} PRAGMA user_version = 2; VACUUM")
        archive.write(folder / FILE_NAME, FILE_NAME)
        for path in sorted(folder.glob("lists/*")):
            archive.write(path, f"lists/{path.name}", zipfile.ZIP_STORED)
    return target


def main(trials: int) -> None:
    with TemporaryDirectory() as name:
        scratch = Path(name)
        home = make_home(scratch / "home", 60, "One", "Two")
        small = make_home(scratch / "small", 2, "Three")
        other = make_home(scratch / "other", 4, "Four", "Five")
        shutil.rmtree(shutil.copytree(small, scratch / "uncopied") / "copies")
        with UserData(print, other) as data:
            back_up(data, backup := scratch / "new.zip")
        stride = 1 if trials >= 1000 else 1 + 300 // trials
        for title, results in {
            "A store": stored_files(home, FILE_NAME, trials),
            "A store with no copy": stored_files(scratch / "uncopied", FILE_NAME, trials),
            "A list": stored_files(small, "lists/*", trials),
            "A cache": stored_files(home, "cache/*", trials // 2, may_lose=False),
            "A backup": backups(small, backup, trials),
            "An old backup": backups(small, as_first_release(other, scratch / "old.zip"), trials),
            "A restore": failing_steps(small, partial(restore_in, backup=backup), stride),
            "An import": failing_steps(small, import_in, 1 + stride // 8),
        }.items():
            counts = Counter(results)
            print(f"{title}: {counts.total():,} trials", flush=True)
            for result, times in sorted(counts.items()):
                print(f"  {times:6,}  {result}", flush=True)
    print("No traceback, and no untold loss")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2000)

"""Gets clue search ready: fetches its model, then makes the vectors of every dictionary.

It takes some minutes. Stop it with Ctrl+C at any time; the next run goes on from there.
"""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path
from typing import Any

from tqdm import tqdm

from wordhive.cli.console import tell
from wordhive.solver.clues.finder import ClueFinder
from wordhive.storage import clue_model
from wordhive.storage.clue_cache import ClueCache
from wordhive.storage.clues import all_threads
from wordhive.storage.files import path_from
from wordhive.storage.user_data import UserData
from wordhive.words.bundled import NAMES
from wordhive.words.errors import WordhiveError
from wordhive.words.job import Job


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--model", metavar="FOLDER", help="take the model from there, without the network")
    add("--model-only", action="store_true", help="leave the vectors for the window to make")
    add("-d", "--dictionary", action="append", help="only this one's vectors; may be repeated")
    add("--into", type=Path, metavar="FOLDER", help="for installers: the bundled lists, put there")


def run(options: Namespace) -> int:
    with UserData(tell) as data, closing(_Bar()) as bar:
        shipped = None if options.into else clue_model.shipped_folder()
        cache = ClueCache(options.into or data.clues.folder, shipped)
        _get_model(cache, options.model, Job(bar.show))
        if options.model_only:
            return 0
        titles = data.added_lists.titles()
        opening = data.opener.open if options.dictionary else data.opener.open_ids
        with closing(ClueFinder(cache, 0, all_threads())) as finder:
            for name in options.dictionary or (NAMES if options.into else titles):
                bar.subject = titles.get(name, name)
                job = Job(bar.show)
                finder.learn(opening([name], job), job)
                if cache.unsaved:
                    raise WordhiveError(cache.unsaved)
    tell("Clue search is ready.")
    return 0


def _get_model(cache: ClueCache, source: str | None, job: Job) -> None:
    if source is not None:
        clue_model.copy_model(path_from(source), cache.folder)
    try:
        cache.model()
    except WordhiveError:
        clue_model.fetch_model(cache.folder, job)


class _Bar:
    """A progress bar for each stage of the work that is long enough to need one."""

    def __init__(self) -> None:
        self.subject = ""
        self._title = ""
        self._bar: tqdm[Any] | None = None

    def show(self, doing: str, fraction: float | None) -> None:
        title = f"{self.subject}: {doing.lower()}" if self.subject else doing
        if not self._bar or title != self._title:
            self.close()
            self._title = title
            self._bar = tqdm(
                desc=title,
                total=1,
                bar_format="{l_bar}{bar}| {remaining} left",
                leave=False,
                delay=0.5,
                miniters=0,
                mininterval=0.1 if sys.stderr.isatty() else 10,
            )
        self._bar.update(min(1, fraction or 0) - self._bar.n)

    def close(self) -> None:
        if self._bar:
            self._bar.close()

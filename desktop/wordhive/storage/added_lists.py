"""The lists that the user has added.

Each is two files, so that damage to the store cannot lose one. The description is written
last and removed first: words without a description are an import that never finished.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from wordhive.storage.files import make_folder, replacing, stamp_of, sweep, sweep_partials
from wordhive.storage.listing import Listing, read_listing
from wordhive.words.bundled import NAMES, RESERVED_NAMES
from wordhive.words.errors import WordhiveError, cause_of
from wordhive.words.job import Job
from wordhive.words.word_list import WordList

if TYPE_CHECKING:
    from wordhive.words.reading import ReadOptions

LONGEST_TITLE = 60


class AddedLists:
    def __init__(self, find_folder: Callable[[], Path]) -> None:
        self._find_folder = find_folder

    @property
    def folder(self) -> Path:
        return self._find_folder()

    def every_listing(self) -> list[Listing]:
        """Newer ones too."""
        listings = filter(None, map(read_listing, self.folder.glob("list-*.json")))
        return sorted(listings, key=lambda listing: listing.title.casefold())

    def listings(self) -> list[Listing]:
        return [listing for listing in self.every_listing() if not listing.is_newer]

    def troubles(self) -> list[str]:
        """What the user should hear about any of them."""
        return [trouble for listing in self.every_listing() if (trouble := listing.trouble)]

    def titles(self) -> dict[str, str]:
        """Every dictionary that can be chosen, bundled ones first, by id."""
        added = {listing.id: listing.title for listing in self.listings()}
        taken = {title.casefold() for title in added.values()}
        return {name: name.title() + " (bundled)" * (name in taken) for name in NAMES} | added

    def find(self, id_or_title: str) -> Listing | None:
        wanted = id_or_title.casefold()
        return next((x for x in self.every_listing() if wanted in (x.id, x.title.casefold())), None)

    def files(self, listing: Listing) -> list[Path]:
        return sorted(self.folder.glob(f"{listing.id}.*"))

    def words_path(self, listing: Listing) -> Path:
        return self.folder / f"{listing.id}.tsv.gz"

    def free_title(self, source: Path) -> str:
        stem = source.name.removesuffix(".gz").rsplit(".", 1)[0].encode(errors="replace").decode()
        title = stem = " ".join(stem.split())[: LONGEST_TITLE - 4] or "Word list"
        number = 1
        while title.casefold() in RESERVED_NAMES or self.find(title):
            number += 1
            title = f"{stem} {number}"
        return title

    def add(
        self,
        words: WordList,
        title: str,
        source: Path,
        options: "ReadOptions",
        job: Job,
        before_listing: Callable[[Listing], object] = id,
    ) -> Listing:
        """`before_listing` runs once the words are saved. If it fails, nothing is added."""
        title = self.checked_title(title)
        listing = Listing(
            f"list-{os.urandom(6).hex()}",
            title,
            0,
            str(source.absolute()),
            [],
            *options[:3],
            word_end=options.word_end,
        )
        self._sweep()
        try:
            listing = self._save_words(listing, words, job)
            before_listing(listing)
            self._describe(listing)
        except BaseException:
            with suppress(OSError):
                self.words_path(listing).unlink()
            raise
        return listing

    def refresh(self, listing: Listing, job: Job, language: str = "") -> Listing:
        from wordhive.words.reading import ReadOptions, read_word_list

        listing.refuse_if_newer()
        options = ReadOptions(
            listing.format,
            listing.encoding,
            listing.word_column,
            listing.word_end,
            language or None,
        )
        listing = self._save_words(
            listing, read_word_list(Path(listing.source), options, job)[0], job
        )
        self._describe(listing)
        return listing

    def source_changed(self, listing: Listing) -> bool:
        """A source that has gone has not changed: the copy is all there is."""
        return _source_stamp(listing) not in ([], listing.source_stamp)

    def rename(self, listing: Listing, title: str) -> None:
        listing.refuse_if_newer()
        self._describe(listing._replace(title=self.checked_title(title, listing)))

    def remove(self, listing: Listing) -> None:
        listing.refuse_if_newer()
        try:
            (self.folder / f"{listing.id}.json").unlink(missing_ok=True)
            self.words_path(listing).unlink(missing_ok=True)
        except OSError as error:
            raise WordhiveError(
                f"“{listing.title}” cannot be removed: {cause_of(error)}."
            ) from error

    def checked_title(self, title: str, renamed: Listing | None = None) -> str:
        title = " ".join(title.split())
        if not (0 < len(title) <= LONGEST_TITLE and title.isprintable()):
            raise WordhiveError(f"A name needs 1 to {LONGEST_TITLE} printable characters.")
        holder = self.find(title)
        if title.casefold() in RESERVED_NAMES or (holder and holder.id != (renamed and renamed.id)):
            raise WordhiveError(f"There is already a dictionary called “{title}”.")
        return title

    def _save_words(self, listing: Listing, words: WordList, job: Job) -> Listing:
        from wordhive.storage.list_file import write_list

        make_folder(self.folder)
        listing = listing._replace(
            entries=len(words.spellings), source_stamp=_source_stamp(listing)
        )
        write_list(self.words_path(listing), words, job)
        return listing

    def _describe(self, listing: Listing) -> None:
        with replacing(self.folder / f"{listing.id}.json") as file:
            file.write(listing.as_saved())

    def _sweep(self) -> None:
        sweep_partials(folder := self.folder)
        described = {path.stem for path in folder.glob("*.json")}
        sweep(p for p in folder.glob("*.tsv.gz") if p.name.partition(".")[0] not in described)


def _source_stamp(listing: Listing) -> list[int]:
    from wordhive.words.reading import source_files

    return stamp_of(source_files(Path(listing.source))) if listing.source else []

"""Everything that Wordhive keeps for a user."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wordhive.games.setting import Setting
from wordhive.storage.added_lists import AddedLists
from wordhive.storage.clues import Clues
from wordhive.storage.files import user_folders
from wordhive.storage.list_folder import ListFolder
from wordhive.storage.listing import Listing
from wordhive.storage.opener import Opener
from wordhive.storage.personal import PersonalWords
from wordhive.storage.settings import DICTIONARY_CHOICES, FIRST_LIST_WINS, SHOW_OFFENSIVE, Settings
from wordhive.storage.store import Store
from wordhive.words.bundled import NAMES
from wordhive.words.dictionary import Dictionary, Personal, Traits
from wordhive.words.job import Job
from wordhive.words.word_list import WordList

if TYPE_CHECKING:
    from wordhive.games.rules import G, P, R, Rules
    from wordhive.storage.progress import Progress
    from wordhive.words.reading import ReadOptions


class UserData(AbstractContextManager["UserData"]):
    """Touches the disk only when asked. `notify` hears of trouble with the store."""

    def __init__(
        self,
        notify: Callable[[str], None],
        home: Path | None = None,
        cache: Path | None = None,
        *,
        in_window: bool = False,
        for_one_search: bool = False,
    ) -> None:
        self.folder, self.cache = (home, cache or home / "cache") if home else user_folders()
        self.store = Store(self.folder, notify)
        self.settings = Settings(self.store)
        self.list_folder = ListFolder(self.folder, self.settings)
        self.added_lists = AddedLists(self.list_folder.in_use)
        self.personal = PersonalWords(self.store)
        self.opener = Opener(
            self.cache, self.settings, self.added_lists, self.personal, for_one_search
        )
        self.clues = Clues(self.cache / "clues", in_window)
        self._progress: dict[str, Progress[Any, Any, Any]] = {}

    def __exit__(self, *exception: object) -> None:
        self.store.close()

    def chosen(self, choice: Setting[list[str]]) -> list[str]:
        """A tab's dictionaries, less any that have gone."""
        names = self.settings.get(choice)
        usable = NAMES if NAMES.keys() >= set(names) else self.added_lists.titles()
        return [name for name in names if name in usable] or choice.default

    def dictionary(self, choice: Setting[list[str]], job: Job) -> Dictionary:
        """For workers: it may have to be read and indexed."""
        return self.opener.open_ids(self.chosen(choice), job)

    def title_of(self, list_id: str) -> str:
        return self.added_lists.titles().get(list_id, "")

    def saves(self, game_id: str, rules: "Rules[P, G, R]") -> "Progress[P, G, R]":
        from wordhive.storage.progress import Progress  # No command needs it.

        return self._progress.setdefault(game_id, Progress(self.store, game_id, rules, self.cache))

    def choose(self, choice: Setting[list[str]], first: str) -> None:
        """Changes a tab's main dictionary. Those stacked on it stay."""
        self.settings.set(choice, [first, *(n for n in self.chosen(choice)[1:] if n != first)])

    def fingerprint(self) -> object:
        """Changes whenever any tab's dictionary would open differently."""
        chosen = [self.chosen(choice) for choice in DICTIONARY_CHOICES]
        traits = [self.opener.traits(name) for names in chosen for name in names]
        words = [self.personal.words(personal) for personal in Personal]
        switches = [self.settings.get(switch) for switch in (SHOW_OFFENSIVE, FIRST_LIST_WINS)]
        return chosen, traits, words, self.personal.scores(), self.added_lists.listings(), switches

    def add_list(
        self,
        words: WordList,
        title: str,
        source: Path,
        options: "ReadOptions",
        job: Job,
        traits: Traits = Traits(),  # noqa: B008
    ) -> Listing:
        begun: list[Listing] = []

        def index(listing: Listing) -> None:
            begun.append(listing)
            self.opener.prepare(listing, words, traits._replace(language=words.language), job)

        try:
            return self.added_lists.add(words, title, source, options, job, index)
        except BaseException:
            for listing in begun:
                self.opener.forget_traits(listing.id)
            raise

    def refresh_list(self, listing: Listing, job: Job) -> Listing:
        return self.added_lists.refresh(listing, job, self.opener.traits(listing.id).language)

    def remove_list(self, listing: Listing) -> None:
        self.added_lists.remove(listing)
        self.opener.forget_traits(listing.id)
        for choice in DICTIONARY_CHOICES:
            others = [name for name in self.settings.get(choice) if name != listing.id]
            self.settings.set(choice, others or choice.default)

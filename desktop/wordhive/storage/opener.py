"""Opens dictionaries by name or path, with the user's settings and words applied."""

import os
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

from wordhive.games.setting import Setting
from wordhive.storage.added_lists import AddedLists
from wordhive.storage.files import path_from, stamp_of
from wordhive.storage.index_cache import cached_index
from wordhive.storage.listing import Listing
from wordhive.storage.personal import PersonalWords
from wordhive.storage.settings import FIRST_LIST_WINS, SHOW_OFFENSIVE, Settings
from wordhive.storage.typed_json import from_json, to_json
from wordhive.words.bundled import NAMES, RESERVED_NAMES, Bundled, bundled_list, data_path
from wordhive.words.dictionary import Dictionary, Personal, Traits
from wordhive.words.errors import WordhiveError
from wordhive.words.index import Index
from wordhive.words.job import UNWATCHED, Job
from wordhive.words.languages import LANGUAGES
from wordhive.words.letters import Rule
from wordhive.words.word_list import WordList

# Room for every bundled list at once. The one last opened is kept whatever its size.
_ENTRIES_KEPT_IN_MEMORY = 1_200_000
_SMALLEST_CACHED_FILE = 1 << 16


class Wishes(NamedTuple):
    """What a command or a program may say about the lists that it opens."""

    language: str | None = None
    word_end: str | None = None
    first_list_wins: bool = False


_NO_WISHES = Wishes()


class _How(NamedTuple):
    """All that an index depends on, besides its files."""

    distinct: str = ""
    languages: tuple[str, ...] = ("",)
    show_offensive: bool = False
    first_list_wins: bool = False
    word_end: str = ""


class _Openable(NamedTuple):
    id: str
    title: str
    files: list[Path]
    read: Callable[[Job], tuple[WordList, str]]
    """Gives the words, and a note on skipped lines."""
    bundled: bool = False


class Opener:
    def __init__(
        self,
        cache: Path,
        settings: Settings,
        added_lists: AddedLists,
        personal: PersonalWords,
        on_demand: bool = False,
    ) -> None:
        self._on_demand = on_demand
        self._cache = cache
        self._settings = settings
        self._added_lists = added_lists
        self._personal = personal
        self._loaded: dict[str, tuple[list[Any], tuple[Index, str]]] = {}
        self._building: dict[str, Lock] = {}

    def open(
        self,
        names: Sequence[str | os.PathLike[str]],
        job: Job = UNWATCHED,
        tell: Callable[[str], None] | None = None,
        wishes: Wishes = _NO_WISHES,
    ) -> Dictionary:
        """One dictionary, or a stack of several. `tell` hears how files were read."""
        return self._open((self.source(name, wishes) for name in names), job, tell, wishes)

    def open_ids(self, ids: Sequence[str], job: Job = UNWATCHED) -> Dictionary:
        """By id, so that no title or file can stand in for a bundled list."""
        return self._open((_bundled_source(i) if i in NAMES else self.source(i) for i in ids), job)

    def _open(
        self,
        given: Iterable[_Openable],
        job: Job,
        tell: Callable[[str], None] | None = None,
        wishes: Wishes = _NO_WISHES,
    ) -> Dictionary:
        sources = list({source.id: source for source in given}.values())
        each = [self.traits(source.id) for source in sources]
        traits = Traits(
            "".join(sorted({letter for one in each for letter in one.distinct})),
            "".join(one.vowels for one in each),
            any(one.keep_capitalised for one in each),
        )
        show_offensive, is_stack = self._settings.get(SHOW_OFFENSIVE), len(sources) > 1
        stated = zip(sources, each, strict=True)
        how = _How(
            traits.distinct,
            tuple("" if s.bundled else wishes.language or one.language for s, one in stated),
            show_offensive and is_stack,
            is_stack and (wishes.first_list_wins or self._settings.get(FIRST_LIST_WINS)),
            wishes.word_end or "",
        )
        index, note = self._index(sources, how, job)
        if note and tell:
            tell(note)
        return Dictionary(
            index,
            [source.title for source in sources],
            ids=[source.id for source in sources],
            bundled=all(source.bundled for source in sources),
            traits=traits,
            show_offensive=show_offensive,
            my_words=self._personal.words(Personal.MINE),
            hidden=self._personal.words(Personal.HIDDEN),
            my_scores=self._personal.scores(),
        )

    def as_shipped(self, name: Bundled, job: Job = UNWATCHED) -> Dictionary:
        """A bundled list that is the same for everyone, as daily and crafted puzzles need."""
        source = _bundled_source(name)
        index, _ = self._index([source], _How(), job)
        return Dictionary(index, [source.title], ids=[name], bundled=True)

    def prepare(self, listing: Listing, words: WordList, traits: Traits, job: Job) -> None:
        """Indexes a list that has just been added, while its words are at hand."""
        self.set_traits(listing.id, traits)
        source = self._added_source(listing)._replace(read=lambda _: (words, ""))
        self._index([source], _How("".join(sorted(traits.distinct)), (traits.language,)), job)

    def source(self, name: str | os.PathLike[str], wishes: Wishes = _NO_WISHES) -> _Openable:
        """A bare name means a bundled or added list; anything else is tried as a file first."""
        if isinstance(name, str):
            if not name.strip():
                raise WordhiveError(f"The dictionary's name is empty. {self._choices()}")
            plain = name.lower() if os.path.lexists(name) else name.lower().removesuffix(".txt")
            if plain in RESERVED_NAMES:
                return _bundled_source(plain)
            if listing := self._added_lists.find(name):
                return self._added_source(listing)
            if plain in NAMES and not os.path.isfile(name):
                return _bundled_source(plain)
            if not os.path.lexists(name) and not any(mark in name for mark in "./\\"):
                raise WordhiveError(f"There is no dictionary or file “{name}”. {self._choices()}")
        return _file_source(path_from(name), wishes)

    def traits(self, source_id: str) -> Traits:
        return from_json(Traits, self._settings.get(_traits_setting(source_id))) or Traits()

    def set_traits(self, source_id: str, traits: Traits) -> None:
        self._settings.set(_traits_setting(source_id), to_json(traits))

    def forget_traits(self, source_id: str) -> None:
        self._settings.forget(_traits_setting(source_id))

    def _choices(self) -> str:
        titles = [*NAMES, *(listing.title for listing in self._added_lists.listings())]
        return f"Give a file's path, or one of: {', '.join(titles)}."

    def _added_source(self, listing: Listing) -> _Openable:
        listing.refuse_if_newer()
        path = self._added_lists.words_path(listing)

        def read(job: Job) -> tuple[WordList, str]:
            from wordhive.storage.list_file import read_list

            return read_list(path, listing.title, job), ""

        return _Openable(listing.id, listing.title, [path], read)

    def _index(self, sources: list[_Openable], how: _How, job: Job) -> tuple[Index, str]:
        build = partial(_build, sources, how, job)
        files = [path for source in sources for path in source.files]
        if not all(source.files for source in sources) or not stamp_of(files):
            return build()
        name = "\n".join([*map(str, files), repr(tuple(how))])
        stamp: list[Any] = stamp_of([*files, data_path("dictionaries/curation/offensive.txt")])
        # Two tabs that want one list wait for a single build.
        building = self._building.setdefault(name, Lock())
        while not building.acquire(timeout=0.02):
            job.step("Opening")
        try:
            earlier_stamp, loaded = self._loaded.get(name, (None, None))
            if loaded is None or earlier_stamp != stamp:
                loaded = cached_index(self._cache, name, stamp, build, job, self._on_demand)
            kept, room = {name: (stamp, loaded)}, _ENTRIES_KEPT_IN_MEMORY - loaded[0].size
            for other, (its_stamp, its) in self._loaded.items():  # The latest first.
                if other != name and its[0].size <= room:
                    kept[other], room = (its_stamp, its), room - its[0].size
            self._loaded = kept
            return loaded
        finally:
            building.release()


def _build(sources: list[_Openable], how: _How, job: Job) -> tuple[Index, str]:
    lists, notes = zip(*(source.read(job) for source in sources), strict=True)
    codes = tuple(code or words.language for code, words in zip(how.languages, lists, strict=True))
    rules = "".join(LANGUAGES[code].distinct for code in codes if code in LANGUAGES)
    if not all(code in LANGUAGES and Rule.DOTTED_I in LANGUAGES[code].distinct for code in codes):
        rules = rules.replace(Rule.DOTTED_I, "")  # Or an English WITH would be Turkish wıth.
    distinct = "".join(sorted(set(how.distinct + rules)))
    if len(sources) == 1:
        index = Index.build(lists[0], distinct, job)
    else:
        from wordhive.words.stacking import Layer, stacked_index

        layers = [
            Layer(words, source.bundled, source.bundled and not how.show_offensive)
            for words, source in zip(lists, sources, strict=True)
        ]
        index = stacked_index(layers, distinct, how.first_list_wins, job)
    return index._replace(languages=codes), " ".join(filter(None, notes))


def _traits_setting(source_id: str) -> Setting[str]:
    return Setting(f"traits of {source_id}".encode(errors="replace").decode(), "")


def _bundled_source(name: str) -> _Openable:
    path = data_path(f"dictionaries/{name}.txt")
    return _Openable(name, name.title(), [path], lambda job: (bundled_list(name, job), ""), True)


def _file_source(path: Path, wishes: Wishes) -> _Openable:
    from wordhive.words.reading import REMEDY, ReadOptions, read_word_list, source_files

    def read(job: Job) -> tuple[WordList, str]:
        options = ReadOptions(word_end=wishes.word_end, language=wishes.language)
        words, report = read_word_list(path, options, job)
        return words, (said := report.describe(REMEDY)) and f"{path.name}: {said}"

    worth_caching = os.path.isfile(path) and path.stat().st_size >= _SMALLEST_CACHED_FILE
    files = source_files(path.absolute()) if worth_caching else []
    return _Openable(str(path.absolute()), path.name, files, read)

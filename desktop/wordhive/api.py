"""What `wordhive.open_dictionary` returns. docs/command-line.md is its manual."""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from os import PathLike
from types import NoneType
from typing import Any, NamedTuple, SupportsFloat, get_args, get_origin

from wordhive.games.bee.board import read_letters, solve
from wordhive.solver.query import Mode, Query, read_sort
from wordhive.solver.results import WORDPLAY, Results
from wordhive.solver.search import search
from wordhive.storage.opener import Wishes
from wordhive.storage.user_data import UserData
from wordhive.words.bundled import Bundled
from wordhive.words.errors import WordhiveError
from wordhive.words.languages import language_code
from wordhive.words.prose import listed

_log = logging.getLogger("wordhive")
# For each declared type, what passes for it and its name. Any number passes; None is false.
_KINDS: dict[object, tuple[Any, str]] = {
    str: (str, "text"),
    int: (SupportsFloat, "a whole number"),
    float: (SupportsFloat, "a number"),
    bool: (SupportsFloat | None, "True or False"),
    PathLike: (PathLike, "a path"),
    NoneType: (NoneType, "None"),
}


class BeeAnswers(NamedTuple):
    words: list[str]
    pangrams: list[str]
    bonus: list[str]


class _Tuples(Sequence[tuple[str, ...]]):
    def __init__(self, results: Results) -> None:
        self._results = results

    def __len__(self) -> int:
        return len(self._results)

    def __bool__(self) -> bool:
        return bool(self._results[:1])

    def __getitem__(self, rows: Any) -> Any:
        found = self._results[rows]
        return list(map(_words_of, found)) if isinstance(rows, slice) else _words_of(found)

    def __iter__(self) -> Iterator[tuple[str, ...]]:
        return map(_words_of, self._results)

    def __repr__(self) -> str:
        first = self[:6]
        return f"<rows: {', '.join(map(repr, first[:5]))}{', …' * (len(first) > 5)}>"


def _words_of(text: str) -> tuple[str, ...]:
    return tuple(text.split(WORDPLAY.parting))


class OpenDictionary:
    def __init__(self, name_or_path: str | PathLike[str], language: str | None = None) -> None:
        _check_types(OpenDictionary.__init__, locals())
        with UserData(_log.warning) as data:
            self._dictionary = data.opener.open(
                [name_or_path], tell=_log.info, wishes=Wishes(language and language_code(language))
            )
            self._opener, self._clues = data.opener, data.clues

    def match(
        self,
        template: str = "",
        excluded: str = "",
        *,
        crossword: bool = False,
        hangman: bool = False,
        anagram: str = "",
        rack: str = "",
        containing: str = "",
        words: int = 1,
        length: int | str | None = None,
        meaning: str = "",
        min_score: float | None = None,
        names: bool = True,
        phrases: bool = True,
        sort: str = "rank",
    ) -> Sequence[str]:
        """The matching words, commonest or best first. Strings are made only as they are read."""
        _check_types(OpenDictionary.match, locals())
        query = Query(
            template=template,
            excluded=excluded,
            crossword=crossword,
            hangman=bool(hangman),
            anagram=anagram,
            rack=rack,
            containing=containing,
            words=words,
            length="" if length is None else str(length),
            meaning=meaning,
            min_score=None if min_score is None else float(min_score),
            names=names,
            phrases=phrases,
            sort=read_sort(sort),
        )
        found = search(self._dictionary, query, finder=self._clues)
        if found.fits and found.fits.advice:
            _log.info(found.fits.advice)
        return found.results

    def wordplay(
        self, equation: str, *, min_score: float | None = None
    ) -> Sequence[tuple[str, ...]]:
        """A tuple of words for each row, familiar ones first. Rows are found as they are read."""
        _check_types(OpenDictionary.wordplay, locals())
        floor = None if min_score is None else float(min_score)
        query = Query(mode=Mode.WORDPLAY, equation=equation, min_score=floor)
        return _Tuples(search(self._dictionary, query).results)

    def bee(self, letters: str) -> BeeAnswers:
        """The answers to a Spelling Bee of seven letters, the centre first."""
        _check_types(OpenDictionary.bee, locals())
        dictionary = self._dictionary
        letters = read_letters(letters, dictionary.distinct)
        extended = self._opener.as_shipped(Bundled.EXTENDED) if dictionary.bundled else None
        board = solve(letters, dictionary, extended)
        return BeeAnswers(board.words, board.pangrams, board.bonus)

    def __repr__(self) -> str:
        return f"<dictionary {self._dictionary.title}: {self._dictionary.index.size:,} entries>"


def _check_types(function: Callable[..., Any], given: Mapping[str, object]) -> None:
    for name, declared in function.__annotations__.items():
        if name in given:
            kinds = [_KINDS[get_origin(one) or one] for one in get_args(declared) or [declared]]
            if not isinstance(given[name], tuple(passing for passing, _ in kinds)):
                wanted = listed((title for _, title in kinds), "or")
                raise WordhiveError(f"{name} must be {wanted}, not {type(given[name]).__name__}.")

"""Gathering batches into tidy spellings with keys, and counting what is left out."""

import re
import unicodedata
from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import compress
from operator import itemgetter
from typing import Any, NamedTuple

from wordhive.words.job import Job
from wordhive.words.letters import MAX_LETTERS, fold_all, with_dots_kept
from wordhive.words.reading.batches import Batch
from wordhive.words.reading.detecting.sampling import share
from wordhive.words.reading.limits import check_count
from wordhive.words.reading.ranking.variants import without_variant_numbers

_MAX_SPELLING = 4 * MAX_LETTERS
_MAX_MEANING = 2000
_TOO_LONG = f"over {MAX_LETTERS} letters"
_QUOTES = ('""', "''", "“”", "‘’", "«»", "„“")
_UNREADABLE = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufffd]")
_INVISIBLE = (
    "\xad\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069\ufeff"
)
_LIGATURES = "\ufb00\ufb01\ufb02\ufb03\ufb04\ufb05\ufb06Ĳĳ"
_REPLACEMENTS = dict.fromkeys(_INVISIBLE, "") | {
    ligature: unicodedata.normalize("NFKC", ligature) for ligature in _LIGATURES
}
_ALREADY_TIDY = re.compile(r"\w+(?:[-' ’]\w+)*")


class Chunk(NamedTuple):
    """Columns of one length, or empty. Tuples of strings, which the collector soon ignores."""

    keys: Sequence[str]
    spellings: Sequence[str]
    numbers: Sequence[float]
    meanings: Sequence[str]

    def at(self, places: Sequence[int]) -> "Chunk":
        keys = picked(self.keys, places)
        spellings = keys if self.spellings is self.keys else picked(self.spellings, places)
        return Chunk(keys, spellings, picked(self.numbers, places), picked(self.meanings, places))


def picked(column: Sequence[Any], places: Sequence[int]) -> Sequence[Any]:
    if not (column and places):
        return column[:0]
    values = itemgetter(*places)(column) if len(places) > 1 else (column[places[0]],)
    # Numbers stay packed: a float object for each would take four times the room.
    return array("d", values) if isinstance(column, array) else values


def gather(batches: Iterable[Batch], skipped: Counter[str], job: Job) -> list[Chunk]:
    tidier, chunks, offered = _Tidier(skipped), [], 0
    for batch in batches:
        job.step()
        offered += len(batch.words) - batch.words.count("")
        check_count(offered)
        if batch.words and (chunk := tidier.chunk(batch)).keys:
            chunks.append(chunk)
    return chunks


def sample_of(chunks: list[Chunk]) -> list[str]:
    step = 1 + sum(len(chunk.keys) for chunk in chunks) // 4000
    return [word for chunk in chunks for word in chunk.spellings[::step]]


def lower_if_all_capitals(chunks: list[Chunk], distinct: str, job: Job) -> None:
    sample = sample_of(chunks)
    cased = [word.replace("ß", "") for word in sample if word.lower() != word.upper()]
    if share(str.isupper, cased) < 0.9:
        return
    for place, chunk in enumerate(chunks):
        job.step()
        text = with_dots_kept("\n".join(chunk.spellings), distinct)
        text = _composed(text.replace("İ", "i").lower())
        spellings = chunk.keys if text == "\n".join(chunk.keys) else tuple(text.split("\n"))
        chunks[place] = chunk._replace(spellings=spellings)


class _Tidier:
    def __init__(self, skipped: Counter[str]) -> None:
        self._skipped = skipped

    def chunk(self, batch: Batch) -> Chunk:
        spellings = tuple(without_variant_numbers(self._tidy_all(batch.words)))
        keys = tuple(fold_all(spellings))
        numbers, meanings = batch.numbers or (), batch.meanings or ()
        if not all(keys) or max(map(len, keys)) > MAX_LETTERS or not "".join(keys).isalnum():
            kept = list(map(self._is_usable, spellings, keys))
            spellings, keys = tuple(compress(spellings, kept)), tuple(compress(keys, kept))
            numbers, meanings = list(compress(numbers, kept)), list(compress(meanings, kept))
        return Chunk(
            # Most spellings are their own key, and one string can serve as both.
            spellings if keys == spellings else keys,
            spellings,
            array("d", numbers),
            tuple(meaning and _tidy_meaning(meaning) for meaning in meanings),
        )

    def _tidy_all(self, words: Sequence[str]) -> Sequence[str]:
        if max(map(len, words)) > _MAX_SPELLING:
            words = list(map(self._unless_endless, words))
        if not (joined := "".join(words)).isascii():
            for character in filter(joined.__contains__, _REPLACEMENTS):
                words = [word.replace(character, _REPLACEMENTS[character]) for word in words]
            if not unicodedata.is_normalized("NFC", "\n".join(words)):
                words = list(map(_composed, words))
        if joined.isalpha():
            return words
        is_tidy = _ALREADY_TIDY.fullmatch
        return [word if word.isalpha() or is_tidy(word) else self._tidy(word) for word in words]

    def _unless_endless(self, word: str) -> str:
        is_endless = len(word := word.strip()) > _MAX_SPELLING
        self._skipped[_TOO_LONG] += is_endless
        return "" if is_endless else word

    def _tidy(self, word: str) -> str:
        word = " ".join(word.rstrip("\0").split())
        if _UNREADABLE.search(word):
            self._skipped["unreadable characters"] += 1
            return ""
        if word.startswith(("- ", "* ", "• ")):
            word = word[2:]
        word = word.rstrip(",; ")
        return word[1:-1].strip() if word[:1] + word[1:][-1:] in _QUOTES else word

    def _is_usable(self, spelling: str, key: str) -> bool:
        if len(key) > MAX_LETTERS:
            self._skipped[_TOO_LONG] += 1
        elif key.isalnum() or any(map(str.isalnum, key)):
            return True
        elif spelling:
            self._skipped["no letters"] += 1
        return False


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def _tidy_meaning(meaning: str) -> str:
    if len(meaning) > _MAX_MEANING:
        meaning = meaning[:_MAX_MEANING] + "…"
    if not meaning.isprintable():
        meaning = _UNREADABLE.sub(" ", meaning)
    return _composed(" ".join(meaning.split()))

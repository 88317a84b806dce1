"""Gathering batches into tidy spellings with keys, and counting what is left out."""

import re
import unicodedata
from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import compress
from math import isclose, isfinite

from wordhive.words.job import Job
from wordhive.words.letters import MAX_LETTERS, fold_all
from wordhive.words.reading.batches import Batch
from wordhive.words.reading.limits import check_count

_MAX_SPELLING = 4 * MAX_LETTERS
_MAX_MEANING = 2000
_TOO_LONG = f"over {MAX_LETTERS} letters"
_TOTALS = ("Total", "TOTAL", "Totals", "Grand Total", "Sum")
_QUOTES = ('""', "''", "“”", "‘’", "«»", "„“")
_UNREADABLE = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufffd]")
_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_LIGATURE = re.compile("[ﬀ-ﬆĲĳ]")
_ALREADY_TIDY = re.compile(r"\w+(?:[-' ’]\w+)*")


class Entries:
    """Columns of equal length, in file order. Those that the file lacks stay empty."""

    def __init__(self, batches: Iterable[Batch], skipped: Counter[str]) -> None:
        self.spellings: list[str] = []
        self.keys: list[str] = []
        self.numbers = array("d")
        self.meanings: list[str] = []
        self._skipped = skipped
        offered = 0
        for batch in batches:
            offered += len(batch.words) - batch.words.count("")
            check_count(offered)
            if batch.words:
                self._add(batch)

    def drop_total(self) -> None:
        """A spreadsheet's last row may add up the counts above it."""
        if len(self.numbers) > 2 and self.spellings[-1].rstrip(":") in _TOTALS:
            total = self.numbers[-1]
            if isclose(sum(filter(isfinite, self.numbers)), 2 * total, rel_tol=1e-3):
                for column in (self.spellings, self.keys, self.numbers, self.meanings):
                    del column[-1:]
                self._skipped["totals"] += 1

    def lower_if_all_capitals(self, job: Job) -> None:
        sample = self.spellings[:: 1 + len(self.spellings) // 5000]
        cased = [word for word in sample if word.lower() != word.upper()]
        if not cased or sum(word.replace("ß", "").isupper() for word in cased) < 0.9 * len(cased):
            return
        start = 0
        for chunk in job.chunks(self.spellings, "Reading"):
            lowered = "\n".join(chunk).replace("İ", "i").lower()
            end = start + len(chunk)
            keys, spellings = self.keys[start:end], _composed(lowered).split("\n")
            self.spellings[start:end] = keys if keys == spellings else spellings
            start = end

    def _add(self, batch: Batch) -> None:
        spellings = self._tidy_all(batch.words)
        keys = fold_all(spellings)
        numbers, meanings = batch.numbers or (), batch.meanings or ()
        if "" in keys or max(map(len, keys)) > MAX_LETTERS or not "".join(keys).isalnum():
            kept = list(map(self._is_usable, spellings, keys))
            spellings, keys = list(compress(spellings, kept)), list(compress(keys, kept))
            numbers, meanings = list(compress(numbers, kept)), list(compress(meanings, kept))
        self.spellings += spellings
        # Most spellings are their own key, and one string can serve as both.
        self.keys += spellings if keys == spellings else keys
        self.numbers.extend(array("d", numbers))
        self.meanings += [meaning and _tidy_meaning(meaning) for meaning in meanings]

    def _tidy_all(self, words: Sequence[str]) -> Sequence[str]:
        if max(map(len, words)) > _MAX_SPELLING:
            words = list(map(self._unless_endless, words))
        if not (joined := "".join(words)).isascii():
            if _INVISIBLE.search(joined) or _LIGATURE.search(joined):
                words = [_LIGATURE.sub(_spelled_out, _INVISIBLE.sub("", word)) for word in words]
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
        word = " ".join(word.split())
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


def _spelled_out(ligature: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", ligature[0])


def _tidy_meaning(meaning: str) -> str:
    if len(meaning) > _MAX_MEANING:
        meaning = meaning[:_MAX_MEANING] + "…"
    if not meaning.isprintable():
        meaning = _UNREADABLE.sub(" ", meaning)
    return _composed(" ".join(meaning.split()))

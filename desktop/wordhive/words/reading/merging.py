"""One entry for each spelling, in alphabetical order."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress
from operator import eq

from wordhive.words.job import CHUNK, Job, sorted_in_steps
from wordhive.words.reading.entries import Entries

REPEATS = "repeats"

_POSSESSIVE_ENDINGS = ("'s", "’s", "'S", "’S", "s'", "s’")
_MAX_MEANINGS = 20


def merged_places(entries: Entries, skipped: Counter[str], job: Job) -> list[int]:
    """The places of the entries that stay, each given the best score of those it replaces."""
    possessives = _possessives(entries.spellings, job)
    places: list[int] = []
    for run in _alphabetical_runs(entries.keys, job):
        if possessives:
            before = len(run)
            run = [place for place in run if place not in possessives]
            skipped["possessives"] += before - len(run)
        keys = list(map(entries.keys.__getitem__, run))
        done = 0
        for start in compress(range(len(run)), map(eq, keys, keys[1:])):
            if start >= done:
                end = start + 2
                while end < len(run) and keys[end] == keys[start]:
                    end += 1
                kept = _merge(run[start:end], entries)
                skipped[REPEATS] += end - start - len(kept)
                places += run[done:start] + kept
                done = end
        places += run[done:]
    return places


def _alphabetical_runs(keys: list[str], job: Job) -> Iterator[list[int]]:
    """Places in key order, in chunks that never part equal keys."""
    order = sorted_in_steps(range(len(keys)), keys.__getitem__, job)
    start = 0
    while start < len(order):
        job.step("Merging", start / len(order))
        end = start + CHUNK
        while end < len(order) and keys[order[end]] == keys[order[end - 1]]:
            end += 1
        yield order[start:end]
        start = end


def _merge(places: list[int], entries: Entries) -> list[int]:
    """Entries with one key: *Cat* joins *cat*, while *cote* and *côté* stay apart."""
    spellings = entries.spellings
    by_letters: dict[str, list[int]] = {}
    for place in sorted(places, key=lambda place: spellings[place].swapcase()):
        by_letters.setdefault(spellings[place].lower(), []).append(place)
    return [
        _absorb(alike, entries) if len(alike) > 1 else alike[0] for alike in by_letters.values()
    ]


def _absorb(places: list[int], entries: Entries) -> int:
    best = places[0]  # Swapped case sorts lower case first.
    if entries.numbers:
        entries.numbers[best] = max(map(entries.numbers.__getitem__, places))
    if entries.meanings:
        meanings = dict.fromkeys(filter(None, map(entries.meanings.__getitem__, sorted(places))))
        entries.meanings[best] = "; ".join(list(meanings)[:_MAX_MEANINGS])
    return best


def _possessives(spellings: Sequence[str], job: Job) -> set[int]:
    """The places of possessives whose stem is in the list."""
    stems: dict[int, str] = {}
    start = 0
    for chunk in job.chunks(spellings, "Merging"):
        if "'" in (joined := "".join(chunk)) or "’" in joined:
            for place, spelling in enumerate(chunk, start):
                if spelling.endswith(_POSSESSIVE_ENDINGS):
                    stems[place] = spelling[: -1 if spelling[-1] in "'’" else -2].lower()
        start += len(chunk)
    if not stems:
        return set()
    missing = set(stems.values())
    for chunk in job.chunks(spellings, "Merging"):
        missing.difference_update("\n".join(chunk).lower().split("\n"))
    return {place for place, stem in stems.items() if stem not in missing}

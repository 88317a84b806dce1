"""One entry for each spelling, in alphabetical order."""

from array import array
from collections import Counter
from collections.abc import Sequence
from itertools import chain, compress
from operator import eq

from wordhive.words.job import Job
from wordhive.words.reading.ranking.entries import Chunk

REPEATS = "repeats"

_POSSESSIVE_ENDINGS = ("'s", "’s", "'S", "’S", "s'", "s’")
_CONTRACTED = frozenset("he she it let that there here what who where when why how".split())  # noqa: SIM905
_MAX_MEANINGS = 500
"""A clue database has hundreds for its commonest answers."""


def drop_possessives(chunks: list[Chunk], skipped: Counter[str], job: Job) -> None:
    """Those whose stem is in the list. Contractions are words."""
    stems: list[dict[int, str]] = []
    missing: set[str] = set()
    for chunk in chunks:
        job.step()
        stems.append(_stems_by_place(chunk.spellings))
        missing.update(stems[-1].values())
    if not missing:
        return
    for chunk in chunks:
        job.step()
        missing.difference_update("\n".join(chunk.spellings).lower().split("\n"))
    for number, chunk in enumerate(chunks):
        job.step()
        if dropped := {place for place, stem in stems[number].items() if stem not in missing}:
            kept = [place for place in range(len(chunk.keys)) if place not in dropped]
            chunks[number] = chunk.at(kept)
            skipped["possessives"] += len(dropped)


def merged(chunks: list[Chunk], skipped: Counter[str], job: Job) -> Chunk:
    """Empties `chunks`."""
    job.step("Sorting")
    whole = _joined(chunks)
    chunks.clear()
    whole = _laid_out(whole.at(sorted(range(len(whole.keys)), key=whole.keys.__getitem__)))
    job.step("Merging")
    different = _merge(whole)
    skipped[REPEATS] += len(whole.keys) - len(different.keys)
    return different


def _joined(chunks: list[Chunk]) -> Chunk:
    keys, spellings, numbers, meanings = map(chain.from_iterable, zip(*chunks, strict=True))
    all_keys = tuple(keys)
    are_keys = all(chunk.spellings is chunk.keys for chunk in chunks)
    return Chunk(
        all_keys, all_keys if are_keys else tuple(spellings), array("d", numbers), tuple(meanings)
    )


def _laid_out(chunk: Chunk) -> Chunk:
    """With its strings made anew, side by side in memory, which speeds every later step."""
    keys = "\n".join(chunk.keys).split("\n")
    spellings = keys if chunk.spellings is chunk.keys else "\n".join(chunk.spellings).split("\n")
    return chunk._replace(keys=keys, spellings=spellings)


def _merge(chunk: Chunk) -> Chunk:
    keys = chunk.keys
    numbers, meanings = array("d", chunk.numbers), list(chunk.meanings)
    kept: list[int] = []
    done = 0
    for start in compress(range(len(keys)), map(eq, keys, keys[1:])):
        if start < done:
            continue
        kept += range(done, start)
        done = start + 2
        while done < len(keys) and keys[done] == keys[start]:
            done += 1
        for places in _case_variants(range(start, done), chunk.spellings):
            kept.append(best := places[0])
            if numbers:
                numbers[best] = max(map(numbers.__getitem__, places))
            if meanings:
                different = dict.fromkeys(filter(None, map(meanings.__getitem__, sorted(places))))
                meanings[best] = "; ".join(list(different)[:_MAX_MEANINGS])
    if not done:
        return chunk
    kept += range(done, len(keys))
    return Chunk(keys, chunk.spellings, numbers, meanings).at(kept)


def _case_variants(places: range, spellings: Sequence[str]) -> list[list[int]]:
    """Of entries with one key, *Cat* follows *cat*, while *cote* and *côté* stay apart."""
    groups: dict[str, list[int]] = {}
    for place in sorted(places, key=lambda place: spellings[place].swapcase()):
        groups.setdefault(spellings[place].lower(), []).append(place)
    return list(groups.values())


def _stems_by_place(spellings: Sequence[str]) -> dict[int, str]:
    if "'" not in (joined := "".join(spellings)) and "’" not in joined:
        return {}
    return {
        place: spelling[: -1 if spelling[-1] in "'’" else -2].lower()
        for place, spelling in enumerate(spellings)
        if spelling.endswith(_POSSESSIVE_ENDINGS) and spelling[:-2].lower() not in _CONTRACTED
    }

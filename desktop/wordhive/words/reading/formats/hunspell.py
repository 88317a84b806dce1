"""Hunspell .dic files: a count, then a stem and its affix flags on each line."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice

from wordhive.words.job import UNWATCHED, Job
from wordhive.words.reading import limits
from wordhive.words.reading.batches import Batch, Parsed
from wordhive.words.reading.detecting.sampling import share
from wordhive.words.reading.formats.affixes import Affixes, Depth
from wordhive.words.reading.text import Text

_COUNT = re.compile(r"\s*([0-9]{1,9})(?:\t\d+)?\s*(?:#.*)?")
_ANNOTATION = re.compile(r"\t| \w\w:| #")
_SLASH = re.compile(r"(?<=[^\\])/")
_FLAGGED = re.compile(r"[^/\s]*[^\W\dA-Z]/[A-Z]\w*\s*$")
_AFFIX_RULE = re.compile(r"[PS]FX\s+\S+\s+[YN]\s+\d")
_SAMPLED_STEMS = 1000
_ONE_IN = 23
_MOST_WHEN_CUT_SHORT = 1_000_000
_NOTES = {
    Depth.ONE_AFFIX: "It has too many forms to list, so each has at most one prefix or suffix.",
    Depth.STEMS: "It has too many forms to list, so only the base forms were read.",
}


def is_affix_file(text: Text) -> bool:
    return any(map(_AFFIX_RULE.match, text.sample()))


def is_hunspell(text: Text, has_affixes: bool) -> bool:
    first, *sample = text.sample() or [""]
    count = _COUNT.fullmatch(first)
    if not count:
        return len(sample) > 1 and share(_FLAGGED.match, sample) > (0.1 if has_affixes else 0.4)
    if has_affixes or share(lambda line: "/" in line, sample) > 0.1:
        return True
    is_table = share(re.compile(r"[,;]|\s\d").search, sample) > 0.5
    return not is_table and 0.9 <= (text.line_count() - 1) / max(1, int(count[1])) <= 1.1


def read_hunspell(text: Text, affixes: Affixes | None, job: Job) -> Parsed:
    if _COUNT.fullmatch("".join(text.head()[:1])):
        text = text.without_first(1)
    if affixes is None:
        return Parsed(_batches(stem for stem, _ in _stems(_lines(text, job))))
    depth = _affordable_depth(text, affixes)
    forbidden = {
        stem
        for stem, flags in _flagged(_lines(text, job) if affixes.forbids_any else (), affixes)
        if affixes.forbids(flags)
    }
    forms = _forms(_lines(text, job), affixes, depth)
    return Parsed(_batches(f for f in forms if f not in forbidden), note=_NOTES.get(depth, ""))


def _batches(forms: Iterable[str]) -> Iterator[Batch]:
    """A form with a hyphen at an end is a piece of a compound."""
    words = (form for form in forms if form and "-" not in (form[0], form[-1]))
    while batch := list(islice(words, 4096)):
        yield Batch(batch)


def _lines(text: Text, job: Job) -> Iterator[str]:
    return (line for block in text.each_block(job) for line in block.split("\n"))


def _stems(lines: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each stem with its flags. A line that starts with a tab is a comment."""
    for line in lines:
        stem, *flags = _SLASH.split(_ANNOTATION.split(line, 1)[0].strip(), 1)
        if stem and not stem.startswith("/"):
            yield stem.replace("\\/", "/"), "".join("".join(flags).split()[:1])


def _flagged(lines: Iterable[str], affixes: Affixes) -> Iterator[tuple[str, frozenset[str]]]:
    file = affixes.file
    flags_of = lru_cache(1 << 14)(file.flags)
    return ((stem.translate(file.ignored), flags_of(flags)) for stem, flags in _stems(lines))


def _forms(lines: Iterable[str], affixes: Affixes, depth: Depth) -> Iterator[str]:
    for stem, flags in _flagged(lines, affixes):
        yield from affixes.forms(stem, flags, depth)


def _affordable_depth(text: Text, affixes: Affixes) -> Depth:
    """Hungarian would take a minute to reach the limit. A sample shows it at once."""
    if _fits(text, affixes, Depth.ALL, limits.MAX_ENTRIES):
        return Depth.ALL
    fewer = min(_MOST_WHEN_CUT_SHORT, limits.MAX_ENTRIES)
    return Depth.ONE_AFFIX if _fits(text, affixes, Depth.ONE_AFFIX, fewer) else Depth.STEMS


def _fits(text: Text, affixes: Affixes, depth: Depth, most: int) -> bool:
    step = 1 + text.line_count() // _SAMPLED_STEMS
    # An estimate can be out by half, so near the limit a larger sample is expanded in full.
    margin = 2 if step > 1 else 1
    forms = 0.0
    for stem, flags in _flagged(islice(_lines(text, UNWATCHED), 0, None, step), affixes):
        forms += step * affixes.estimate_forms(stem, flags, depth)
        if forms / margin > most:
            return False
    if forms * margin <= most:
        return True
    sample = _forms(islice(_lines(text, UNWATCHED), 0, None, _ONE_IN), affixes, depth)
    return _ONE_IN * sum(1 for _ in islice(sample, most // 20)) < 0.9 * most

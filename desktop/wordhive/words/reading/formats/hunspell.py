"""Hunspell .dic files: a count, then a stem and its affix flags on each line."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from wordhive.words.job import UNWATCHED, Job
from wordhive.words.reading import limits
from wordhive.words.reading.batches import Batch
from wordhive.words.reading.detecting.sampling import share
from wordhive.words.reading.formats.affixes import Affixes
from wordhive.words.reading.text import Text

_COUNT = re.compile(r"\s*([0-9]{1,9})\s*(?:#.*)?")
_ANNOTATION = re.compile(r"\t| \w\w:| #")
_SLASH = re.compile(r"(?<=[^\\])/")
_FLAGGED = re.compile(r"[^/\s]*[^\W\dA-Z]/[A-Z]\w*\s*$")
_AFFIX_RULE = re.compile(r"[PS]FX\s+\S+\s+[YN]\s+\d")
_SAMPLED_STEMS = 1000
_ONE_IN = 23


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


def read_hunspell(text: Text, affixes: Affixes | None, job: Job) -> Iterator[Batch]:
    if _COUNT.fullmatch("".join(text.head()[:1])):
        text = text.without_first(1)
    if affixes is None:
        words: Iterator[str] = (stem for stem, _ in _stems(_lines(text, job)))
    else:
        _refuse_early_if_vast(text, affixes)
        forbidden = {
            stem
            for stem, flags in _stems(_lines(text, job) if affixes.forbids_any else ())
            if affixes.forbids(affixes.parse_flags(flags))
        }
        words = (form for form in _forms(_lines(text, job), affixes) if form not in forbidden)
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


def _forms(lines: Iterable[str], affixes: Affixes) -> Iterator[str]:
    for stem, flags in _stems(lines):
        yield from affixes.forms(stem, affixes.parse_flags(flags))


def _refuse_early_if_vast(text: Text, affixes: Affixes) -> None:
    """Finnish or Hungarian would take a minute to reach the limit. A sample shows it at once."""
    step = 1 + text.line_count() // _SAMPLED_STEMS
    # An estimate can be out by half, so near the limit a larger sample is expanded in full.
    margin = 2 if step > 1 else 1
    forms = 0.0
    for stem, flags in _stems(islice(_lines(text, UNWATCHED), 0, None, step)):
        forms += step * affixes.estimate_forms(stem, affixes.parse_flags(flags))
        limits.check_count(int(forms / margin))
    if forms * margin > limits.MAX_ENTRIES:
        sample = _forms(islice(_lines(text, UNWATCHED), 0, None, _ONE_IN), affixes)
        limits.check_count(_ONE_IN * sum(1 for _ in islice(sample, limits.MAX_ENTRIES // 20)))

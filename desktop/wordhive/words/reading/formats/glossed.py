"""A word, then its definition or tag, with no column delimiter between them."""

import re
from collections.abc import Iterator

from wordhive.words.job import Job
from wordhive.words.reading.batches import Batch
from wordhive.words.reading.detecting.sampling import is_tag, share, variety
from wordhive.words.reading.text import Text

# Each is matched where a line's word ends.
_MARK = re.compile(r"\t|: |\s(?:--?|[–—=:])\s|\s\s|(?<=[^\W\d])[:=—](?=[^\W\d])")
_BRACKET = re.compile(r"\s(?=[(\[<{/])")
_SPACE = re.compile(r"\s")
_AFTER_CAPITALS = re.compile(r"\s(?![A-ZÀ-Þ]{2,}(?: [A-ZÀ-Þ]{2,}){0,3} (?:[a-z]|[A-Z][a-z ]))")
_PARTICLES = ("up", "out", "in", "on", "off")
_PHRASE_OPENERS = frozenset(
    re.findall(r"\w+", "a an the to in on at of for by as all no it i you if be not when what")
)


def find_divider(sample: list[str]) -> re.Pattern[str] | None:
    """What ends the word on each line, or None if the lines are phrases."""
    lines = [line.partition(" # ")[0].strip() or line for line in sample]
    longer = [line for line in lines if _SPACE.search(line) or _MARK.search(line)]
    if len(longer) < 0.2 * len(lines):
        return None
    firsts = [line.split()[0] for line in lines]
    rests = ["".join(line.split(None, 1)[1:]) for line in longer]
    if share(lambda line: _follows_headword(_MARK, line), longer) >= 0.7:
        return _MARK
    if share(str.isupper, firsts) >= 0.8 and share(lambda rest: rest != rest.upper(), rests) >= 0.7:
        return _AFTER_CAPITALS
    if share(lambda line: _follows_headword(_BRACKET, line), longer) >= 0.8:
        return _BRACKET
    if len(longer) < max(2, 0.8 * len(lines)):
        return None
    if share(_starts_with_tag, rests) >= 0.8:
        return _SPACE
    if _end_in_labels(firsts, rests) or _read_as_prose(firsts, rests):
        return _SPACE
    return None


def divide(line: str, divider: re.Pattern[str]) -> tuple[str, str]:
    """The word and its meaning."""
    line = line.strip()
    found = divider.search(line) or _MARK.search(line)
    if not found:
        return line, ""
    word, rest = line[: found.start()], line[found.end() :].lstrip(" \t-–—:=")
    if bracket := _BRACKET.search(word):  # cat (n.) - a pet
        word = word[: bracket.start()]
    return word, "" if is_tag(rest) else rest


def read_glossed(text: Text, job: Job) -> Iterator[Batch]:
    divider = find_divider(text.sample()) or _SPACE
    for block in text.each_block(job):
        words, meanings = zip(*(divide(line, divider) for line in block.split("\n")), strict=True)
        yield Batch(words, meanings=meanings)


def _follows_headword(divider: re.Pattern[str], line: str) -> bool:
    found = divider.search(line)
    return found is not None and 0 < len(line[: found.start()].split()) <= 3


def _starts_with_tag(rest: str) -> bool:
    first = "".join(rest.split()[:1])
    return is_tag(rest) or (len(first) > 1 and is_tag(first))


def _end_in_labels(firsts: list[str], rests: list[str]) -> bool:
    """As in `cat animal`, where a few labels serve a whole list. Not so `give up` or `Elm Road`."""
    labels = set(rests)
    return (
        1 < len(labels) <= len(rests) / 8
        and variety(firsts) > 0.9
        and not any(" " in label or label.istitle() or label in _PARTICLES for label in labels)
    )


def _read_as_prose(firsts: list[str], rests: list[str]) -> bool:
    """Definitions are longer than phrases, and their lines seldom open with *a* or *the*."""
    open_like_definitions = share(lambda rest: rest.lower().startswith(("a ", "an ", "to ")), rests)
    length = sum(len(rest.split()) for rest in rests) / len(rests)
    return (
        length >= (2.3 if open_like_definitions > 0.6 else 3)
        and share(lambda first: first.lower() in _PHRASE_OPENERS, firsts) < 0.1
        and share(lambda rest: rest.rpartition(" ")[2].istitle(), rests) < 0.5
        and variety(firsts) > 0.5
    )

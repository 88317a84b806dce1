"""A word, then its definition or tag, with no column delimiter between them."""

import re
from collections.abc import Iterator

from wordhive.words.job import Job
from wordhive.words.letters import is_letter
from wordhive.words.reading.batches import Batch
from wordhive.words.reading.detecting.doubts import has_two_scripts
from wordhive.words.reading.detecting.sampling import commonest, is_tag, share, variety
from wordhive.words.reading.text import Text

# Each is matched where a line's word ends.
_MARK = re.compile(r"\t|: |\s(?:--?|[–—=:])\s|\s\s|(?<=[^\W\d])[:=—](?=[^\W\d])")
_BRACKET = re.compile(r"\s(?=[(\[<{/])")
_SPACE = re.compile(r"\s")
_AFTER_CAPITALS = re.compile(r"\s(?![A-ZÀ-Þ]{2,}(?: [A-ZÀ-Þ]{2,}){0,3} (?:[a-z]|[A-Z][a-z ]))")
_IN_ENTRIES = "._/&+,!"
"""Signs that an entry itself may hold."""
_PHONETIC = re.compile("[ɐ-ʯˈˌːθð]")
_PHONEMES = re.compile(r"(?=.*\d)(?:[A-Z]{1,2}[012]?(?: +|$))+")
_CODES = re.compile(rf"{_PHONEMES.pattern}|(?:[A-Z]{{1,2}} )+[A-Z]{{1,2}}|[NVA]{{1,3}}[tiv]?")
"""Phonemes and tags, which are no meanings."""
_PARTICLES = ("up", "out", "in", "on", "off")
_PHRASE_OPENERS = frozenset(
    re.findall(r"\w+", "a an the to in on at of for by as all no it i you if be not when what")
)


def find_divider(sample: list[str]) -> re.Pattern[str] | None:
    """What ends the word on each line, or None if the lines are phrases."""
    lines = [line.partition(" # ")[0].strip() or line for line in sample]
    if steady := _steady_divider(lines):
        return steady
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
    return word, "" if is_tag(rest) or _CODES.fullmatch(rest) else rest


def read_glossed(text: Text, word_end: str | None, job: Job) -> Iterator[Batch]:
    divider = re.compile(re.escape(word_end)) if word_end else find_divider(text.sample()) or _SPACE
    for block in text.each_block(job):
        words, meanings = zip(*(divide(line, divider) for line in block.split("\n")), strict=True)
        yield Batch(words, meanings=meanings)


def _steady_divider(lines: list[str]) -> re.Pattern[str] | None:
    """Any one sign after nearly every line's first word, if what follows is of another kind."""
    cuts = [cut for line in lines if (cut := _cut_after_word(line))]
    if len(cuts) < max(3, 0.8 * len(lines)):
        return None
    sign = commonest(sign for _, sign, _ in cuts)
    pairs = [(word, rest) for word, its_sign, rest in cuts if its_sign == sign]
    words, rests = zip(*pairs, strict=True)
    if len(pairs) < 0.8 * len(lines) or sign in "\t:=—([<{" or share(_MARK.search, lines) > 0.5:
        return None
    is_other_kind = share(lambda pair: _is_of_another_kind(*pair), pairs) >= 0.8
    if sign == " ":
        return _SPACE if is_other_kind else None
    is_long = sum(map(len, words)) > 2.5 * len(words)  # Not so the U of U.S.A.
    is_gloss = share(lambda rest: " " in rest or rest[:1].isupper() or is_tag(rest), rests) > 0.6
    is_sure = sign not in _IN_ENTRIES or (
        is_long and (is_other_kind or is_gloss) and sign not in ",&!"
    )
    is_name = sign == "_" and share(str.istitle, words) > 0.5
    return re.compile(re.escape(sign)) if is_sure and not is_name else None


def _cut_after_word(line: str) -> tuple[str, str, str] | None:
    for place, sign in enumerate(line):
        if not (is_letter(sign) or sign.isdigit() or sign in "-'’\u200c\u200d"):
            rest = line[place + 1 :].strip()
            return (line[:place], sign, rest) if place and rest else None
    return None


def _is_of_another_kind(word: str, rest: str) -> bool:
    """Another script, phonetic signs, or capitals after a word in lower case."""
    is_spoken = bool(_PHONETIC.search(rest)) and not _PHONETIC.search(word)
    is_coded = (word.islower() and rest.isupper()) or bool(_PHONEMES.fullmatch(rest))
    return is_spoken or is_coded or has_two_scripts(word, rest)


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

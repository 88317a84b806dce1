"""A word's senses in a useful order: its list's own, then the glossary's, then WordNet's.

Of the last two, coarse senses go to the end.
"""

from functools import lru_cache
from textwrap import shorten
from typing import NamedTuple

from wordhive.words.dictionary import Dictionary
from wordhive.words.inflection import bases, irregular_bases
from wordhive.words.letters import fold, is_name, is_phrase
from wordhive.words.meanings import wordnet
from wordhive.words.meanings.exam import exam_senses
from wordhive.words.meanings.glossary import articles_of, word_meaning
from wordhive.words.meanings.taste import is_coarse

_LONGEST_LINE = 110


class Sense(NamedTuple):
    text: str
    base: str = ""
    """The word that it belongs to, when that is not the word asked about."""

    def __str__(self) -> str:
        return f"{self.base}: {self.text}" if self.base else self.text


def load_meanings() -> None:
    """Read the files now, so that later look-ups take microseconds."""
    senses("mice")
    exam_senses()


def senses(spelling: str, dictionary: Dictionary | None = None) -> list[Sense]:
    own = [Sense(text) for text in dictionary.own_meanings(spelling)] if dictionary else []
    if dictionary and dictionary.is_foreign_word(spelling):  # French *pain* is no kind of hurt.
        return own
    return own + sorted(_in_english(spelling), key=lambda sense: is_coarse(sense.text))


def _in_english(spelling: str) -> list[Sense]:
    key = fold(spelling)
    if is_name(spelling) or is_phrase(spelling):
        return [Sense(text) for text in _of_name_or_phrase(spelling)]
    found = [Sense(text) for text in _of_word(key)]
    is_verb_form = key.endswith(("ed", "ing"))
    # The glossary has lines for common inflections, but WordNet only for words of their own.
    is_wanting = all(is_coarse(sense.text) for sense in found)
    may_be_regular = is_wanting or (key.endswith(("s", "ed", "ing")) and not wordnet.senses(key))
    candidates = bases(key) if may_be_regular else irregular_bases(key)
    for only_verbs in (True, False) if is_verb_form else (False,):
        for base in candidates:
            if texts := _of_word(base, only_verbs):
                return found + [Sense(text, base) for text in texts]
    return found or [Sense(text) for text in _of_same_letters(key)]


def first_sense(spelling: str, dictionary: Dictionary | None = None) -> str:
    if dictionary and (own := dictionary.own_meanings(spelling)):
        return own[0]
    return (
        "" if dictionary and dictionary.is_foreign_word(spelling) else _first_in_english(spelling)
    )


@lru_cache(4096)  # A table asks on every paint, and anagrams repeat their words.
def _first_in_english(spelling: str) -> str:
    found = _in_english(spelling)
    decent = (sense for sense in found if not is_coarse(sense.text))
    return str(next(decent, found[0])) if found else ""


def tactful(matched: str, spelling: str, dictionary: Dictionary) -> str:
    """The sense or clue that matched a search, unless there is none or it is coarse."""
    return matched if matched and not is_coarse(matched) else first_sense(spelling, dictionary)


def short_meaning(spelling: str, dictionary: Dictionary | None = None) -> str:
    """The word and its first sense, in a line or two."""
    meaning = first_sense(spelling, dictionary) or "no meaning on file"
    return f"{spelling} — {shorten(meaning, _LONGEST_LINE, placeholder='…')}"


def _of_word(key: str, only_verbs: bool = False) -> list[str]:
    """Without the senses of names that are spelled alike."""
    texts = [text for text, kind in wordnet.senses(key) if kind == "v" or not (kind or only_verbs)]
    written = word_meaning(key)
    return [written, *texts] if written and (not only_verbs or written[:3] == "to ") else texts


def _of_name_or_phrase(spelling: str) -> list[str]:
    key = fold(spelling)
    articles = [a for a in articles_of(key) if a.spelling.lower() == spelling.lower()]
    articles.sort(key=lambda a: (a.spelling != spelling, not is_name(a.spelling)))
    written = [article.meaning for article in articles]
    # WordNet is looked up by key, and *put in* is no Russian statesman.
    if written and (is_phrase(spelling) or spelling.isupper()):
        return written
    return written + [
        text for text, _ in sorted(wordnet.senses(key), key=lambda sense: sense[1] != "n")
    ]


def _of_same_letters(key: str) -> list[str]:
    """For what is no ordinary word: *ave*, *agua*, or a setter's *tanktop*."""
    return [article.meaning for article in articles_of(key)]

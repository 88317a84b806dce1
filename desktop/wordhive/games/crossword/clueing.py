"""The glossary's entries and clues that are fair to set."""

import re
from functools import cache
from random import Random

from wordhive.words.bundled import data_lines
from wordhive.words.crosswords.crossword import Crossword
from wordhive.words.crosswords.layout import Slot
from wordhive.words.dictionary import Dictionary
from wordhive.words.inflection import bases
from wordhive.words.letters import fold
from wordhive.words.meanings.glossary import Article, Kind, articles_of
from wordhive.words.meanings.senses import senses
from wordhive.words.meanings.taste import is_coarse, is_sensitive

FAMILIAR = 55
"""The merit of what a mini may have."""
_LONGEST_REVIEWED = 5
# A bare synonym, or a blank beside one word, has many answers.
_TERSE_SHARE = 0.15
_DEMERITS = {Kind.WORD: 0, Kind.PHRASE: 0, Kind.NAME: 3, Kind.ABBREVIATION: 5, Kind.FOREIGN: 7}


def fair_articles(key: str) -> list[Article]:
    """With their fair clues alone, and with their merit in a grid for a score; the best first."""
    if is_sensitive(key):
        return []
    unfair, articles = _unfair(), []
    for article in articles_of(key):
        clues = tuple(clue for clue in article.clues if f"{article.spelling}\t{clue}" not in unfair)
        if clues:
            articles.append(article._replace(clues=clues, score=_merit(article, key)))
    return sorted(articles, key=lambda article: -article.score)


def offered_clues(word: str, dictionary: Dictionary) -> list[str]:
    """For a setter, who can judge them: the glossary's, and then a definition."""
    articles = [] if dictionary.is_foreign else articles_of(fold(word))
    entries = dictionary.index.entries_with_key(dictionary.fold(word))
    spelling = dictionary.index.spellings.one(entries[0]) if entries else word.lower()
    meanings = [sense.text[:200] for sense in senses(spelling, dictionary)[:1] if not sense.base]
    clues = [clue for article in articles for clue in article.clues]
    offered = dict.fromkeys(clues + [text[:1].upper() + text[1:] for text in meanings])
    return [clue for clue in offered if not is_coarse(clue)]


def clued(draft: Crossword, random: Random) -> Crossword:
    """Where there is a choice, no clue is coarse, repeats or has an answer in it; few are terse."""
    keys = {slot: fold(draft.word(slot)) for slot in draft.layout.slots}
    answers = set(keys.values()) - {"the", "and", "for"}
    chosen: dict[Slot, str] = {}

    def flaws(clue: str) -> tuple[bool, bool, bool]:
        is_spoilt = clue in chosen.values() or not answers.isdisjoint(_words(clue))
        terse = [other for other in (*chosen.values(), clue) if len(_words(other)) == 1]
        return (
            is_coarse(clue),
            is_spoilt,
            clue in terse and len(terse) > 1 + len(chosen) * _TERSE_SHARE,
        )

    for slot, key in keys.items():
        articles = fair_articles(key) or articles_of(key)
        floor = min(articles[0].score, FAMILIAR)
        clues = [clue for article in articles if article.score >= floor for clue in article.clues]
        chosen[slot] = min(random.sample(clues, len(clues)), key=flaws)
    return draft.clued(chosen)


def has_related(keys: list[str]) -> bool:
    """Whether two are forms of one word."""
    forms = [form for key in keys for form in {key, *bases(key)} if len(form) > 2]
    return len(set(forms)) < len(forms)


def _words(clue: str) -> list[str]:
    return re.findall(r"[^\W_]+", clue.lower())


def _merit(article: Article, key: str) -> int:
    """Short entries have been read for a casual solver, from the scores that a mini might use."""
    merit = article.score - _DEMERITS[article.kind]
    if len(key) > _LONGEST_REVIEWED:
        return merit
    if article.spelling in _unfair():
        return min(merit, 45)
    is_reviewed = article.score >= (50 if article.kind is Kind.WORD else 55)
    return max(merit, FAMILIAR) + (article.kind is Kind.WORD) if is_reviewed else merit


@cache
def _unfair() -> frozenset[str]:
    return frozenset(data_lines("dictionaries/curation/unfair-in-crosswords.tsv"))

"""English definitions in a useful order: the glossary's, then WordNet's, the usual one first."""

import re
from functools import cache

from wordhive.words import lexicon
from wordhive.words.bundled import data_lines, key_set
from wordhive.words.glossary import articles_of, word_meaning
from wordhive.words.letters import fold, is_name, is_phrase

_ABOUT_A_SLUR = re.compile(
    r"ethnic slur|(offensive|derogatory|disparaging|vulgar|obscene)( \w+){0,2} "
    r"(term|name|slang|word)"
)


def of_word(key: str, only_verbs: bool = False) -> list[str]:
    """Without the senses of names that are spelled alike."""
    texts = [text for text, kind in wordnet(key) if kind == "v" or not (kind or only_verbs)]
    written = word_meaning(key)
    return [written, *texts] if written and (not only_verbs or written[:3] == "to ") else texts


def of_name_or_phrase(spelling: str) -> list[str]:
    key = fold(spelling)
    articles = [a for a in articles_of(key) if a.spelling.lower() == spelling.lower()]
    articles.sort(key=lambda a: (a.spelling != spelling, not is_name(a.spelling)))
    written = [article.meaning for article in articles]
    # WordNet is looked up by key, and *put in* is no Russian statesman.
    if written and (is_phrase(spelling) or spelling.isupper()):
        return written
    return written + [text for text, _ in sorted(wordnet(key), key=lambda sense: sense[1] != "n")]


def of_same_letters(key: str) -> list[str]:
    """For what is no ordinary word: *ave*, *agua*, or a setter's *tanktop*."""
    return [article.meaning for article in articles_of(key)]


def wordnet(key: str, texts: list[str] | None = None) -> list[tuple[str, str]]:
    """Each sense with n for a name or v for a verb. An innocent word loses its use as a slur."""
    texts = lexicon.senses(key) if texts is None else texts
    marks = _sense_orders().get(key, "").split()
    if len(marks) != len(texts):
        marks = list(map(str, range(len(texts))))
    senses = [(texts[int(mark.rstrip("nv"))], mark.lstrip("0123456789")) for mark in marks]
    if key in key_set("curation/offensive"):
        return senses
    return [sense for sense in senses if not _ABOUT_A_SLUR.search(sense[0])]


@cache
def _sense_orders() -> dict[str, str]:
    lines = data_lines("dictionaries/sense-order.tsv")[1:]
    return {word: marks for word, _, marks in (line.partition("\t") for line in lines)}

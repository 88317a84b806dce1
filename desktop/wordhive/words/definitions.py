"""English definitions in a useful order: the glossary's, then WordNet's, the usual one first."""

import re
from functools import cache

from wordhive.words import lexicon
from wordhive.words.bundled import data_lines, data_rows, key_set
from wordhive.words.letters import fold

_ABOUT_A_SLUR = re.compile(
    r"ethnic slur|(offensive|derogatory|disparaging|vulgar|obscene)( \w+){0,2} "
    r"(term|name|slang|word)"
)


@cache
def glossary() -> dict[str, str]:
    return {fold(word): meaning for word, meaning in data_rows("dictionaries/glossary.tsv")}


def of_word(key: str, only_verbs: bool = False) -> list[str]:
    """Without the senses of names that are spelled alike."""
    texts = [text for text, kind in _wordnet(key) if kind == "v" or not (kind or only_verbs)]
    written = glossary().get(key)
    return [written, *texts] if written and (not only_verbs or written[:3] == "to ") else texts


def of_name_or_phrase(key: str) -> list[str]:
    return [text for text, kind in sorted(_wordnet(key), key=lambda sense: sense[1] != "n")]


def _wordnet(key: str) -> list[tuple[str, str]]:
    """Each sense with n for a name or v for a verb. An innocent word loses its use as a slur."""
    texts = lexicon.senses(key)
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

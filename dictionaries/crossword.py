"""The `crossword` list and its scores. From 50 up is fill that a daily paper would print."""

from collections.abc import Sequence, Set

from wordhive.words.bundled import key_set
from wordhive.words.inflection import bases
from wordhive.words.letters import fold
from wordhive.words.meanings.glossary import Kind, all_articles

EVERYDAY, PRINTABLE, IN_A_PINCH, UNWELCOME = 55, 50, 40, 25
LENGTHS = range(3, 26)


def crossword_scores(
    unabridged: Sequence[str], small: Set[str], familiar: Set[str], known: Set[str], named: Set[str]
) -> list[tuple[str, int]]:
    """Best first, and within a score in the order of `unabridged`, whose spellings they have."""
    scores = dict.fromkeys(known, IN_A_PINCH)
    unfair = key_set("curation/bee-drop")
    scores |= {word: PRINTABLE for word in familiar if fold(word) not in unfair}
    scores |= {entry.lower(): PRINTABLE for entry in named}
    scores |= dict.fromkeys(small, EVERYDAY)
    judged: dict[str, int] = {}
    for article in all_articles():
        if article.score:
            spelling = article.spelling.lower()
            judged[spelling] = max(article.score, judged.get(spelling, 0))
    words = {a.spelling: a.score for a in all_articles() if a.score and a.kind is Kind.WORD}
    for word in known | familiar:
        if word not in small and (of_bases := [words[b] for b in bases(word) if b in words]):
            scores[word] = min(scores.get(word, IN_A_PINCH), max(of_bases))
    scores |= judged
    offensive, sensitive = key_set("curation/offensive"), key_set("curation/sensitive")
    listed = [
        (entry, UNWELCOME if key in sensitive else score)
        for entry in unabridged
        if (score := scores.get(entry.lower(), 0)) > 30
        and len(key := fold(entry)) in LENGTHS
        and key not in offensive
    ]
    return sorted(listed, key=lambda pair: -pair[1])

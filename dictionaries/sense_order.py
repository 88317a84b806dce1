"""Which of a word's definitions is the usual one, which are verbs, and which are names.

The definitions come nouns first and with capitals folded away, so *ball* starts with a comedienne.
WordNet 3.0 knows better. Only the senses' numbers are written, never their text.
"""

import re
from collections.abc import Collection, Iterator

from dictionaries.sources import WordNetSense, definition_key, senses_by_definition
from wordhive.words.meanings.wordnet import all_senses

# For senses that WordNet 3.0 lacks or words differently.
_LOOKS_LIKE_A_NAME = re.compile(
    r"\(\d{4}-\d*\)|\(born |^(a|the) (\w+ )?(city|town|capital) (in|of) "
)


def sense_orders(words: Collection[str]) -> Iterator[str]:
    """Rows for the words whose order needs changing or that have a verb among their senses."""
    known = senses_by_definition()
    for word, definitions in all_senses():
        if word not in words:
            continue
        senses = [
            known.get((word, definition_key(text)))
            or WordNetSense(0, False, bool(_LOOKS_LIKE_A_NAME.search(text)))
            for text in definitions
        ]
        numbered = sorted(enumerate(senses), key=lambda pair: -pair[1].uses)
        marks = [f"{n}{'n' if sense.is_name else 'v' * sense.is_verb}" for n, sense in numbered]
        if marks != list(map(str, range(len(marks)))):
            yield f"{word}\t{' '.join(marks)}"

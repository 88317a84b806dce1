"""Meanings as hints, which must not give their word away."""

import re

from wordhive.words.dictionary import Dictionary
from wordhive.words.inflection import bases
from wordhive.words.letters import fold
from wordhive.words.meanings.glossary import word_meaning
from wordhive.words.meanings.senses import senses
from wordhive.words.meanings.taste import is_coarse, is_sensitive

MASK = "____"
_GRAMMAR = frozenset("the and for not that with from some than into over thing ring".split())  # noqa: SIM905
# What is left of a definition that only points at another form of its word.
_FILLER = frozenset(
    "a an the of or and to in on at by as for with from is be being been having has that who which "  # noqa: SIM905
    "one someone something person thing act action state quality property condition process result "
    "manner way relating related pertaining characterized characteristic resembling like involving "
    "not capable able make cause become used".split()
)
_WORD = re.compile(r"[^\W\d_]+")
_ENDINGS = "ation ing ion ness ment ity ly ed er al ic e y s".split()  # noqa: SIM905


def masked_meaning(spelling: str, dictionary: Dictionary | None = None) -> str:
    """A meaning that is fit to be a hint, with the word and its stem masked; or nothing.

    A list's own comes first. Otherwise, one that needs no mask is better than one that does.
    """
    own, hints = dictionary.own_meanings(spelling) if dictionary else [], []
    key = fold(spelling)
    for sense in senses(spelling, dictionary):
        text = masked(masked(sense.text, spelling), sense.base or spelling)
        words = [word for word in _WORD.findall(text.lower()) if word not in _FILLER]
        is_empty = MASK in text and len(words) <= text.count(MASK) * (sense.text not in own)
        is_vetted = sense.text in (*own, word_meaning(key))
        if not (is_empty or is_coarse(sense.text)) and (is_vetted or not is_sensitive(key)):
            hint = f"{text} ({_form_of(spelling)})" if sense.base else text
            if MASK not in text or sense.text in own:
                return hint
            hints.append(hint)
    return hints[0] if hints else ""


def _form_of(spelling: str) -> str:
    endings = ("ing", "ed", "est", "er", "s")
    return next((f"with -{end}" for end in endings if spelling.endswith(end)), "another form")


def masked(text: str, word: str) -> str:
    key = fold(word)
    halves = {key[:3], key[-3:]} - _GRAMMAR if len(key) > 5 else set()  # The *bag* of *beanbag*.
    return _WORD.sub(
        lambda m: MASK if m[0].lower() in halves or gives_away(m[0], key) else m[0], text
    )


def gives_away(seen: str, word: str) -> bool:
    """Whether one word is the other, a form of it, or built on its stem."""
    seen, word = fold(seen), fold(word)
    if not {word, *bases(word)}.isdisjoint({seen, *bases(seen)}):
        return True
    seen_stem, word_stem = _stem(seen), _stem(word)
    return (len(word_stem) >= 4 and word_stem in seen) or (
        len(seen_stem) >= 4 and seen_stem in word and seen not in _GRAMMAR
    )


def _stem(key: str) -> str:
    for ending in _ENDINGS:
        if key.endswith(ending) and len(key) - len(ending) >= 4:
            return key[: -len(ending)]
    return key

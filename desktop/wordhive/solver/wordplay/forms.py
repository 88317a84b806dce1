"""Ready-made questions, each of which writes its equation from a word or a letter."""

from collections.abc import Callable
from typing import NamedTuple

from wordhive.solver.query import QueryError
from wordhive.solver.template import shown
from wordhive.words.letters import fold, is_letter, written

_MAY_BE_EMPTY = "|A|=0-; |B|=0-"
_LONG_ENOUGH = "|AB|=2-"


class Form(NamedTuple):
    title: str
    finds: str
    asks: str
    example: str
    """What the field may hold."""
    write: Callable[[str], str]
    """From letters, or none. It gives nothing if it needs them."""

    def equation(self, typed: str, distinct: str = "") -> str:
        letters = fold(typed, distinct)
        if odd := [sign for sign in letters if not is_letter(sign)]:
            raise QueryError(f"Use letters only, not {shown(odd[0])}.", "given")
        return written(self.write(letters))


def _add(given: str) -> str:
    if len(given) > 1:
        return f"AXB; AB=({given}); |X|=1; {_MAY_BE_EMPTY}"
    middle = f"A{given}B" if given else "AXB; |X|=1"
    return f"AB; {middle}; {_MAY_BE_EMPTY}; {_LONG_ENOUGH}"


def _drop(given: str) -> str:
    if len(given) > 1:
        return f"AXB; AB; AXB=({given}); |X|=1; {_MAY_BE_EMPTY}"
    first = f"A{given}B; AB" if given else "AXB; AB; |X|=1"
    return f"{first}; {_MAY_BE_EMPTY}; {_LONG_ENOUGH}"


def _swap(given: str) -> str:
    if len(given) == 2 and given[0] != given[1]:
        return f"A{given[0]}B; A{given[1]}B; {_MAY_BE_EMPTY}; {_LONG_ENOUGH}"
    which = f"AXB=({given})" if len(given) > 1 else f"X=({given or '.'}); {_LONG_ENOUGH}"
    return f"AXB; AYB; {which}; |X|=1; |Y|=1; !=XY; {_MAY_BE_EMPTY}"


def _starting(variables: str, given: str) -> str:
    return f"; {variables}=({given}*)" if given else ""


def _spelling(variables: str, given: str, otherwise: str) -> str:
    return f"{variables}=({given})" if given else otherwise


_WORD_OR_LETTER = "A word, or the letter"
FORMS = {
    "add": Form(
        "Add a letter",
        "A word, and the word with one more letter.",
        _WORD_OR_LETTER,
        "fiend, or r",
        _add,
    ),
    "drop": Form(
        "Drop a letter",
        "A word, and the word with one letter less.",
        _WORD_OR_LETTER,
        "friend, or r",
        _drop,
    ),
    "swap": Form(
        "Swap a letter",
        "Two words that differ in one letter.",
        "A word, or the two letters",
        "cold, or a o",
        _swap,
    ),
    "reversals": Form(
        "Reversals",
        "A word, and the word that it spells backwards.",
        "Starting with, if you like",
        "st",
        lambda given: f"A; ~A; !=A~A; |A|=3-{_starting('A', given)}",
    ),
    "palindromes": Form(
        "Palindromes",
        "Words that read the same backwards.",
        "Starting with, if you like",
        "r",
        lambda given: f"AX~A; |X|=0-1; |AXA|=3-{_starting('AX~A', given)}",
    ),
    "container": Form(
        "One word inside another",
        "A word, then the outer and inner words that make it.",
        "The whole word",
        "patient",
        lambda given: f"ABC; AC; B; {_spelling('ABC', given, '|B|=3-; |AC|=3-')}",
    ),
    "insertion": Form(
        "Put a word inside others",
        "A word with yours inside, and what is left without it.",
        "The inner word",
        "tie",
        lambda given: given and f"A{given}C; AC",
    ),
    "charade": Form(
        "Charades of two words",
        "A word, then the two that make it.",
        "The whole word",
        "carpet",
        lambda given: f"AB; A; B; {_spelling('AB', given, '|A|=3-; |B|=3-')}",
    ),
    "long charade": Form(
        "Charades of three words",
        "A word, then the three that make it.",
        "The whole word",
        "together",
        lambda given: f"ABC; A; B; C; {_spelling('ABC', given, '|A|=3-; |B|=3-; |C|=3-')}",
    ),
    "hidden": Form(
        "Hidden across two words",
        "Two words that hide yours where they meet.",
        "The hidden word",
        "cat",
        lambda given: given and f"+A; B+; AB=({given})",
    ),
    "hidden in a phrase": Form(
        "Hidden in a listed phrase",
        "Phrases that hide your word across a break. Crossword and Unabridged have phrases.",
        "The hidden word",
        "cat",
        lambda given: given and f"*A-B*; AB=({given})",
    ),
}

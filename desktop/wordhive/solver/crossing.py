"""Which letters can stand in a blank of a fixed-length template."""

from collections import Counter
from itertools import islice

from wordhive.solver.conditions import Conditions
from wordhive.solver.search import Search
from wordhive.words.group import LARGEST_ALPHABET
from wordhive.words.letters import fold_all, is_letter, written


def crossing_letters(search: Search) -> dict[int, dict[str, int]]:
    """For each blank, how many matches have each letter there, commonest first."""
    dictionary, template = search.dictionary, search.conditions.template
    bits = search.found.get(template.shortest)
    if template.shortest != template.longest or not bits:
        return {}
    group = dictionary.index.groups[template.shortest]
    keys = None
    if len(dictionary.letters) > LARGEST_ALPHABET:
        keys = fold_all(dictionary.index.spellings.of(group.entries(bits)), dictionary.distinct)
    crossings = {}
    for position, symbol in enumerate(template.symbols):
        if not is_letter(symbol[0]):
            counts = (
                Counter(key[position] for key in keys if is_letter(key[position]))
                if keys
                else {c: (bits & group.at[c][position]).bit_count() for c in dictionary.letters}
            )
            ranked = sorted(counts.items(), key=lambda item: (-item[1], item[0]))
            crossings[position] = {letter: count for letter, count in ranked if count}
    return crossings


def filled_in(conditions: Conditions, position: int, letter: str) -> str:
    """The template with a letter in that blank, and in any other that bears the same digit."""
    template = conditions.preferred or conditions.template
    chosen = template.symbols[position]
    symbols = (
        letter if at == position or (symbol == chosen and chosen.isdigit()) else symbol
        for at, symbol in enumerate(template.symbols)
    )
    parting = " " if conditions.preferred else "/"
    return written(parting.join("".join(islice(symbols, len(word))) for word in template.words))

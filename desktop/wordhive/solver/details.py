"""What is said about a row of results, in the window, on the command line and in CSV."""

from itertools import count

from wordhive.solver.alignment import spelled_positions
from wordhive.solver.results import Row
from wordhive.solver.search import Search
from wordhive.words.letters import fold_all


def score(search: Search, row: Row) -> str:
    """The lowest of its entries'."""
    return search.dictionary.score_text(max(row.entries))


def origin(search: Search, row: Row) -> str:
    return ", ".join(search.dictionary.origins(row.entries))


def leftovers(search: Search, row: Row) -> str:
    rack = search.conditions.rack
    return str(rack.after(search.dictionary.fold(row.text))) if rack else ""


def meaning(search: Search, row: Row) -> str:
    """Of each entry: the sense or clue that matched, or else its first sense."""
    from wordhive.words.meanings.senses import tactful  # Most commands never need it.

    words = search.dictionary.index.spellings.of(row.entries)
    senses = [
        tactful(search.fits.reason(entry) if search.fits else "", word, search.dictionary)
        for entry, word in zip(row.entries, words, strict=True)
    ]
    if len(senses) == 1:
        return senses[0]
    return " · ".join(f"{w}: {sense}" for w, sense in zip(words, senses, strict=True) if sense)


def marks(search: Search, row: Row) -> list[list[int]]:
    """For each letter of each entry's key: 0, or which of the query's own parts it belongs to."""
    keys = fold_all(search.dictionary.index.spellings.of(row.entries), search.dictionary.distinct)
    if search.solution and search.conditions.equation:
        names = list(search.conditions.equation.sizes)
        marked = [[0] * len(key) for key in keys]
        for use, term, start, size in search.solution.parts(row.entries):
            marked[term][start : start + size] = [names.index(use[0]) + 1] * size
        return marked
    spelled = spelled_positions(search.conditions.template, "".join(keys)) or []
    positions = count()
    return [[int(next(positions) in spelled) for _ in key] for key in keys]

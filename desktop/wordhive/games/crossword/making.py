"""Makes puzzles from the glossary."""

from collections.abc import Collection, Sequence
from datetime import date
from functools import cache
from random import Random

from wordhive.games import daily
from wordhive.games.crossword.clueing import FAMILIAR, clued, fair_articles, has_related
from wordhive.games.crossword.patterns import from_line, patterns
from wordhive.games.crossword.puzzle import Purpose, Puzzle
from wordhive.solver.filling.filler import Filler, for_so_many
from wordhive.solver.filling.stock import Stock
from wordhive.words.crosswords.crossword import Crossword
from wordhive.words.dictionary import Dictionary
from wordhive.words.errors import WordhiveError
from wordhive.words.index import Index
from wordhive.words.job import Job
from wordhive.words.letters import fold
from wordhive.words.meanings import glossary
from wordhive.words.word_list import WordList

MINI = 5
SIZES = {MINI: "Mini", 9: "Midi", 15: "Full-size"}
_DOING = "Making a puzzle"
_FLOOR = 45
# The glossary has clues for few longer answers.
_LONGEST = 10
_WHIM = 4
_TRIES_A_SQUARE = 6
_BETTERINGS_A_SQUARE = 25
_MOST_ATTEMPTS = 400
_MOST_NON_WORDS_IN_A_MINI = 2


def daily_puzzle(day: date) -> Puzzle:
    (line,) = daily.scheduled("crossword", day)
    crossword = clued(from_line(line), Random(day.isoformat())).as_published()
    return Puzzle(day.isoformat(), Purpose.SOLVE, crossword._replace(title="The Mini"), str(day))


def new_puzzle(side: int, hidden: Sequence[str], random: Random, job: Job) -> Puzzle:
    stock = stock_for(side, hidden)
    plain = [p for p in patterns()[side] if max(len(s.squares) for s in p.layout.slots) <= _LONGEST]
    for _ in range(_MOST_ATTEMPTS):
        if draft := attempt(random.choice(plain), stock, random, job):
            crossword = clued(draft, random).as_published()
            return Puzzle.to_solve(crossword._replace(title=f"{SIZES[side]} crossword"))
    raise WordhiveError("No puzzle could be made without your Hidden words.")


def stock_for(side: int, without: Collection[str] = ()) -> Stock:
    dictionary = Dictionary(_clued_entries(), hidden=list(without))
    return Stock(dictionary, FAMILIAR if side == MINI else _FLOOR)


def attempt(pattern: Crossword, stock: Stock, random: Random, job: Job) -> Crossword | None:
    """A filled grid, unless this try is a poor one."""
    size, is_mini = len(pattern.squares), pattern.width == MINI
    filler = Filler(stock, pattern, random, whim=_WHIM if is_mini else 1)
    if not (fill := filler.first(for_so_many(size * _TRIES_A_SQUARE, job, _DOING))):
        return None
    fills = [
        fill,
        *([] if is_mini else filler.better(for_so_many(size * _BETTERINGS_A_SQUARE, job, _DOING))),
    ]
    for fill in reversed(fills[len(fills) // 2 :]):
        draft = pattern.with_letters(fill.letters)
        keys = [fold(draft.word(slot)) for slot in draft.layout.slots]
        non_words = sum(fair_articles(key)[0].kind is not glossary.Kind.WORD for key in keys)
        if not (has_related(keys) or (is_mini and non_words > _MOST_NON_WORDS_IN_A_MINI)):
            return draft
    return None


@cache
def _clued_entries() -> Index:
    merits = {key: fair[0].score for key in glossary.keys() if (fair := fair_articles(key))}  # noqa: SIM118
    # Shuffled among equals, or the fill would lean to the start of the alphabet.
    keys = sorted(Random(0).sample(sorted(merits), len(merits)), key=lambda key: -merits[key])
    return Index.build(WordList(keys, [merits[key] for key in keys], scored=True))

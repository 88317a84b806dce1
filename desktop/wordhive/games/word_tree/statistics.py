"""What is remembered of Word Tree games, and what the statistics view says of them."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from wordhive.games.daily import streak
from wordhive.games.rules import Summary
from wordhive.games.word_tree.game import Game


class Record(NamedTuple):
    day: str
    length: int
    is_solved: bool
    is_unaided: bool


def record_of(game: Game, opened: str) -> Record:
    return Record(game.day, len(game.puzzle.key), game.ever_solved, game.solved_unaided)


def summary(records: Sequence[Record], today: date) -> Summary:
    solved = [record for record in records if record.is_solved]
    lengths = Counter(record.length for record in solved)
    current, best = streak([record.day for record in solved], today)
    figures = {
        "Solved": len(solved),
        "Unaided": sum(record.is_unaided for record in solved),
        "Longest": max(lengths, default=0),
        "Daily streak": current,
        "Best streak": best,
    }
    chart = {f"{n} letters": lengths[n] for n in range(5, 10)}
    shorter = sum(count for n, count in lengths.items() if n < 5)
    longer = sum(count for n, count in lengths.items() if n > 9)
    return Summary(figures, "Solved by length", {"Up to 4": shorter, **chart, "10 or more": longer})

"""What is remembered of Word Tree games, and what the statistics view says of them."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from wordhive.games.daily import streak
from wordhive.games.rules import DAILY_STREAK, Glance, Summary
from wordhive.games.word_tree.game import Game
from wordhive.words.letters import upper


class Record(NamedTuple):
    day: str
    length: int
    is_solved: bool
    is_unaided: bool
    key: str = ""
    opened: str = ""
    stars: int = 0
    steps: int = 0


def record_of(game: Game, opened: str) -> Record:
    return Record(
        game.day,
        len(game.puzzle.key),
        game.ever_solved,
        game.solved_unaided,
        game.puzzle.key,
        opened,
        game.best[1],
        len(game.steps),
    )


def glances(records: Sequence[Record]) -> list[Glance]:
    found = []
    for r in records:
        if r.is_solved or r.steps:
            stars = "★" * r.stars + "☆" * (3 - r.stars) if r.stars else "Solved"
            state = stars if r.is_solved else f"{r.steps} of {r.length - 1}"
            share = 1 if r.is_solved else r.steps / (r.length - 1)
            found.append(Glance(r.day or r.key, r.day, state, share, r.is_solved, upper(r.key)))
    return found


def summary(records: Sequence[Record], today: date) -> Summary:
    solved = [record for record in records if record.is_solved]
    lengths = Counter(record.length for record in solved)
    current, best = streak([r.day for r in solved if r.opened <= r.day], today)
    figures = {
        "Solved": len(solved),
        "Unaided": sum(record.is_unaided for record in solved),
        "Stars": sum(record.stars for record in solved),
        "Longest": max(lengths, default=0),
        DAILY_STREAK: current,
        "Best streak": best,
    }
    chart = {f"{n} letters": lengths[n] for n in range(5, 10)}
    shorter = sum(count for n, count in lengths.items() if n < 5)
    longer = sum(count for n, count in lengths.items() if n > 9)
    return Summary(figures, "Solved by length", {"Up to 4": shorter, **chart, "10 or more": longer})

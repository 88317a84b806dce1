"""What is remembered of Word Match games: the score, and progress by level."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from wordhive.games.daily import caption, streak
from wordhive.games.rules import DAILY_STREAK, Glance, Summary
from wordhive.games.word_match.bundled_puzzles import bundled_recipes, level_now
from wordhive.games.word_match.game import Game
from wordhive.games.word_match.making import LEVELS


class Record(NamedTuple):
    id: str
    level: int
    crafted: bool
    answers: frozenset[str]
    claim: int | None
    """What it has earned for these answers; None until it has earned or forfeited anything."""
    is_solved: bool
    is_unaided: bool
    rounds: int
    days_solved: tuple[str, ...]
    missed: dict[str, str]
    """With their hints."""
    distinct: str = ""
    dailies: tuple[tuple[str, int, bool], ...] = ()


def record_of(game: Game, opened: str = "") -> Record:
    puzzle = game.puzzle
    hints = zip(puzzle.answers, puzzle.hints, strict=True)
    return Record(
        id=puzzle.id,
        level=level_now(puzzle),
        crafted=puzzle.crafted,
        answers=frozenset(puzzle.answers),
        claim=game.claim,
        is_solved=game.ever_solved,
        is_unaided=game.is_unaided,
        rounds=game.rounds,
        days_solved=game.days_solved,
        missed={answer: hint for answer, hint in hints if answer in game.missed},
        distinct=puzzle.distinct,
        dailies=game.dailies,
    )


class Standing:
    """All the other games, added up once, so that a move in this one costs nothing more."""

    def __init__(self, game: Game, records: Sequence[Record]) -> None:
        puzzle, answers = game.puzzle, frozenset(game.puzzle.answers)
        place = next((n for n, r in enumerate(records) if r.id == puzzle.id), len(records))
        others = [*records[:place], *records[place + 1 :]]
        self._earlier_claim = _claims(records[:place]).get(answers)
        claims = _claims(others)
        self._other_claim = claims.pop(answers, 0)
        self._rest = sum(claims.values())
        self._solved = _crafted_solved(others)[level_now(puzzle)]
        self._offered = sum(recipe.level == level_now(puzzle) for recipe in bundled_recipes())

    @property
    def is_spent(self) -> bool:
        """Another template has led to these answers, and scored for them."""
        return self._earlier_claim is not None

    def total_score(self, game: Game) -> int:
        return self._rest + (
            self._other_claim if self.is_spent or game.claim is None else game.claim
        )

    def line(self, game: Game) -> str:
        """Where this puzzle belongs. A puzzle that has been withdrawn stays solved."""
        puzzle, solved = game.puzzle, self._solved + game.ever_solved
        if not puzzle.level:
            line = "A shared puzzle, played for no points"
        elif puzzle.crafted:
            line = f"Level {level_now(puzzle)}  ·  {solved} of {max(solved, self._offered)} solved"
        else:
            line = f"Endless  ·  Level {puzzle.level}"
        return "  ·  ".join(filter(None, [caption(game.day), line]))


def glances(records: Sequence[Record]) -> list[Glance]:
    rounds = sorted(
        (day, found / len(r.answers), is_over, f"{found} of {len(r.answers)}", r.id)
        for r in records
        for day, found, is_over in r.dailies
    )
    best = {
        day: Glance(game_id, day, "Solved" if share == 1 else tally, share, is_over)
        for day, share, is_over, tally, game_id in rounds
    }
    return list(best.values())


def summary(records: Sequence[Record], today: date) -> Summary:
    current, best = streak({day for record in records for day in record.days_solved}, today)
    solved = [record for record in records if record.is_solved]
    figures = {
        "Score": sum(_claims(records).values()),
        "Solved": len(solved),
        "Unaided": sum(record.is_unaided for record in records),
        DAILY_STREAK: current,
        "Best streak": best,
    }
    levels = _crafted_solved(records)
    others = Counter("Endless" if r.level else "Shared" for r in solved if not r.crafted)
    chart = {f"Level {level}": levels[level] for level in LEVELS} | dict(sorted(others.items()))
    return Summary(figures, "Solved by level", chart)


def _claims(records: Sequence[Record]) -> dict[frozenset[str], int]:
    """One set of answers scores once, whichever templates led to it."""
    return {r.answers: r.claim for r in reversed(records) if r.claim is not None}


def _crafted_solved(records: Sequence[Record]) -> Counter[int]:
    return Counter(record.level for record in records if record.is_solved and record.crafted)

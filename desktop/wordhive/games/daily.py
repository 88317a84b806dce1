"""Daily puzzles: committed schedules, by the local calendar."""

from collections.abc import Callable, Collection
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from wordhive.words.bundled import data_rows

FIRST_DAY = date(2026, 1, 1)
TEN_YEARS = (date(2036, 1, 1) - FIRST_DAY).days


class Streak(NamedTuple):
    current: int
    best: int


def today() -> date:
    return date.today()


def scheduled(game: str, day: date) -> list[str]:
    """The day's row of resources/GAME/schedule.tsv. After its last row it starts again."""
    rows = _schedule(game)
    return rows[(day - FIRST_DAY).days % len(rows)]


def day_of(
    game: str, is_its_row: Callable[[list[str]], bool], days_back: int = TEN_YEARS
) -> date | None:
    """The latest day with such a puzzle. Tomorrow counts, since it is today further east."""
    days = (today() - timedelta(back) for back in (0, -1, *range(1, days_back + 1)))
    return next(
        (day for day in days if day >= FIRST_DAY and is_its_row(scheduled(game, day))), None
    )


def is_day(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def long_date(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def caption(day: str) -> str:
    """Empty for a puzzle that is no day's."""
    return day and f"Daily puzzle, {long_date(date.fromisoformat(day))}"


def streak(days: Collection[str], until: date) -> Streak:
    """Runs of consecutive days. Today, until it is over, breaks nothing."""
    runs: dict[date, int] = {}
    for day in sorted(map(date.fromisoformat, filter(is_day, days))):
        runs[day] = runs.get(day - timedelta(1), 0) + 1
    current = runs.get(until) or runs.get(until - timedelta(1), 0)
    return Streak(current, max(runs.values(), default=0))


@cache
def _schedule(game: str) -> list[list[str]]:
    return data_rows(f"resources/{game}/schedule.tsv")

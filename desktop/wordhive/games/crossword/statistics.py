"""What is remembered of crosswords, and what the statistics view says of them."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from wordhive.games import daily
from wordhive.games.crossword.game import Game
from wordhive.games.crossword.puzzle import Purpose
from wordhive.games.rules import DAILY_STREAK, Glance, Result, Summary
from wordhive.words.crosswords.crossword import Mark
from wordhive.words.prose import counted, percent


class Ending(StrEnum):
    UNAIDED = "Unaided"
    CHECKED = "With checks"
    REVEALED = "With reveals"
    UNFINISHED = "Unfinished"


class Record(NamedTuple):
    id: str
    purpose: Purpose
    title: str
    size: str
    day: str
    opened: str
    is_begun: bool
    is_put_away: bool
    filled: float
    """The share of its squares that have a letter."""
    ending: Ending
    seconds: int


def title_of(game: Game) -> str:
    untitled = {Purpose.SOLVE: "Crossword", Purpose.SKETCH: "Sketch", Purpose.MAKE: "New grid"}
    return game.crossword.title or untitled[game.puzzle.purpose]


def clock(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"


def record_of(game: Game, opened: str) -> Record:
    crossword, ending, seconds = game.crossword, Ending.UNFINISHED, game.seconds
    if game.first_solve:
        seconds, was_checked, was_revealed = game.first_solve
        ending = (
            Ending.REVEALED if was_revealed else Ending.CHECKED if was_checked else Ending.UNAIDED
        )
    written = sum(bool(square.letters) for square in crossword.squares)
    return Record(
        id=game.puzzle.id,
        purpose=game.puzzle.purpose,
        title=title_of(game),
        size=f"{crossword.width}×{crossword.height}",
        day=game.day,
        opened=opened,
        is_begun=game.is_begun,
        is_put_away=game.is_put_away,
        filled=written / (len(crossword.lights) or 1),
        ending=ending,
        seconds=seconds,
    )


def glances(records: Sequence[Record]) -> list[Glance]:
    """Of the minis. Other puzzles have a list of their own."""
    found = []
    for record in records:
        if record.day and record.is_begun:
            is_done = record.ending is not Ending.UNFINISHED
            state = clock(record.seconds) if is_done else f"{percent(record.filled)} filled"
            state = "Revealed" if record.ending is Ending.REVEALED else state
            found.append(Glance(record.id, record.day, state, max(record.filled, is_done), is_done))
    return found


def result_of(game: Game) -> Result | None:
    if not game.is_solved:
        return None
    crossword = game.crossword
    revealed = [bool(square.marks & Mark.REVEALED) for square in crossword.squares]
    aid = "With reveals" if game.was_revealed else "With checks" if game.was_checked else "Unaided"
    aid = f"{counted(sum(revealed), 'letter')} revealed" if any(revealed) else aid
    headline = "Finished" if game.was_revealed else "Solved!"
    size = f"{crossword.width}×{crossword.height}"
    return Result(
        headline, f"{size} in {clock(game.seconds)}", aid, "", game.day and f"MINI-{game.day}"
    )


def summary(records: Sequence[Record], today: date) -> Summary:
    """A day counts if its mini was opened on that day, and solved with nothing revealed."""
    begun = [r for r in records if r.is_begun and r.purpose is Purpose.SOLVE]
    endings = Counter(record.ending for record in begun)
    earned = [r for r in begun if r.ending in (Ending.UNAIDED, Ending.CHECKED)]
    current, best = daily.streak([r.day for r in earned if r.day == r.opened], today)
    times = [r.seconds for r in earned if r.day and r.ending is Ending.UNAIDED]
    figures = {
        "Puzzles": len(begun),
        "Fastest mini, in seconds": min(times, default=0),
        "Grids made": sum(r.purpose is Purpose.MAKE and r.filled == 1 for r in records),
        DAILY_STREAK: current,
        "Best streak": best,
    }
    return Summary(figures, "How they were solved", {str(e): endings[e] for e in Ending})

"""What is remembered of Spelling Bee games, and what the statistics view says of them."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from wordhive.games.bee.board import RANKS
from wordhive.games.bee.game import Game
from wordhive.games.daily import Streak, streak
from wordhive.games.rules import DAILY_STREAK, Glance, Summary
from wordhive.words.letters import upper


class Record(NamedTuple):
    id: str
    letters: str
    list_id: str
    list_title: str
    day: str
    opened: str
    is_begun: bool
    rank: str
    words: int
    pangrams: int
    is_done: bool = False
    progress: float = 0
    """Towards Genius."""


def record_of(game: Game, opened: str) -> Record:
    board, found = game.puzzle, game.found
    return Record(
        id=board.id,
        letters=board.letters,
        list_id=board.list_id,
        list_title=board.dictionary,
        day=board.day,
        opened=opened,
        is_begun=game.is_begun,
        rank=game.rank,
        words=len(found),
        pangrams=sum(map(board.is_pangram, found)),
        is_done=game.is_done,
        progress=min(1, game.score / (board.ranks["Genius"] or 1)),
    )


def bee_streak(records: Sequence[Record], today: date) -> Streak:
    """A day counts if its puzzle was opened on that day and has a word, even after midnight."""
    return streak([r.day for r in records if r.day == r.opened and r.is_begun], today)


def glances(records: Sequence[Record]) -> list[Glance]:
    return [
        Glance(r.id, r.day, r.rank, r.progress, r.is_done, upper(r.letters), r.list_id)
        for r in records
        if r.is_begun or r.is_done
    ]


def summary(records: Sequence[Record], today: date) -> Summary:
    begun = [record for record in records if record.is_begun]
    ranks = Counter(record.rank for record in begun)
    current, best = bee_streak(records, today)
    figures = {
        "Puzzles": len(begun),
        "Words": sum(record.words for record in begun),
        "Pangrams": sum(record.pangrams for record in begun),
        DAILY_STREAK: current,
        "Best streak": best,
    }
    return Summary(figures, "Ranks reached", {rank: ranks[rank] for rank in reversed(RANKS)})

"""What the statistics view says about Spelling Bee."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from wordhive.games.bee.board import RANKS
from wordhive.games.bee.game import Game
from wordhive.games.daily import Streak, streak
from wordhive.games.rules import Saved, Summary


def bee_streak(history: Sequence[Saved[Game]], today: date) -> Streak:
    """A day counts if its puzzle was opened on that day and has a word, even after midnight."""
    return streak(
        [begun for game, begun in history if game.puzzle.day == begun and game.played], today
    )


def summary(history: Sequence[Saved[Game]], today: date) -> Summary:
    games = [game for game, _ in history if game.played]
    ranks = Counter(game.rank for game in games)
    current, best = bee_streak(history, today)
    figures = {
        "Puzzles": len(games),
        "Words": sum(len(game.found) for game in games),
        "Pangrams": sum(game.puzzle.is_pangram(word) for game in games for word in game.found),
        "Daily streak": current,
        "Best streak": best,
    }
    return Summary(figures, "Ranks reached", {rank: ranks[rank] for rank in reversed(RANKS)})

"""The score, progress by level, and the words worth reviewing."""

from collections import Counter
from datetime import date

from wordhive.games.daily import caption, streak
from wordhive.games.rules import Summary
from wordhive.games.word_match.bundled_puzzles import bundled_recipes
from wordhive.games.word_match.choosing import History
from wordhive.games.word_match.game import Game
from wordhive.games.word_match.making import LEVELS


def total_score(history: History) -> int:
    """One set of answers scores once, whichever templates led to it."""
    first_scores: dict[frozenset[str], int] = {}
    for game, _ in history:
        if game.earned:
            first_scores.setdefault(frozenset(game.puzzle.answers), game.score)
    return sum(first_scores.values())


def solved_by_level(history: History) -> dict[int, tuple[int, int]]:
    """Crafted puzzles solved, and how many there are. A withdrawn puzzle stays solved."""
    solved = Counter(g.puzzle.level for g, _ in history if g.ever_solved and g.puzzle.crafted)
    offered = Counter(recipe.level for recipe in bundled_recipes())
    return {level: (solved[level], max(solved[level], offered[level])) for level in LEVELS}


def standing(game: Game, history: History) -> tuple[int, str]:
    """The total score, and a line on where this puzzle belongs."""
    puzzle = game.puzzle
    if not puzzle.level:
        line = "A shared puzzle, played for no points"
    elif puzzle.crafted:
        solved, offered = solved_by_level(history)[puzzle.level]
        line = f"Level {puzzle.level}  ·  {solved} of {offered} solved"
    else:
        line = f"Endless  ·  Level {puzzle.level}"
    return total_score(history), "  ·  ".join(filter(None, [caption(game.day), line]))


def missed_words(history: History) -> dict[str, str]:
    """With their hints, latest first."""
    return {
        answer: hint
        for game, _ in reversed(history)
        for answer, hint in zip(game.puzzle.answers, game.puzzle.hints, strict=True)
        if answer in game.missed
    }


def summary(history: History, today: date) -> Summary:
    current, best = streak({day for game, _ in history for day in game.days_solved}, today)
    figures = {
        "Score": total_score(history),
        "Solved": sum(game.ever_solved for game, _ in history),
        "Unaided": sum(game.is_unaided for game, _ in history),
        "Daily streak": current,
        "Best streak": best,
    }
    levels = solved_by_level(history)
    return Summary(figures, "Solved by level", {f"Level {n}": levels[n][0] for n in levels})

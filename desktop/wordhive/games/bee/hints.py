"""Hints, which count only what is still to be found."""

from collections import Counter
from typing import NamedTuple

from wordhive.games.bee.board import SIZE, Board
from wordhive.games.bee.game import Game
from wordhive.words.dictionary import Dictionary
from wordhive.words.letters import upper
from wordhive.words.meanings.masking import masked_meaning
from wordhive.words.prose import counted


class Left(NamedTuple):
    """Counts of unfound words. A count that has reached zero keeps its place."""

    grid: dict[tuple[str, int], int]
    """By first letter and length."""
    pairs: dict[str, int]
    """By first two letters."""


def words_left(game: Game) -> Left:
    board = game.puzzle
    every, unfound = sorted(map(board.key, board.words)), list(map(board.key, game.unfound))
    cells = Counter((key[0], len(key)) for key in unfound)
    pairs = Counter(key[:2] for key in unfound)
    return Left(
        {(key[0], len(key)): cells[key[0], len(key)] for key in every},
        {key[:2]: pairs[key[:2]] for key in every},
    )


def totals(game: Game) -> str:
    """A perfect pangram has seven letters; a bingo is a word for each first letter."""
    board = game.puzzle
    pangrams = [word for word in game.unfound if board.is_pangram(word)]
    perfect = sum(len(board.key(word)) == SIZE for word in pangrams)
    text = (
        f"Still to find: {len(game.unfound):,} of {counted(len(board.words), 'word')}, "
        f"{board.total - game.score:,} of {counted(board.total, 'point')}, "
        f"{len(pangrams)} of {counted(len(board.pangrams), 'pangram')}"
        f"{f' ({perfect} perfect)' if perfect else ''}."
    )
    if len({board.key(word)[0] for word in board.words}) == SIZE:
        to_go = SIZE - len({board.key(word)[0] for word in game.found})
        text += f" Bingo: {counted(to_go, 'first letter')} to go." if to_go else " Bingo complete."
    return text


def shape_of(game: Game, word: str) -> str:
    shown, size = upper(game.shown_of(word)), len(game.puzzle.key(word))
    return shown + "\u2009_" * (size - len(shown)) + f" ({size})"


def clue_for(board: Board, word: str, dictionary: Dictionary | None = None) -> str:
    """`dictionary` is the user's own list, if the board came from one."""
    return (
        masked_meaning(word, dictionary)
        or f"no meaning to give; its last letter is {upper(board.key(word)[-1])}"
    )

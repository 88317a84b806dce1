"""Judges the words of a Spelling Bee."""

from collections.abc import Collection
from typing import NamedTuple

from wordhive.games.bee.board import SHORTEST, Board
from wordhive.games.bee.game import Action, Game
from wordhive.games.rules import Move, Verdict
from wordhive.words.bundled import key_set


class Referee(NamedTuple):
    """With the keys of the player's own words, which touch only the bonus."""

    mine: Collection[str] = ()
    hidden: Collection[str] = ()

    def judge(self, game: Game, typed: str) -> Verdict:
        board, key = game.puzzle, game.puzzle.key(typed)
        if game.revealed:
            return Verdict("The answers are shown, so this puzzle is over")
        if len(key) < SHORTEST:
            return Verdict("Too short")
        if not set(key) <= set(board.letters):
            return Verdict("Bad letters")
        if board.center not in key:
            return Verdict("Missing centre letter")
        if key in map(board.key, game.played):
            return Verdict("Already found")
        for word in board.words:
            if board.key(word) == key:
                return Verdict(
                    f"{_praise(board, word)}  +{board.points(word)}", Move(Action.WORD, word)
                )
        if key in key_set("curation/offensive"):
            return Verdict("Not in word list")
        bonus = next(
            (w for w in board.bonus if board.key(w) == key), key if key in self.mine else None
        )
        if bonus and key not in self.hidden:
            return Verdict("Bonus word", Move(Action.WORD, bonus))
        return Verdict("Not in word list", unknown=True)


def _praise(board: Board, word: str) -> str:
    if board.is_pangram(word):
        return "Pangram!"
    points = board.points(word)
    return "Good!" if points == 1 else "Nice!" if points < 7 else "Awesome!"

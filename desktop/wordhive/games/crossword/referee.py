"""Writes a whole word into a slot: a suggestion, or something pasted."""

from collections.abc import Callable
from typing import NamedTuple

from wordhive.games.crossword.game import Action, Game, move
from wordhive.games.crossword.pen import Pen
from wordhive.games.rules import Verdict
from wordhive.words.dictionary import Dictionary
from wordhive.words.letters import upper
from wordhive.words.prose import counted


class Referee(NamedTuple):
    dictionary: Dictionary
    pen: Callable[[], Pen | None]

    def judge(self, game: Game, typed: str) -> Verdict:
        pen = self.pen()
        if not (pen and pen.slot):
            return Verdict("There is no slot here.")
        rest, letters = self.dictionary.fold(typed), {}
        for square in pen.slot.squares:
            held = game.crossword.squares[square].letters
            size = len(self.dictionary.fold(held)) or 1  # A rebus keeps its room.
            letters[square], rest = upper(rest[:size]), rest[size:]
        if rest or not all(letters.values()):
            return Verdict(f"{pen.slot.name} has {counted(len(letters), 'square')}.")
        action = Action.PENCIL if pen.is_pencil and not game.is_editable else Action.WRITE
        squares = game.crossword.squares
        # Pencil does not go over ink that agrees with it.
        new = {
            s: x for s, x in letters.items() if action is Action.WRITE or squares[s].letters != x
        }
        return Verdict("", move(action, new))

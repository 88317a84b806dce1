"""Judges the words of one Word Match game."""

from collections.abc import Sequence
from typing import NamedTuple

from wordhive.games.rules import Move, Verdict
from wordhive.games.word_match.game import Action, Game
from wordhive.games.word_match.statistics import Standing
from wordhive.words.dictionary import Dictionary
from wordhive.words.letters import upper


class Referee(NamedTuple):
    standing: Standing
    real_words: Sequence[Dictionary]
    list_title: str

    def judge(self, game: Game, typed: str) -> Verdict:
        puzzle, key = game.puzzle, game.puzzle.key(typed)
        name, total = upper(key), self.standing.total_score
        for answer in puzzle.answers:
            if puzzle.key(answer) == key:
                if answer in game.found:
                    return Verdict(f"You have already found {name}.")
                move = Move(Action.WORD, answer)
                gain = total(game.after(move)) - total(game)
                return Verdict(f"{name} is right!{f'  +{gain}' if gain > 0 else ''}", move)
        if misfit := puzzle.misfit(key):
            return Verdict(f"{name} {misfit}.")
        if any(words.playable_entry(key) is not None for words in self.real_words):
            return Verdict(f"{name} is a real word, but not in {self.list_title}. No harm done.")
        return Verdict(f"{name} fits, but is not a word that Wordhive knows.", unknown=True)

    def ending(self, game: Game) -> str:
        if self.standing.is_spent and game.puzzle.level:
            return "Solved! These answers have scored before, in another puzzle."
        return f"Solved, for {game.score} points!" if game.rounds == 1 and game.score else "Solved!"

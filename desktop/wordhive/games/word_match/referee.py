"""Judges the words of one Word Match game."""

from collections.abc import Sequence
from typing import NamedTuple

from wordhive.games.rules import Move, Result, Verdict, is_near
from wordhive.games.word_match.game import Action, Game
from wordhive.games.word_match.statistics import Standing
from wordhive.words.dictionary import Dictionary
from wordhive.words.letters import upper
from wordhive.words.prose import counted


class Referee(NamedTuple):
    standing: Standing
    real_words: Sequence[Dictionary]
    list_title: str
    own_list: Dictionary | None = None
    """The user's list that the puzzle came from, if it is still there, for its meanings."""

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
        is_real = any(words.playable_entry(key) is not None for words in self.real_words)
        if not is_real and any(is_near(key, puzzle.key(answer)) for answer in game.unfound):
            return Verdict(f"{name} is very close. Check the spelling.", is_near=True)
        if misfit := puzzle.misfit(key):
            return Verdict(f"{name} {misfit}.")
        if is_real:
            return Verdict(f"{name} is a real word, but not one of these. No harm done.")
        return Verdict(f"{name} fits, but is not a word that Wordhive knows.", unknown=True)

    def result(self, game: Game) -> Result:
        answers = game.puzzle.answers
        marks = [
            "⬜" if a not in game.found else "🟧" if a in game.shown else "🟨" for a in answers
        ]
        score = counted(game.score, "point")
        if game.rounds > 1 or self.standing.is_spent or not game.puzzle.level:
            score = (
                "These words have scored before" if game.puzzle.level else "Played for no points"
            )
        found = f"{len(game.found)} of {len(answers)} found"
        aid = f"{marks.count('🟨')} of {len(answers)} unaided"
        return Result(
            "Solved!" if game.is_solved else found, score, aid, "".join(marks), game.puzzle.code
        )

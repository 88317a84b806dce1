"""The least that a game can be: type the word."""

from enum import StrEnum
from typing import NamedTuple

from wordhive.games.controller import Controller
from wordhive.games.rules import Move, Rules, Summary, Verdict


class Action(StrEnum):
    SAY = "say"


class Puzzle(NamedTuple):
    id: str
    is_sound = True


class Game(NamedTuple):
    puzzle: Puzzle
    is_begun: bool = False
    day = ""

    def after(self, move):
        return self._replace(is_begun=True)


class Record(NamedTuple):
    is_said: bool


def summary(records, today):
    return Summary({"Said": sum(record.is_said for record in records)}, "", {})


class Echo(Controller):
    rules = Rules(Puzzle, Action, Game, Record, lambda game, _: Record(game.is_begun), summary)

    def daily_puzzle(self, day, job):
        return Puzzle(self.chosen_dictionary(job).index.spellings.one(0))

    def play_new(self):
        self.play_daily()

    def make_referee(self, game, job):
        return self

    def judge(self, game, typed):
        return Verdict("", Move(Action.SAY) if typed == game.puzzle.id else None)

    def right_answers(self):
        return [self.game.puzzle.id]


CONTROLLER = Echo

"""Games played through their controllers, with no window."""

import pytest

from tests.helpers import game_kind
from wordhive.games.controller import summary_of
from wordhive.words.errors import WordhiveError
from wordhive.words.job import UNWATCHED


class Table:
    """A controller's runner and view. Work waits until `settle`, as it would for a worker."""

    def __init__(self, game_id, data):
        self.lanes, self.said, self.offers = {}, [], []
        kind = game_kind(game_id)
        self.controller = kind.module("controller").CONTROLLER(kind, data, self, self)
        self.shown = None

    @property
    def game(self):
        assert self.shown == self.controller.game
        return self.shown

    @property
    def summary(self):
        return summary_of(self.controller.kind, self.controller.player, UNWATCHED)

    def run(self, lane, work, on_result, on_error):
        self.lanes[lane] = work, on_result, on_error

    def settle(self):
        while self.lanes:
            work, on_result, on_error = self.lanes.pop(next(iter(self.lanes)))
            try:
                result = work(UNWATCHED)
            except WordhiveError as error:
                on_error(str(error))
            else:
                on_result(result)
        return self

    def do(self, name, *arguments):
        getattr(self.controller, name)(*arguments)
        return self.settle()

    def enter(self, *words):
        for word in words:
            self.do("submit", word)
        return self

    def finish(self):
        while answers := self.controller.right_answers():
            before = self.game
            self.enter(answers[0])
            assert self.game != before
        return self

    def leave_puzzle(self):
        pass

    def show_game(self, game, is_new):
        self.shown = game

    def show_verdicts(self, before, after, judged):
        self.said += [verdict.message for _, verdict in judged]

    def offer(self, text, label="", action=None):
        self.offers.append((text, action))


@pytest.fixture
def table(data):
    return lambda game_id: Table(game_id, data)


@pytest.fixture(autouse=True)
def _today(set_today):
    set_today("2026-03-08")

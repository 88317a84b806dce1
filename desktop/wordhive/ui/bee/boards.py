"""What the Spelling Bee tab asks of a worker."""

from contextlib import suppress
from datetime import date
from random import Random

from wordhive.games.bee.board import Board
from wordhive.games.bee.making import daily_board, own_board, random_board
from wordhive.storage.opener import EXTENDED
from wordhive.storage.settings import BEE_DICTIONARIES
from wordhive.ui.context import Context
from wordhive.words.dictionary import Dictionary
from wordhive.words.errors import WordhiveError
from wordhive.words.job import Job
from wordhive.words.meanings.senses import load_meanings


class Boards:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._opener = context.data.opener

    def of_day(self, day: date, job: Job) -> Board:
        return daily_board(
            day, self._opener.as_shipped("bee", job), self._opener.as_shipped(EXTENDED, job)
        )

    def at_random(self, size: str, job: Job) -> Board:
        return random_board(size, *self._lists(job), Random(), job)

    def from_letters(self, text: str, job: Job) -> Board:
        return own_board(text, *self._lists(job))

    def meanings_for(self, board: Board, job: Job) -> Dictionary | None:
        """The user's list that a board came from, if it is still there, for its definitions."""
        load_meanings()
        with suppress(WordhiveError):
            if listing := self._context.data.added_lists.find(board.dictionary):
                return self._opener.open([listing.id], job)
        return None

    def _lists(self, job: Job) -> tuple[Dictionary, Dictionary]:
        return self._context.dictionary(BEE_DICTIONARIES, job), self._opener.as_shipped(
            EXTENDED, job
        )

"""What the three game tabs share: a saved game, and the way to start, resume and move."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtWidgets import QLineEdit

from wordhive.games import daily
from wordhive.games.rules import Game, Move, Puzzle, Rules
from wordhive.storage.progress import Progress
from wordhive.ui.context import Context
from wordhive.ui.page import Page
from wordhive.ui.widgets.controls import button, tooltip
from wordhive.ui.widgets.messages import Notice
from wordhive.words.dictionary import MY_WORDS
from wordhive.words.job import Job

P = TypeVar("P", bound=Puzzle)
G = TypeVar("G", bound=Game)


class GamePage(Page, Generic[P, G]):
    def __init__(self, context: Context, entry: QLineEdit, rules: Rules[P, G]) -> None:
        super().__init__(context, entry)
        self.progress = Progress(context.data.store, rules)
        self.game: G | None = None
        self.notice = Notice()
        self.add_word_button = button("Add to my words", self._add_refused_word, "link")
        self.add_word_button.hide()
        self._refused = ""
        context.day_changed.connect(self.offer_daily)
        context.restored.connect(self.resume)

    def show_game(self, game: G, is_new: bool) -> None:
        raise NotImplementedError

    def play_daily(self) -> None:
        raise NotImplementedError

    def play_first(self) -> None:
        """When there is nothing to resume."""
        self.play_daily()

    def word_added(self, word: str) -> None:
        """A refused word has become one of "My words"."""

    def resume(self) -> None:
        game = self.progress.current()
        is_old = game and game.day not in ("", daily.today().isoformat())
        if game is None:
            self.play_first()
        elif is_old and not game.is_begun:
            self.play_daily()
        else:
            self.take_up(game)
            if is_old:
                self.offer_daily()

    def start(
        self,
        make: Callable[[Job], P],
        then: Callable[[G], object] | None = None,
        on_error: Callable[[str], object] | None = None,
    ) -> None:
        """Makes a puzzle in a worker. If that fails, the game in play stays."""

        def begin(puzzle: P) -> None:
            self.notice.hide()
            game = self.progress.begin(puzzle, daily.today())
            self.take_up(game)
            if then:
                then(game)

        self.context.tasks.run((self, "start"), make, begin, on_error or self.notice.offer)

    def take_up(self, game: G) -> None:
        is_first = self.game is None
        self.game = game
        self.offer_to_add("")
        if not is_first:  # What was typed while the first puzzle loaded is meant for it.
            self.entry.clear()
        self.show_game(game, is_new=True)

    def play(self, move: Move) -> G:
        """The move is on disk before it is shown."""
        assert self.game
        self.game = self.progress.play(self.game, move)
        self.show_game(self.game, is_new=False)
        return self.game

    def returned_to(self) -> None:
        """Another window may have played on."""
        if self.game and (saved := self.progress.load(self.game.puzzle.id)) and saved != self.game:
            self.game = saved
            self.show_game(saved, is_new=False)

    def offer_daily(self) -> None:
        if self.game and self.game.day:
            self.notice.offer("Today’s puzzle is ready.", "Play it", self.play_daily)

    def offer_to_add(self, word: str) -> None:
        self._refused = word
        self.add_word_button.setAccessibleName(f"Add {word} to my words")
        self.add_word_button.setToolTip(tooltip(f"Count “{word}” as a word from now on"))
        self.add_word_button.setVisible(bool(word))

    def _add_refused_word(self) -> None:
        word = self._refused
        self.offer_to_add("")
        self.context.add_personal_word(MY_WORDS, word)
        self.word_added(word)

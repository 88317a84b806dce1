"""The Word Tree tab."""

from functools import partial
from random import Random

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QKeySequence

from wordhive.games import daily
from wordhive.games.word_tree.game import HINT, PEEK, RESTART, RULES, UNDO, Game, Start
from wordhive.games.word_tree.graph import read_start
from wordhive.games.word_tree.making import random_start
from wordhive.games.word_tree.referee import Referee
from wordhive.storage.settings import TREE_DICTIONARIES, TREE_HARD
from wordhive.ui.context import Context
from wordhive.ui.game_page import GamePage
from wordhive.ui.widgets.controls import Action, button, field
from wordhive.ui.widgets.layouts import column, growing, padded, panel, row
from wordhive.ui.widgets.messages import Feedback
from wordhive.ui.widgets.scrolling import scrolling
from wordhive.ui.word_tree.explorer import Explorer
from wordhive.ui.word_tree.pyramid import Pyramid
from wordhive.ui.word_tree.toolbar import Toolbar
from wordhive.words.job import Job
from wordhive.words.letters import fold, upper
from wordhive.words.meanings.senses import load_meanings
from wordhive.words.prose import counted

INSTRUCTION = "Drop one letter, rearrange the rest."


class WordTreePage(GamePage[Start, Game]):
    dictionaries = TREE_DICTIONARIES

    def __init__(self, context: Context) -> None:
        super().__init__(context, field("Next word"), RULES)
        self.referee: Referee | None = None
        self._is_peeking = False
        self._waiting: list[str] = []
        self._last_random = 7, "medium"
        self.tools = Toolbar(self.play_random, partial(context.settings.set, TREE_HARD))
        self.feedback = Feedback()
        self.pyramid = Pyramid()
        self.enter_button = button("Enter", self._submit, "primary")
        self.explorer = Explorer(context, self._peek, self.explore)

        message = row(growing(self.feedback), self.add_word_button)
        play = column(
            message, growing(scrolling(self.pyramid)), row(self.entry, self.enter_button), margin=14
        )
        cards = row(
            growing(panel(play, "card"), share=6), growing(self.explorer, share=5), spacing=12
        )
        layout = column(
            self.tools,
            self.notice,
            growing(cards),
            spacing=12,
        )
        padded(layout, left=20, top=12, right=20, bottom=6)
        self.setLayout(layout)

        start_field = self.tools.start_field
        start_field.returnPressed.connect(lambda: self.play_word(start_field.text()))
        self.tools.daily_button.clicked.connect(self.play_daily)
        self.tools.undo_button.clicked.connect(self._undo)
        self.tools.hint_button.clicked.connect(self._hint)
        self.entry.returnPressed.connect(self._submit)
        self.entry.textChanged.connect(lambda text: self.pyramid.show_typed(self._fold(text)))
        self.entry.installEventFilter(self)
        self.pyramid.picked.connect(self.entry.insert)
        self.pyramid.unpicked.connect(self._take_back)
        context.dictionaries_changed.connect(self._call_referee)
        self.resume()

    def commands(self) -> dict[str, Action]:
        again = partial(self.play_random, *self._last_random)
        return {
            "daily": self.play_daily,
            "new": again,
            "hint": self._hint,
            "undo": self._undo,
            "export": self.explorer.export,
        }

    def resume(self) -> None:
        self.tools.hard.setChecked(self.context.settings.get(TREE_HARD))
        super().resume()

    def play_daily(self) -> None:
        day = daily.today()
        self.start(lambda _: Start(daily.scheduled("word_tree", day)[0], day.isoformat()))

    def play_word(self, word: str) -> None:
        self.start(partial(self._own_start, word), self._begin_afresh)

    def explore(self, word: str) -> None:
        left = self.game

        def opened(game: Game) -> None:
            self._peek()
            if left and left.is_begun and left.steps_left and left.puzzle != game.puzzle:
                back = partial(self.start, lambda _: left.puzzle)
                self.notice.offer(
                    f"Your game of {upper(left.puzzle.key)} is saved.", "Go back", back
                )

        self.start(partial(self._own_start, word), opened)

    def play_random(self, length: int, difficulty: str) -> None:
        def make(job: Job) -> Start:
            dictionary = self.context.dictionary(TREE_DICTIONARIES, job)
            return Start(
                dictionary.fold(random_start(length, difficulty, dictionary, Random(), job))
            )

        self._last_random = length, difficulty
        self.start(make, self._begin_afresh)

    def show_game(self, game: Game, is_new: bool) -> None:
        if is_new:
            self.referee, self._is_peeking, self._waiting = None, False, []
            self.tools.start_field.setText(game.puzzle.key)
            self._call_referee()
        referee, hard = self.referee, self.tools.hard.isChecked()
        outlook = referee.outlook(game) if referee else ""
        hint = referee.hint(game, hard) if referee else ""
        step = referee.advised_step(game, hard) if referee and hint else None
        self.pyramid.hinted = step.dropped if step else ""
        self.pyramid.show_chain(game.chain)
        is_complete = game.is_begun and not game.steps_left
        invitation = (
            "Press Enter for a new word"
            if is_complete
            else "Type the next word, or click the tiles"
        )
        self.entry.setPlaceholderText(invitation)
        role = ("good" if is_complete else "bad") if outlook else "" if hint else "muted"
        self.feedback.say(outlook or hint or INSTRUCTION, role)
        self.tools.undo_button.setEnabled(bool(game.steps))
        self.tools.hint_button.setEnabled(bool(referee) and not outlook)
        self.enter_button.setText("Enter" if game.steps_left else "New word")
        graph = referee.graph if referee else None
        is_playable = game.steps_left and (not graph or graph.chains(game.puzzle.key))
        self.explorer.show_graph(graph, game.steps, bool(is_playable) and not self._is_peeking)
        day = daily.caption(game.day)
        left = f"{counted(game.steps_left, 'step')} to go" if game.steps_left else "Complete"
        self.set_footer(
            "  ·  ".join(filter(None, [day, left])), graph.dictionary.title if graph else ""
        )

    def word_added(self, word: str) -> None:
        self._waiting.append(word)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """With nothing typed, Undo is for the last step rather than for the field."""
        is_undo = isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Undo)
        return is_undo and event.type() == QEvent.Type.ShortcutOverride and not self.entry.text()

    def _own_start(self, word: str, job: Job) -> Start:
        return Start(read_start(word, self.context.dictionary(TREE_DICTIONARIES, job)))

    def _begin_afresh(self, game: Game) -> None:
        if game.steps and not game.steps_left:
            self.play(RESTART)
        self.entry.setFocus()

    def _call_referee(self) -> None:
        if not self.game:
            return
        start, self.referee = self.game.puzzle, None

        def work(job: Job) -> Referee:
            load_meanings()
            referee = Referee(start.key, self.context.dictionary(TREE_DICTIONARIES, job), job)
            if start.day and not referee.graph.chains(start.key):  # The daily word is English.
                return Referee(start.key, self.context.data.opener.open(["large"], job), job)
            return referee

        def arrived(referee: Referee) -> None:
            assert self.game
            self.referee = referee
            self.show_game(self.game, is_new=False)
            while self._waiting:
                self._judge(self._waiting.pop(0))

        retry = partial(self.notice.offer, title="Try again", action=self._call_referee)
        self.context.tasks.run((self, "referee"), work, arrived, retry)

    def _submit(self) -> None:
        word = self._fold(self.entry.text())
        self.entry.clear()
        if self.game and not self.game.steps_left:
            self.play_random(*self._last_random)
        elif word:
            self._judge(word) if self.referee else self._waiting.append(word)

    def _judge(self, word: str) -> None:
        self.returned_to()
        assert self.game
        assert self.referee
        message, move, unknown = self.referee.judge(self.game, word, self.tools.hard.isChecked())
        self.offer_to_add(word if unknown else "")
        if move:
            self.play(move)
        else:
            self.feedback.complain(message)
            self.pyramid.refusal.play()

    def _undo(self) -> None:
        if self.tools.undo_button.isEnabled() and self.game:
            self.offer_to_add("")
            self.play(UNDO)

    def _hint(self) -> None:
        if self.tools.hint_button.isEnabled() and self.game:
            self.play(HINT)

    def _peek(self) -> None:
        if self.game:
            self._is_peeking = True
            self.play(PEEK)

    def _take_back(self, place: int) -> None:
        typed = self.pyramid.typed
        self.entry.setText(typed[:place] + typed[place + 1 :])

    def _fold(self, text: str) -> str:
        return (
            self.referee.graph.dictionary.fold(text) if self.referee else fold(text, text.lower())
        )

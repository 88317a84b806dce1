"""The Word Tree tab."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QKeySequence

from wordhive.games import daily
from wordhive.games.controller import Judged
from wordhive.games.kinds import GameKind
from wordhive.games.word_tree.controller import TreeController
from wordhive.games.word_tree.game import Game
from wordhive.ui.commands import Command
from wordhive.ui.context import Context
from wordhive.ui.widgets.controls import Action, button, field
from wordhive.ui.widgets.effects import Burst
from wordhive.ui.widgets.layouts import column, growing, padded, panel, row
from wordhive.ui.widgets.messages import Feedback
from wordhive.ui.widgets.scrolling import scrolling
from wordhive.ui.word_game_page import WordGamePage
from wordhive.ui.word_tree.explorer import Explorer
from wordhive.ui.word_tree.pyramid import Pyramid
from wordhive.ui.word_tree.score_card import ScoreCard
from wordhive.ui.word_tree.toolbar import Toolbar
from wordhive.words.letters import written
from wordhive.words.prose import counted

INSTRUCTION = "Drop one letter, rearrange the rest."
_FOR_THE_NEXT_WORD = "Type the next word, or click the tiles"
_FOR_A_NEW_WORD = "Press Enter for a new word"


class WordTreePage(WordGamePage[TreeController, Game]):
    def __init__(self, context: Context, kind: GameKind) -> None:
        super().__init__(context, kind, field("Next word"))
        controller = self.controller
        self.tools = Toolbar(
            controller, self.daily_buttons(), self.share_actions(lambda game: game.puzzle.code)
        )
        self.feedback = Feedback()
        self.pyramid = Pyramid()
        self.enter_button = button("Enter", self.entry.returnPressed.emit, "primary")
        self.explorer = Explorer(context, controller)
        self.score_card = ScoreCard(controller.peek)
        self.result_card.retry_button.clicked.connect(lambda: controller.try_again())
        self._burst = Burst(self, self.pyramid)
        side = column(
            self.result_card, growing(self.score_card), growing(self.explorer), spacing=12
        )

        message = row(growing(self.feedback), self.add_word_button)
        play = column(
            message, growing(scrolling(self.pyramid)), row(self.entry, self.enter_button), margin=14
        )
        cards = row(growing(panel(play, "card"), share=6), growing(side, share=5), spacing=12)
        layout = column(
            self.tools,
            self.notice,
            growing(cards),
            spacing=12,
        )
        padded(layout, left=20, top=12, right=20, bottom=6)
        self.setLayout(layout)

        self.entry.textChanged.connect(
            lambda text: self.pyramid.show_typed(controller.key_of(text))
        )
        self.entry.installEventFilter(self)
        self.pyramid.picked.connect(lambda letter: self.entry.insert(written(letter)))
        self.pyramid.unpicked.connect(self._take_back)
        controller.resume()

    def commands(self) -> dict[Command, Action]:
        return super().commands() | {
            Command.HINT: self.controller.hint,
            Command.UNDO: self.controller.undo,
            Command.EXPORT: self.explorer.export,
        }

    def draw_game(self, game: Game, is_new: bool) -> None:
        if is_new and self.tools.start_field.hasFocus():
            self.entry.setFocus()
        if self.pyramid.chain != game.chain:
            self.offer_to_add("")
        self.tools.show_game(game, is_new)
        referee = self.controller.referee
        outlook, hint = (referee.outlook(game), referee.hint(game)) if referee else ("", "")
        step = referee.advised_step(game) if referee and hint else None
        self.pyramid.hinted = step.dropped if step else ""
        self.pyramid.show_chain(game.chain)
        self.entry.setPlaceholderText(_FOR_A_NEW_WORD if game.is_complete else _FOR_THE_NEXT_WORD)
        role = ("good" if game.is_complete else "bad") if outlook else "" if hint else "muted"
        self.feedback.say(outlook or hint or INSTRUCTION, role)
        self.enter_button.setText("Enter" if game.steps_left else "New word")
        graph = referee.graph if referee else None
        self.explorer.show_graph(graph, game.steps, self.controller.is_tree_covered)
        self.score_card.show_game(game, referee.scorer if referee else None)
        self.fit_window()
        left = f"{counted(game.steps_left, 'step')} to go" if game.steps_left else "Complete"
        status = "  ·  ".join(filter(None, [daily.caption(game.day), left]))
        self.set_footer(status, graph.dictionary.title if graph else "")

    def draw_verdicts(self, before: Game, after: Game, judged: list[Judged]) -> None:
        for _, verdict in judged:
            if not verdict.move:
                self.feedback.complain(verdict.message)
                self.pyramid.refusal.play()
        if after.is_complete and not before.is_complete:
            self._burst.celebrate(30 * self.result_card.marks.text().count("★"))

    def make_compact(self, is_compact: bool) -> None:
        is_covered = self.explorer.is_covered
        self.score_card.setVisible(is_covered)
        self.score_card.fold_up(is_compact and self.result_card.has_result)
        self.result_card.setVisible(self.result_card.has_result and (is_covered or not is_compact))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """With nothing typed, Undo is for the last step rather than for the field."""
        is_undo = isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Undo)
        return is_undo and event.type() == QEvent.Type.ShortcutOverride and not self.entry.text()

    def _take_back(self, place: int) -> None:
        typed = self.pyramid.typed
        self.entry.setText(written(typed[:place] + typed[place + 1 :]))


PAGE = WordTreePage

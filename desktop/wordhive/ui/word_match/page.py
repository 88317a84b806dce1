"""The Word Match tab."""

from functools import partial

from PySide6.QtWidgets import QBoxLayout

from wordhive.games.controller import Judged
from wordhive.games.kinds import GameKind
from wordhive.games.setting import Setting
from wordhive.games.word_match.controller import MatchController
from wordhive.games.word_match.game import GIVE_UP, Game
from wordhive.ui.commands import Command
from wordhive.ui.context import Context
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import Action, button, field, label, menu_button
from wordhive.ui.widgets.effects import Burst
from wordhive.ui.widgets.flow import Flow
from wordhive.ui.widgets.layouts import column, growing, padded, panel, row
from wordhive.ui.widgets.messages import Notice
from wordhive.ui.word_card import WordCard
from wordhive.ui.word_game_page import WordGamePage
from wordhive.ui.word_match.levels import LevelChoice
from wordhive.ui.word_match.puzzle_view import PuzzleView

EXPLAINED = Setting("word match explained", False)
HOW_TO_PLAY = (
    "Find every word that fits the tiles; each has a hint. Type one or several and press Enter. "
    "Wrong guesses are free, and “Show letter” costs points."
)
_WIDE = 940


class WordMatchPage(WordGamePage[MatchController, Game]):
    def __init__(self, context: Context, kind: GameKind) -> None:
        super().__init__(context, kind, field("Your answers", large=True))
        controller, settings = self.controller, context.settings
        self.score = label(role="title")
        self.how_to = Notice()
        self._is_meaning_asked = False
        self.view = PuzzleView(self.entry, self.add_word_button)
        self.toast = self.view.toast
        self.word_card = WordCard(context, "Words that you find appear here, with their meanings.")
        self.levels = LevelChoice(controller, context.confirm)
        self._burst = Burst(self, self.view.tiles)
        self._lay_out()
        self.view.letter_wanted.connect(controller.show_letter)
        self.view.answer_chosen.connect(self._choose)
        self.view.give_up_button.clicked.connect(self._ask_to_give_up)
        self.view.next_button.clicked.connect(lambda: controller.play_new())
        if not settings.get(EXPLAINED):
            self.how_to.offer(HOW_TO_PLAY, "Got it", partial(settings.set, EXPLAINED, True))
            self.how_to.dismiss_button.hide()
        controller.resume()

    def commands(self) -> dict[Command, Action]:
        return super().commands() | {Command.HINT: self.controller.hint}

    def draw_game(self, game: Game, is_new: bool) -> None:
        if is_new:
            self.levels.draw()
        self.view.show_game(game, is_new)
        if is_new:
            self._choose("")
        self.fit_window()
        if referee := self.controller.referee:
            self.score.setText(f"Score {referee.standing.total_score(game):,}")
            self.set_footer(referee.standing.line(game), referee.list_title)

    def draw_verdicts(self, before: Game, after: Game, judged: list[Judged]) -> None:
        wrong = [each for each in judged if not each.verdict.move]
        if found := after.found[len(before.found) :]:
            self._choose(found[-1], is_asked=False)
        if after.is_solved:
            self._burst.celebrate(36)
            self.toast.say("Solved!", "triumph")
        elif wrong or not judged:
            # One that is worth mending matters most, since it stays in the box.
            worst = max(wrong, key=lambda each: each.verdict.is_near, default=None)
            self.toast.say(worst.verdict.message if worst else "Type a word first.", "refusal")
            self.view.tiles.refusal.play()
        else:
            self.toast.say("  ".join(verdict.message for _, verdict in judged), "praise")

    def make_compact(self, is_compact: bool) -> None:
        """A narrow window has room above the board for the result or a meaning, not both."""
        is_wide = self.width() >= theme.px(_WIDE)
        way = QBoxLayout.Direction  # Above, so that the entry and its buttons stay put.
        self._body.setDirection(way.LeftToRight if is_wide else way.BottomToTop)
        self._body.setStretch(1, 5 if is_wide else 0)
        self._side.setMaximumWidth(theme.px(440) if is_wide else self.width())
        self._side.setMaximumHeight(self.height() if is_wide else self.height() * 2 // 5)
        self.word_card.setVisible(is_wide or self._is_meaning_asked)
        self.result_card.setVisible(
            self.result_card.has_result and (is_wide or not self._is_meaning_asked)
        )
        self.word_card.make_compact(not is_wide)

    def word_added(self, word: str) -> None:
        self.toast.say("It now counts as a real word. The answers stay as they are.", "praise")

    def _choose(self, answer: str, is_asked: bool = True) -> None:
        referee, game = self.controller.referee, self.game
        is_again = self._is_meaning_asked and answer == self.word_card.word
        self._is_meaning_asked = is_asked and bool(answer) and not is_again
        hints = dict(zip(game.puzzle.answers, game.puzzle.hints, strict=True)) if game else {}
        self.word_card.show_word(answer, referee and referee.own_list, hints.get(answer, ""))
        self.view.mark_chosen(answer)
        self.fit_window()

    def _ask_to_give_up(self) -> None:
        if self.game and self.game.day:
            self.notice.offer("Giving up ends this daily puzzle.", "Give up", self._give_up)
        else:
            self._give_up()

    def _give_up(self) -> None:
        self.controller.play(GIVE_UP)
        if self.game and self.game.unfound:
            self._choose(self.game.unfound[0], is_asked=False)
            self.toast.say("The words you missed will come up in Study", "praise")

    def _lay_out(self) -> None:
        shares = self.share_actions(lambda game: game.puzzle.code)
        tools = Flow(
            *self.daily_buttons(),
            self.levels.button,
            button("Study", self.context.study_wanted.emit),
            menu_button("Share", shares),
        )
        self._side = panel(column(self.result_card, growing(self.word_card), spacing=12))
        self._body = row(growing(self.view, share=12), self._side, spacing=16)
        top = row(growing(tools), self.score)
        layout = column(top, self.how_to, self.notice, growing(self._body))
        self.setLayout(padded(layout, left=20, top=12, right=20, bottom=6))


PAGE = WordMatchPage

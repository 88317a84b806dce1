"""The Word Match tab."""

from functools import partial

from wordhive.games.controller import Judged
from wordhive.games.kinds import GameKind
from wordhive.games.player import Setting
from wordhive.games.word_match.controller import MatchController
from wordhive.games.word_match.game import GIVE_UP, Game
from wordhive.games.word_match.statistics import missed_words
from wordhive.ui.commands import Command
from wordhive.ui.context import Context
from wordhive.ui.widgets.controls import (
    Action,
    button,
    copy_text,
    field,
    label,
    literal,
    menu_button,
)
from wordhive.ui.widgets.flow import Flow
from wordhive.ui.widgets.layouts import column, growing, padded, row
from wordhive.ui.widgets.messages import Notice, Prompt
from wordhive.ui.word_game_page import WordGamePage
from wordhive.ui.word_match.levels import LevelChoice
from wordhive.ui.word_match.puzzle_view import PuzzleView
from wordhive.ui.word_match.review import ReviewDialog

EXPLAINED = Setting("word match explained", False)
HOW_TO_PLAY = (
    "Find every word that fits the tiles; each has a hint. Type one or several and press Enter. "
    "Wrong guesses are free, and “Show letter” costs points."
)
_MOST_LINES = 4


class WordMatchPage(WordGamePage[MatchController, Game]):
    def __init__(self, context: Context, kind: GameKind) -> None:
        super().__init__(context, kind, field("Your answers", large=True))
        controller, settings = self.controller, context.settings
        self.score = label(role="title")
        self.prompt = Prompt(
            "Paste a share code",
            "MATCH-1HOT1",
            lambda code: controller.play_code(code, self.prompt.complain),
            self.entry.setFocus,
        )
        self.how_to = Notice()
        self.view = PuzzleView(self.entry, self.add_word_button)
        self.feedback = self.view.feedback
        self.levels = LevelChoice(controller, self.feedback.say)
        self._lay_out()
        self.view.letter_wanted.connect(controller.show_letter)
        self.view.give_up_button.clicked.connect(self._give_up)
        self.view.next_button.clicked.connect(lambda: controller.play_new())
        if not settings.get(EXPLAINED):
            self.how_to.offer(HOW_TO_PLAY, "Got it", partial(settings.set, EXPLAINED, True))
            self.how_to.dismiss_button.hide()
        controller.resume()

    def commands(self) -> dict[Command, Action]:
        return super().commands() | {Command.HINT: self.controller.hint}

    def draw_game(self, game: Game, is_new: bool) -> None:
        if is_new:
            self.prompt.withdraw()
            self.levels.draw()
        self.view.show_game(game, is_new)
        self.fit_window()
        if referee := self.controller.referee:
            self.score.setText(f"Score {referee.standing.total_score(game):,}")
            self.set_footer(referee.standing.line(game), referee.list_title)

    def draw_verdicts(self, before: Game, after: Game, judged: list[Judged]) -> None:
        lines = [verdict.message for _, verdict in judged]
        is_right = all(verdict.move for _, verdict in judged)
        if after.is_solved and self.controller.referee:
            lines, is_right = [self.controller.referee.ending(after)], True
        text = "\n".join(lines) if len(lines) <= _MOST_LINES else "  ".join(lines)
        role = "good" if is_right else "heading"
        self.feedback.say(text or "Type a word first.", role if lines else "")

    def offer_to_add(self, word: str) -> None:
        super().offer_to_add(word)
        self.add_word_button.setText(literal(f"Add “{word[:14]}” to my words"))

    def roomy_height(self) -> int:
        return max(super().roomy_height(), 440 + 48 * len(self.view.rows))

    def make_compact(self, is_compact: bool) -> None:
        self.view.make_compact(is_compact)

    def word_added(self, word: str) -> None:
        self.feedback.say("From now on it counts as a real word. The answers stay as they are.")

    def _give_up(self) -> None:
        self.controller.play(GIVE_UP)
        if self.game:
            self.feedback.say(f"Kept for review: {', '.join(self.game.unfound)}.")

    def _copy_code(self) -> None:
        if self.game:
            copy_text(self.game.puzzle.code)
            self.feedback.say(f"Copied {self.game.puzzle.code}")

    def _open_review(self) -> None:
        records, show = self.controller.saves.records, partial(ReviewDialog, self)
        self.context.tasks.run((self, "dialog"), lambda job: missed_words(records(job)), show)

    def _lay_out(self) -> None:
        shares = {"Copy this puzzle’s code": self._copy_code, "Enter a code…": self.prompt.ask}
        tools = Flow(
            label("Levels", "muted"),
            *self.levels.boxes.values(),
            self.levels.endless,
            button("Daily", self.controller.play_daily),
            button("Review", self._open_review, name="Review missed words"),
            menu_button("Share", shares),
        )
        top = row(growing(tools), self.score)
        body = row(None, growing(self.view, share=20), None, spacing=0)
        layout = column(top, self.how_to, self.notice, self.prompt, growing(body))
        padded(layout, left=20, top=12, right=20, bottom=6)
        self.setLayout(layout)


PAGE = WordMatchPage

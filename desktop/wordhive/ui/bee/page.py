"""The Spelling Bee tab."""

from functools import partial

from wordhive.games import daily
from wordhive.games.bee.board import RANKS
from wordhive.games.bee.controller import LETTER_ORDER, BeeController
from wordhive.games.bee.game import Game
from wordhive.games.bee.making import SIZES
from wordhive.games.controller import Judged
from wordhive.games.kinds import GameKind
from wordhive.ui.bee.entry import WordEntry
from wordhive.ui.bee.found_card import FoundCard
from wordhive.ui.bee.hints_card import HintsCard
from wordhive.ui.bee.play_area import PlayArea
from wordhive.ui.bee.rank_bar import RankBar
from wordhive.ui.bee.yesterday import YesterdayDialog
from wordhive.ui.commands import Command
from wordhive.ui.context import Context
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import Action, button, copy_text, label, menu_button, restyle
from wordhive.ui.widgets.effects import Burst
from wordhive.ui.widgets.flow import Flow
from wordhive.ui.widgets.layouts import column, growing, padded, row
from wordhive.ui.widgets.messages import Prompt
from wordhive.ui.word_game_page import WordGamePage


class BeePage(WordGamePage[BeeController, Game]):
    entry: WordEntry

    def __init__(self, context: Context, kind: GameKind) -> None:
        super().__init__(context, kind, WordEntry())
        controller = self.controller
        self.area = PlayArea(self.entry, self.add_word_button)
        self.prompt = Prompt(
            "Seven letters, the centre first, or a share code",
            "RTINAVM",
            lambda text: controller.play_letters(text, self.prompt.complain),
            self.entry.setFocus,
        )
        self.rank, self.outlook = label(role="title"), menu_button("", {}, "link")
        self.outlook.menu().aboutToShow.connect(self._list_ranks)
        self.rank_bar = RankBar(self.outlook.showMenu)
        self.found = FoundCard(context)
        self.hints = HintsCard(context, controller)
        self.hints.view_changed.connect(self._share_height)
        self._is_compact = False
        self.burst = Burst(self, self.area.honeycomb)
        sizes = {
            f"{s.title()} ({n[0]}–{n[-1]} words)": partial(controller.play_new, s)
            for s, n in SIZES.items()
        }
        shares = {
            "Copy my result": self._copy_result,
            **self.share_actions(lambda game: game.puzzle.code),
        }
        self.area.honeycomb.shuffled.connect(partial(context.settings.set, LETTER_ORDER))
        self._tools = Flow(
            *self.daily_buttons(),
            button("Yesterday", self._show_yesterday, name="Yesterday’s answers"),
            menu_button("Random", sizes),
            button("Own letters", self.prompt.ask),
            menu_button("Share", shares),
        )
        left = column(self._tools, self.notice, self.prompt, growing(self.area), spacing=12)
        right = column(
            row(self.rank, None, self.outlook),
            self.rank_bar,
            self.result_card,
            growing(self.found),
            growing(self.hints, share=2),
        )
        layout = row(growing(left, share=11), growing(right, share=9), spacing=20)
        padded(layout, left=20, top=12, right=20, bottom=6)
        self.setLayout(layout)
        controller.resume()

    def commands(self) -> dict[Command, Action]:
        return super().commands() | {Command.HINT: self.hints.next_hint}

    def draw_game(self, game: Game, is_new: bool) -> None:
        board, days, own_list = game.puzzle, self.controller.streak, self.controller.own_list
        if is_new:
            self.prompt.withdraw()
            self.area.show_board(board, self.controller.letters_in_order(board))
        self.found.words.dictionary = self.hints.answers.dictionary = own_list
        self.entry.setPlaceholderText("This puzzle is over" if game.revealed else "Type or click")
        self.rank.setText(game.rank)
        self.outlook.setText(game.outlook)
        self.rank_bar.show_game(game, is_new)
        self.found.show_game(game)
        self.hints.show_game(game, is_new)
        status = daily.caption(board.day) or f"Puzzle {board.code}"
        self.set_footer(
            f"{status}  ·  {days}-day streak" if days else status,
            own_list.title if own_list else board.dictionary,
        )

    def draw_verdicts(self, before: Game, after: Game, judged: list[Judged]) -> None:
        for word, (message, move, *_) in judged:
            if not move:
                self.entry.shake(word)
                self.area.toast.say(message, "refusal")
                continue
            is_pangram = move.value in after.puzzle.pangrams
            is_promoted = after.rank != before.rank and after.rank in list(RANKS)[-2:]
            if is_pangram or is_promoted:
                self.burst.celebrate(90 if is_promoted else 36)
            said = f"{message}  ·  {after.rank}!" if is_promoted else message
            self.area.toast.say(said, "triumph" if is_pangram or is_promoted else "praise")

    def make_compact(self, is_compact: bool) -> None:
        self.area.make_compact(is_compact)
        for tool in self._tools.widgets:
            restyle(tool, "role", "link" if is_compact else "")
        self._is_compact = is_compact
        self._share_height()

    def _share_height(self) -> None:
        """A short window has room for the found words or for a hint, not both."""
        is_short = self._is_compact or (
            self.result_card.has_result and self.height() < theme.px(760)
        )
        is_tiny = self.window().height() < theme.px(560) and self.result_card.has_result
        self.found.fold_up(is_tiny or (is_short and self.hints.is_tall))
        self.result_card.setVisible(
            self.result_card.has_result and not (self._is_compact and self.hints.is_tall)
        )

    def _show_yesterday(self) -> None:
        show = partial(YesterdayDialog, self.context, self)
        self.context.tasks.run((self, "dialog"), self.controller.yesterday, show)

    def _list_ranks(self) -> None:
        menu = self.outlook.menu()
        menu.clear()
        for rank, points in reversed(self.game.puzzle.ranks.items()) if self.game else ():
            is_reached = bool(self.game and self.game.score >= points)
            menu.addAction(f"{rank}{'  ✓' * is_reached}\t{points:,}")

    def _copy_result(self) -> None:
        if self.game:
            copy_text(self.game.result().shared(self.controller.kind.title, self.game.day))
            self.context.confirm("Copied, with no spoilers.")


PAGE = BeePage

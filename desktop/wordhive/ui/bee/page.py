"""The Spelling Bee tab."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from wordhive.games import daily
from wordhive.games.bee.board import RANKS, Board
from wordhive.games.bee.game import REVEAL, RULES, Game
from wordhive.games.bee.making import SIZES
from wordhive.games.bee.statistics import bee_streak
from wordhive.storage.personal import HIDDEN_WORDS
from wordhive.storage.settings import BEE_DICTIONARIES
from wordhive.ui.bee.archive import ArchiveDialog
from wordhive.ui.bee.boards import Boards
from wordhive.ui.bee.effects import Burst
from wordhive.ui.bee.entry import WordEntry
from wordhive.ui.bee.found_card import FoundCard
from wordhive.ui.bee.hints_card import HintsCard
from wordhive.ui.bee.play_area import PlayArea
from wordhive.ui.bee.rank_bar import RankBar
from wordhive.ui.bee.yesterday import YesterdayDialog
from wordhive.ui.context import Context
from wordhive.ui.game_page import GamePage
from wordhive.ui.widgets.controls import Action, button, copy_text, label, menu_button, restyle
from wordhive.ui.widgets.flow import Flow
from wordhive.ui.widgets.layouts import column, growing, padded, row
from wordhive.ui.widgets.messages import Prompt
from wordhive.words.dictionary import MY_WORDS, Dictionary
from wordhive.words.job import Job


class BeePage(GamePage[Board, Game]):
    dictionaries = BEE_DICTIONARIES
    dictionaries_are_for = "For random puzzles and your own letters"

    entry: WordEntry

    def __init__(self, context: Context) -> None:
        super().__init__(context, WordEntry(), RULES)
        self._boards = Boards(context)
        self.area = PlayArea(self.entry, self.add_word_button)
        self.prompt = Prompt(
            "Seven letters, the centre first, or a share code",
            "RTINAVM",
            self._play_own,
            self.entry.setFocus,
        )
        self.rank, self.outlook = label(role="title"), label(role="muted")
        self.rank_bar = RankBar()
        self.found = FoundCard(context.settings)
        self.hints = HintsCard(lambda: self.play(REVEAL))
        self.hints.view_changed.connect(self._share_height)
        self._is_compact = False
        self.burst = Burst(self, self.area.honeycomb)
        sizes = {
            f"{s.title()} ({n[0]}–{n[-1]} words)": partial(self.play_random, s)
            for s, n in SIZES.items()
        }
        shares = {
            "Copy my result": partial(self._copy, Game.result),
            "Copy the puzzle’s code": partial(self._copy, lambda game: game.puzzle.code),
        }
        self._tools = Flow(
            button("Today", self.play_daily),
            button("Yesterday", self._show_yesterday, name="Yesterday’s answers"),
            button("Archive", self._open_archive),
            menu_button("Random", sizes),
            button("Own letters", self.prompt.ask),
            menu_button("Share", shares),
        )
        left = column(self._tools, self.notice, self.prompt, growing(self.area), spacing=12)
        right = column(
            row(self.rank, None, self.outlook),
            self.rank_bar,
            growing(self.found),
            growing(self.hints),
        )
        layout = row(growing(left, share=11), growing(right, share=9), spacing=20)
        padded(layout, left=20, top=12, right=20, bottom=6)
        self.setLayout(layout)
        self.entry.returnPressed.connect(
            lambda: self._submit(self.entry.take()) if self.game else None
        )
        self.resume()

    def commands(self) -> dict[str, Action]:
        return {
            "daily": self.play_daily,
            "new": partial(self.play_random, "medium"),
            "hint": self.hints.next_clue,
        }

    def play_daily(self) -> None:
        self.play_day(daily.today())

    def play_day(self, day: date) -> None:
        self.start(partial(self._boards.of_day, day))

    def play_random(self, size: str) -> None:
        self.start(partial(self._boards.at_random, size))

    def show_game(self, game: Game, is_new: bool) -> None:
        if is_new:
            self.prompt.hide()
            self.area.show_board(game.puzzle)
        self.rank.setText(game.rank)
        self.outlook.setText(game.outlook)
        self.rank_bar.show_game(game, is_new)
        self.found.show_game(game)
        self.hints.show_game(game, is_new)
        if is_new or len(game.played) == 1:  # Only a first word can lengthen the streak.
            self._describe(game.puzzle)

    def make_compact(self, is_compact: bool) -> None:
        self.area.make_compact(is_compact)
        for tool in self._tools.widgets:
            restyle(tool, "role", "link" if is_compact else "")
        self._is_compact = is_compact
        self._share_height()

    def _share_height(self) -> None:
        """A short window has room for the found words or for a hint, not both."""
        self.found.fold_up(self._is_compact and self.hints.is_tall)

    def word_added(self, word: str) -> None:
        self._submit(word)

    def _submit(self, word: str) -> None:
        self.returned_to()
        if not (before := self.game) or not word:
            return
        mine, hidden = (
            set(map(before.puzzle.key, self.context.data.personal.words(title)))
            for title in (MY_WORDS, HIDDEN_WORDS)
        )
        message, move, unknown = before.judge(word, mine, hidden)
        self.offer_to_add(word if unknown else "")
        if not move:
            self.entry.shake(word)
            self.area.toast.say(message, "refusal")
            return
        game = self.play(move)
        is_pangram = move.value in game.puzzle.pangrams
        is_promoted = game.rank != before.rank and game.rank in list(RANKS)[-2:]
        if is_promoted:
            message = f"{message}  ·  {game.rank}!"
        if is_pangram or is_promoted:
            self.burst.celebrate(90 if is_promoted else 36)
        self.area.toast.say(message, "triumph" if is_pangram or is_promoted else "praise")

    def _play_own(self, text: str) -> None:
        def begun(game: Game) -> None:
            self.entry.setFocus()
            if not game.puzzle.pangrams:
                self.notice.offer("These letters have no pangram, but you can play them.")

        self.start(partial(self._boards.from_letters, text), begun, self.prompt.complain)

    def _show_yesterday(self) -> None:
        day = daily.today() - timedelta(1)
        self.context.tasks.run(
            (self, "dialog"),
            lambda job: self.progress.load(day.isoformat()) or Game(self._boards.of_day(day, job)),
            partial(YesterdayDialog, self),
        )

    def _open_archive(self) -> None:
        self.context.tasks.run(
            (self, "dialog"),
            lambda _: self.progress.history(),
            lambda games: ArchiveDialog(
                self, games, self.play_day, lambda b: self.start(lambda _: b)
            ),
        )

    def _copy(self, text_of: Callable[[Game], str]) -> None:
        if self.game:
            copy_text(text_of(self.game))
            self.area.toast.say("Copied, with no spoilers", "praise")

    def _describe(self, board: Board) -> None:
        status = daily.caption(board.day) or f"Puzzle {board.code}"
        self.set_footer(status, board.dictionary)

        def work(job: Job) -> tuple[int, Dictionary | None]:
            streak = bee_streak(self.progress.history(), daily.today())
            return streak.current, self._boards.meanings_for(board, job)

        def show(found: tuple[int, Dictionary | None]) -> None:
            days, dictionary = found
            self.found.words.dictionary = self.hints.answers.dictionary = dictionary
            self.set_footer(f"{status}  ·  {days}-day streak" if days else status, board.dictionary)

        self.context.tasks.run((self, "footer"), work, show)

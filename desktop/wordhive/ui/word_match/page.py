"""The Word Match tab."""

import re
from functools import partial
from random import Random

from wordhive.games import daily
from wordhive.games.rules import Move
from wordhive.games.word_match import choosing
from wordhive.games.word_match.game import AGAIN, GIVE_UP, RULES, Game
from wordhive.games.word_match.puzzle import Puzzle
from wordhive.games.word_match.statistics import missed_words, standing
from wordhive.storage.opener import EXTENDED
from wordhive.storage.settings import (
    MATCH_DICTIONARIES,
    MATCH_EXPLAINED,
)
from wordhive.ui.context import Context
from wordhive.ui.game_page import GamePage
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
from wordhive.ui.word_match.levels import LevelChoice
from wordhive.ui.word_match.puzzle_view import PuzzleView
from wordhive.ui.word_match.review import ReviewDialog
from wordhive.words.dictionary import Dictionary
from wordhive.words.job import Job

HOW_TO_PLAY = (
    "Find every word that fits the tiles; each has a hint. Type one or several and press Enter. "
    "Wrong guesses are free, and “Show letter” costs points."
)
_MOST_LINES = 4


class WordMatchPage(GamePage[Puzzle, Game]):
    dictionaries = MATCH_DICTIONARIES
    dictionaries_are_for = "For Endless"

    def __init__(self, context: Context) -> None:
        super().__init__(context, field("Your answers", large=True), RULES)
        settings = context.settings
        self._known: list[Dictionary] = []
        self.levels = LevelChoice(settings, self)
        self.score = label(role="title")
        self.prompt = Prompt(
            "Paste a share code", "MATCH-1HOT1", self._play_code, self.entry.setFocus
        )
        self.how_to = Notice()
        self.view = PuzzleView(self.entry, self.add_word_button)
        self.feedback = self.view.feedback
        self._lay_out()
        self.levels.levels_changed.connect(self._follow_levels)
        self.levels.mode_changed.connect(self.play_next)
        self.levels.last_kept.connect(lambda: self.feedback.say("Keep at least one level ticked."))
        self.view.letter_wanted.connect(lambda answer: self.play(Move("show", answer)))
        self.view.give_up_button.clicked.connect(self._give_up)
        self.view.next_button.clicked.connect(self.play_next)
        self.entry.returnPressed.connect(self._check)
        context.dictionaries_changed.connect(self._load_known_words)
        self._load_known_words()
        if not settings.get(MATCH_EXPLAINED):
            understood = partial(settings.set, MATCH_EXPLAINED, True)
            self.how_to.offer(HOW_TO_PLAY, "Got it", understood)
            self.how_to.dismiss_button.hide()
        self.resume()

    def commands(self) -> dict[str, Action]:
        return {
            "daily": self.play_daily,
            "new": self.play_next,
            "hint": self.view.show_next_letter,
        }

    def resume(self) -> None:
        self.levels.load()
        super().resume()

    def play_first(self) -> None:
        self.play_next()

    def play_next(self) -> None:
        levels, is_endless = self.levels.chosen, self.levels.endless.isChecked()
        current = self.game.puzzle.id if self.game else ""

        def make(job: Job) -> Puzzle:
            history, random = self.progress.history(), Random()
            if is_endless:
                chosen = self.context.dictionary(MATCH_DICTIONARIES, job)
                return choosing.endless_puzzle(random.choice(levels), chosen, history, random, job)
            return choosing.crafted(
                choosing.next_recipe(levels, history, current, random), self._small(job)
            )

        self.start(make, lambda _: self.play(AGAIN))

    def play_daily(self) -> None:
        day = daily.today()
        make = partial(choosing.daily_puzzle, day)
        self.start(
            lambda job: make(self._small(job)), lambda _: self.play(Move("daily", day.isoformat()))
        )

    def show_game(self, game: Game, is_new: bool) -> None:
        if is_new:
            self.prompt.hide()
        self.view.show_game(game, is_new)
        self.fit_window()

        def show(found: tuple[int, str]) -> None:
            self.score.setText(f"Score {found[0]:,}")
            self.set_footer(found[1], game.puzzle.dictionary)

        self.context.tasks.run(
            (self, "score"), lambda _: standing(game, self.progress.history()), show
        )

    def roomy_height(self) -> int:
        return max(super().roomy_height(), 440 + 48 * len(self.view.rows))

    def make_compact(self, is_compact: bool) -> None:
        self.view.make_compact(is_compact)

    def word_added(self, word: str) -> None:
        self.feedback.say("From now on it counts as a real word. The answers stay as they are.")

    def _check(self) -> None:
        self.returned_to()
        typed = [word for word in re.split(r"[\s,;]+", self.entry.text()) if word]
        if not (game := self.game):
            return
        if game.is_over:
            self.play_next()
            return
        if not self._known and typed:  # The words wait, in the field, for the lists to open.
            self._load_known_words(then=self._check)
            return
        self.entry.clear()
        lines, refused, right = [], "", 0
        for word in filter(game.puzzle.key, typed):
            verdict = game.judge(word, lambda key: choosing.is_real_word(key, *self._known))
            lines.append(verdict.message)
            refused = word.lower() if verdict.unknown else refused
            if verdict.move:
                game, right = self.play(verdict.move), right + 1
        self.offer_to_add(refused)
        self.add_word_button.setText(literal(f"Add “{refused[:14]}” to my words"))
        if game.is_solved:
            is_scored = game.rounds == 1 and game.score
            lines = [f"Solved, for {game.score} points!" if is_scored else "Solved!"]
        text = "\n".join(lines) if len(lines) <= _MOST_LINES else "  ".join(lines)
        role = "good" if right >= len(lines) else "heading"
        self.feedback.say(text or "Type a word first.", role if lines else "")

    def _give_up(self) -> None:
        if self.game:
            missed = ", ".join(self.play(GIVE_UP).unfound)
            self.feedback.say(f"Kept for review: {missed}.")

    def _follow_levels(self) -> None:
        """A puzzle of an unticked level goes, unless it has been begun."""
        game = self.game
        if game and game.puzzle.level not in self.levels.chosen and not (game.is_begun or game.day):
            self.play_next()

    def _play_code(self, code: str) -> None:
        def make(job: Job) -> Puzzle:
            chosen = self.context.dictionary(MATCH_DICTIONARIES, job)
            return choosing.shared_puzzle(code, self._small(job), chosen)

        def begun(_: Game) -> None:
            self.play(AGAIN)
            self.entry.setFocus()

        self.start(make, begun, self.prompt.complain)

    def _copy_code(self) -> None:
        if self.game:
            copy_text(self.game.puzzle.code)
            self.feedback.say(f"Copied {self.game.puzzle.code}")

    def _open_review(self) -> None:
        history = self.progress.history
        self.context.tasks.run(
            (self, "dialog"), lambda _: missed_words(history()), partial(ReviewDialog, self)
        )

    def _small(self, job: Job) -> Dictionary:
        return self.context.data.opener.as_shipped("small", job)

    def _load_known_words(self, then: Action | None = None) -> None:
        def work(job: Job) -> list[Dictionary]:
            opener = self.context.data.opener
            return [opener.as_shipped(EXTENDED, job), opener.open(["small"], job)]

        def loaded(known: list[Dictionary]) -> None:
            self._known = known
            if then:
                then()

        self.context.tasks.run((self, "known"), work, loaded)

    def _lay_out(self) -> None:
        shares = {"Copy this puzzle’s code": self._copy_code, "Enter a code…": self.prompt.ask}
        tools = Flow(
            label("Levels", "muted"),
            *self.levels.boxes.values(),
            self.levels.endless,
            button("Daily", self.play_daily),
            button("Review", self._open_review, name="Review missed words"),
            menu_button("Share", shares),
        )
        top = row(growing(tools), self.score)
        body = row(None, growing(self.view, share=20), None, spacing=0)
        layout = column(top, self.how_to, self.notice, self.prompt, growing(body))
        padded(layout, left=20, top=12, right=20, bottom=6)
        self.setLayout(layout)

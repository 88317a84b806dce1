"""The Word Match tab."""

import re
from functools import partial
from random import Random

from wordhive.games import daily
from wordhive.games.rules import Move
from wordhive.games.word_match import choosing
from wordhive.games.word_match.game import AGAIN, GIVE_UP, RULES, Game
from wordhive.games.word_match.making import LEVELS
from wordhive.games.word_match.puzzle import Puzzle
from wordhive.games.word_match.statistics import missed_words, standing
from wordhive.storage.settings import (
    MATCH_DICTIONARIES,
    MATCH_ENDLESS,
    MATCH_EXPLAINED,
    MATCH_LEVELS,
)
from wordhive.storage.shelf import EXTENDED
from wordhive.ui.context import Context
from wordhive.ui.game_page import GamePage
from wordhive.ui.theme import theme
from wordhive.ui.widgets.basics import (
    Action,
    button,
    check_box,
    column,
    copy_text,
    field,
    label,
    menu_button,
    padded,
    panel,
    restyle,
    row,
    stretched,
    tick_quietly,
    turn,
)
from wordhive.ui.widgets.flow import Flow
from wordhive.ui.widgets.messages import Feedback, Notice, Prompt
from wordhive.ui.widgets.scrolling import snug
from wordhive.ui.word_match.board import Answers, Heading
from wordhive.ui.word_match.review import ReviewDialog
from wordhive.words.dictionary import Dictionary
from wordhive.words.job import Job

HOW_TO_PLAY = (
    "Find every word that fits the tiles; each has a hint. Type one or several and press Enter. "
    "Wrong guesses are free, and “Show letter” costs points."
)
_MOST_LINES = 4


class WordMatchPage(GamePage[Puzzle, Game]):
    def __init__(self, context: Context) -> None:
        super().__init__(context, field("Your answers", "one word, or several", large=True), RULES)
        settings = context.settings
        self._known: list[Dictionary] = []
        self.levels = {n: check_box(str(n), False, partial(self._tick_level, n)) for n in LEVELS}
        for level, box in self.levels.items():
            box.setAccessibleName(f"Level {level}")
        self.endless = check_box("Endless", False, self._switch_mode)
        self.endless.setToolTip("New puzzles, made from the dictionary chosen in Settings")
        self.score = label(role="title")
        self.prompt = Prompt(
            "Paste a share code", "MATCH-1HOT1", self._play_code, self.entry.setFocus
        )
        self.how_to = Notice()
        self.heading = Heading()
        self.answers = Answers(lambda answer: self.play(Move("show", answer)))
        self.feedback = Feedback(centred=True)
        self.check_button = button("Check my answer", self._check, "primary")
        self.give_up_button = button("Give up", self._give_up)
        self.next_button = button("Next puzzle", self.play_next)
        self._lay_out()
        self.entry.returnPressed.connect(self._check)
        context.dictionaries_changed.connect(self._load_known_words)
        self._load_known_words()
        if not settings.get(MATCH_EXPLAINED):
            understood = partial(settings.set, MATCH_EXPLAINED, True)
            self.how_to.offer(HOW_TO_PLAY, "Got it", understood)
            self.how_to.dismiss_button.hide()
        self.resume()

    def commands(self) -> dict[str, Action]:
        return {"daily": self.play_daily, "new": self.play_next, "hint": self._show_next_letter}

    def resume(self) -> None:
        settings = self.context.settings
        tick_quietly(self.endless, settings.get(MATCH_ENDLESS))
        for level, box in self.levels.items():
            tick_quietly(box, str(level) in settings.get(MATCH_LEVELS))
        super().resume()

    def play_first(self) -> None:
        self.play_next()

    def play_next(self) -> None:
        levels = [level for level, box in self.levels.items() if box.isChecked()] or [1]
        is_endless, current = self.endless.isChecked(), self.game.puzzle.id if self.game else ""

        def make(job: Job) -> Puzzle:
            history, random = self.progress.history(), Random()
            if is_endless:
                chosen = self.context.dictionary(MATCH_DICTIONARIES, job)
                return choosing.endless_puzzle(random.choice(levels), chosen, history, random, job)
            return choosing.crafted(
                choosing.next_row(levels, history, current, random), self._small(job)
            )

        self.start(make, lambda _: self.play(AGAIN))

    def play_daily(self) -> None:
        day = daily.today()
        make = partial(choosing.daily_puzzle, day)
        self.start(
            lambda job: make(self._small(job)), lambda _: self.play(Move("daily", day.isoformat()))
        )

    def offer_daily(self) -> None:
        if self.game and self.game.day:
            super().offer_daily()

    def show_game(self, game: Game, is_new: bool) -> None:
        if is_new:
            self.prompt.hide()
            self.feedback.clear()
            self.heading.show_game(game)
        self.answers.show_game(game, is_new)
        self.fit_window()
        self.give_up_button.setEnabled(not game.is_over)
        self.check_button.setEnabled(not game.is_over)
        restyle(self.next_button, "role", "primary" if game.is_over else "")
        self.entry.setPlaceholderText(
            "Enter for the next puzzle" if game.is_over else "one word, or several"
        )

        def show(found: tuple[int, str]) -> None:
            self.score.setText(f"Score {found[0]:,}")
            self.set_footer(found[1], game.puzzle.dictionary)

        self.context.tasks.run(
            (self, "score"), lambda _: standing(game, self.progress.history()), show
        )

    def roomy_height(self) -> int:
        return max(super().roomy_height(), 440 + 48 * len(self.answers.rows))

    def make_compact(self, is_compact: bool) -> None:
        turn(self._controls, across=is_compact)
        self._controls.setStretch(0, is_compact)
        inset = 0 if is_compact else 110
        padded(self._controls, inset, 0, inset, 0)
        self._middle.setSpacing(theme.gap(6 if is_compact else 14))
        self.heading.tiles.set_side(36 if is_compact else 54)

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
        if game.is_solved:
            lines = [
                f"Solved, for {game.score} points!"
                if game.rounds == 1 and game.score
                else "Solved!"
            ]
        text = "\n".join(lines) if len(lines) <= _MOST_LINES else "  ".join(lines)
        self.feedback.say(
            text or "Type a word first.", "good" if lines and right >= len(lines) else ""
        )

    def _give_up(self) -> None:
        if self.game:
            missed = ", ".join(self.play(GIVE_UP).unfound)
            self.feedback.say(f"Kept for review: {missed}.")

    def _show_next_letter(self) -> None:
        if waiting := [r for r in self.answers.rows if not r.show_button.isHidden()]:
            waiting[0].show_button.click()

    def _tick_level(self, level: int, _: bool) -> None:
        chosen = "".join(str(n) for n, box in self.levels.items() if box.isChecked())
        if not chosen:
            self.levels[level].setChecked(True)
            self.feedback.say("Keep at least one level ticked.")
            return
        self.context.settings.set(MATCH_LEVELS, chosen)
        game = self.game
        if (
            game
            and str(game.puzzle.level) not in chosen
            and not (game.found or game.shown or game.day)
        ):
            self.play_next()

    def _switch_mode(self, is_endless: bool) -> None:
        self.context.settings.set(MATCH_ENDLESS, is_endless)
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
        return self.context.data.shelf.as_shipped("small", job)

    def _load_known_words(self, then: Action | None = None) -> None:
        def work(job: Job) -> list[Dictionary]:
            shelf = self.context.data.shelf
            return [shelf.as_shipped(EXTENDED, job), shelf.open(["small"], job)]

        def loaded(known: list[Dictionary]) -> None:
            self._known = known
            if then:
                then()

        self.context.tasks.run((self, "known"), work, loaded)

    def _lay_out(self) -> None:
        shares = {"Copy this puzzle’s code": self._copy_code, "Enter a code…": self.prompt.ask}
        tools = Flow(
            label("Levels", "muted"),
            *self.levels.values(),
            self.endless,
            button("Daily", self.play_daily),
            button("Review", self._open_review, name="Review missed words"),
            menu_button("Share", shares),
        )
        typing = stretched(row(self.entry, self.check_button, spacing=10), 1)
        buttons = row(None, self.give_up_button, self.next_button, None, spacing=10)
        self._controls = column(typing, buttons, spacing=14)
        remark = stretched(row(self.feedback, self.add_word_button), 1)
        parts = (None, self.heading, snug(self.answers), self._controls, remark, None)
        self._middle = stretched(column(*parts, spacing=14), 1, 0, 0, 0, 0, 2)
        middle = panel(self._middle)
        middle.setMaximumWidth(theme.px(860))
        top = stretched(row(tools, self.score), 1)
        body = stretched(row(None, middle, None, spacing=0), 1, 20, 1)
        layout = column(top, self.how_to, self.notice, self.prompt, body)
        padded(layout, 20, 12, 20, 6)
        self.setLayout(stretched(layout, 0, 0, 0, 0, 1))

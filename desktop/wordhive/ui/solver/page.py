"""The Solver tab: from the form to a worker, and from its outcome to the cards."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from wordhive.solver.conditions import read_query
from wordhive.solver.describing import describe
from wordhive.solver.query import Mode, Query, QueryError
from wordhive.solver.wordplay.forms import FORMS
from wordhive.storage.settings import CROSSWORD, LAST_QUERY, SOLVER_DICTIONARIES
from wordhive.storage.typed_json import from_json, to_json
from wordhive.ui.commands import Command
from wordhive.ui.context import Context
from wordhive.ui.memory import keep_for_good
from wordhive.ui.page import Page
from wordhive.ui.solver.advice_card import AdviceCard
from wordhive.ui.solver.crossing_card import CrossingCard
from wordhive.ui.solver.form import QueryForm
from wordhive.ui.solver.results_card import ResultsCard
from wordhive.ui.star import is_starred
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import Action
from wordhive.ui.widgets.layouts import column, growing, padded, panel, row
from wordhive.ui.widgets.scrolling import squeezing
from wordhive.ui.word_card import WordCard
from wordhive.words.dictionary import Dictionary
from wordhive.words.job import Job
from wordhive.words.prose import counted, entry_count

if TYPE_CHECKING:
    from wordhive.ui.solver.searching import Outcome


class SolverPage(Page):
    entry: QLineEdit

    def __init__(self, context: Context) -> None:
        self.form = QueryForm()
        super().__init__(context, self.form.fields["template"])
        self.dictionary: Dictionary | None = None
        self.results = ResultsCard(context, self.form, self.search)
        self.word_card = WordCard(context, "The meanings of the word you choose appear here.", True)
        self.crossing_card, self.advice_card = CrossingCard(), AdviceCard()
        self._cards: dict[Mode, CrossingCard | AdviceCard] = {
            Mode.PATTERN: self.crossing_card,
            Mode.HANGMAN: self.advice_card,
            Mode.WORDLE: self.advice_card,
        }
        cards = (self.advice_card, self.word_card, self.crossing_card)
        side = column(*map(growing, cards), spacing=12)
        body = row(
            growing(self.results, share=8), growing(squeezing(panel(side)), share=4), spacing=12
        )
        layout = column(self.form, growing(body))
        padded(layout, left=20, top=4, right=20, bottom=6)
        self.setLayout(layout)

        self._pause = QTimer(self, singleShot=True, interval=1500)
        self._pause.timeout.connect(self.leaving)
        # Old words may stay for a moment, so that quick searches do not flicker, but no longer.
        self._patience = QTimer(self, singleShot=True)
        self._patience.timeout.connect(partial(self._clear, "Searching…"))
        self._undo_edit: Action | None = None
        context.confirmed.connect(self._note_edit)
        self.form.changed.connect(partial(self._note_edit, "", "", None))
        self.form.changed.connect(self.search)
        self.form.examples_button.toggled.connect(self.results.pin_examples)
        self.results.word_chosen.connect(
            lambda word: self.word_card.show_word(word, self.dictionary)
        )
        for card in (self.crossing_card, self.advice_card):
            card.picked.connect(self._take)
        self.results.edit_wanted.connect(self._edit_word)
        context.dictionaries_changed.connect(self._load)

        last = from_json(Query, context.settings.get(LAST_QUERY)) or Query()
        is_crossword = context.settings.get(CROSSWORD)
        self.form.pattern.show_query(Query(crossword=is_crossword))
        self.show_query(last._replace(crossword=is_crossword))
        self.entry.selectAll()

    def commands(self) -> dict[Command, Action]:
        return {
            Command.EXPORT: partial(self.results.export, "txt"),
            Command.COPY_ALL: self.results.copy_all,
            Command.FILTERS: self.form.filters_button.toggle,
            Command.UNDO: self._undo,
            Command.EDIT_WORD: self._edit_word,
            Command.NEXT_MODE: self._next_mode,
            Command.BACK: partial(self.results.history.go, -1),
            Command.FORWARD: partial(self.results.history.go, 1),
        }

    def first_painted(self) -> None:
        self.results.table.style()  # Both are made now, or the first key would wait for them.
        self._load()

    def show_query(self, query: Query) -> None:
        self.form.show_query(query)

    def search(self) -> None:
        self.context.tasks.cancel((self, "search"))
        self.results.wider.expire()
        self.form.examples_button.setChecked(False)
        self.results.history.note(None)
        self._pause.start()
        self._follow_mode()
        fields = self.form.current
        try:
            if (query := fields.query()).is_blank:
                self.form.read_back(fields.prompt)
                self._clear("")
                return
            reading = describe(read_query(query, fields.distinct))
            reading = FORMS[query.form].finds if query.form in FORMS else reading
            self.form.read_back(f"{fields.instruction()} {reading}".strip())
        except QueryError as error:
            self.form.show_problem(error)
            self._clear("Mend the search above to see words.")
            return
        self.results.history.note(query)
        if self.dictionary:
            from wordhive.ui.solver.searching import run_search

            self._patience.start(500 if query.meaning.strip() else 100)
            work = partial(run_search, self.dictionary, query, self.context.data.clues)
            self.context.tasks.run((self, "search"), work, self._show, self._fail)
        else:
            self._clear("Opening the dictionary…")

    def make_compact(self, is_compact: bool) -> None:
        self.word_card.make_compact(is_compact or self.width() < theme.px(1000))
        for card in (self.word_card, self.crossing_card, self.advice_card):
            card.setMinimumHeight(theme.px(170 if is_compact else 0))

    def leaving(self) -> None:
        self.results.history.keep()
        self.context.settings.set(CROSSWORD, self.form.pattern.crossword.isChecked())
        with suppress(QueryError):
            self.context.settings.set(LAST_QUERY, to_json(self.form.current.query()))

    def _edit_word(self) -> None:
        """With no result, the letters that were searched for may be a word to add."""
        from wordhive.ui.word_editor import WordEditor

        if self.dictionary:
            typed = self.entry.text() if self.form.mode is Mode.PATTERN else ""
            word = (
                self.word_card.word.partition("\t")[0]
                or typed * self.dictionary.fold(typed).isalpha()
            )
            editor = WordEditor(self.context, self, word, self.dictionary)
            if word and not self.word_card.word:
                editor.word.setText(word)

    def _undo(self) -> None:
        """Whichever came last: an edit to a word, or to the search."""
        undo, self._undo_edit = self._undo_edit or self.form.current.undo, None
        undo()

    def _note_edit(self, text: str, label: str, action: Action | None) -> None:
        self._undo_edit = action if label == "Undo" and self.isVisible() else None

    def _next_mode(self) -> None:
        modes = list(Mode)
        self.form.choose(modes[(modes.index(self.form.mode) + 1) % len(modes)])

    def _follow_mode(self) -> None:
        self.entry = self.form.current.entry
        for card in (self.crossing_card, self.advice_card):
            card.setVisible(card is self._cards.get(self.form.mode))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down and self.results.table.isVisible():
            self.results.table.setFocus()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.results.history.keep()
        elif event.key() == Qt.Key.Key_Escape:
            if not self.context.tasks.is_idle:
                self.context.tasks.stop_longest_running()
            self.entry.setFocus()
        else:
            super().keyPressEvent(event)

    def _load(self) -> None:
        def work(task: Job) -> Dictionary:
            from wordhive.words.meanings.senses import load_meanings

            dictionary = self.context.data.dictionary(SOLVER_DICTIONARIES, task)
            dictionary.index.unpack(task)
            load_meanings()
            # Their imports would otherwise stall the first word that is shown, and kept.
            is_starred(self.context, "a", dictionary)
            to_json(Query())
            keep_for_good("the meanings")
            return dictionary

        def failed(message: str) -> None:
            self.context.notice(
                f"The dictionary was not opened. {message}", "Try again", self._load
            )
            if not self.dictionary:
                self._clear("Choose a dictionary in Settings.")

        self.context.tasks.run((self, "load"), work, self._use, failed)

    def _use(self, dictionary: Dictionary) -> None:
        self.dictionary = dictionary
        self.form.use(dictionary)
        self.search()

    def _show(self, outcome: "Outcome") -> None:
        self._patience.stop()
        if outcome.search.fits:
            keep_for_good("clue search")
        results = outcome.search.results
        self.results.show_outcome(outcome)
        if outcome.is_advised and (card := self._cards.get(self.form.mode)):
            card.show_outcome(outcome)
            self.form.current.suggest([guess.letter for guess in outcome.guesses])
        status = counted(len(results), results.noun)
        if outcome.words:
            status = counted(len(results), "listed phrase") if results else "Word by word"
        if outcome.is_cut_short:
            status = f"The {status} with the most familiar words; add a condition to see others"
        if outcome.likely is not None:
            status += f" · {outcome.likely or 'none'} likely"
        self.set_footer(status + " so far" * outcome.is_growing, outcome.dictionary.title)

    def _fail(self, message: str) -> None:
        shown = self.results.outcome
        if shown and shown.is_growing and not self._patience.isActive():
            self.set_footer(f"{self.status}. {message}", self.dictionary_title)
        else:
            self._clear(message)

    def _clear(self, message: str) -> None:
        """With no message, the examples show instead."""
        self._patience.stop()
        self.results.show_message(message)
        for card in (self.crossing_card, self.advice_card):
            card.show_outcome(None)
        if dictionary := self.dictionary:
            self.set_footer("" if message else entry_count(dictionary.index.size), dictionary.title)

    def _take(self, advice: str) -> None:
        self.form.current.take(advice)


PAGE = SolverPage

"""The results, or what stands in for them, with sorting, copying and export."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QStackedWidget, QWidget

from wordhive.solver.describing import no_match
from wordhive.solver.query import Mode, Sort
from wordhive.ui.context import Context
from wordhive.ui.solver.examples import examples_view
from wordhive.ui.solver.form import QueryForm
from wordhive.ui.solver.history import History
from wordhive.ui.solver.wider_offer import WiderOffer
from wordhive.ui.widgets.clue_advice import ClueAdvice
from wordhive.ui.widgets.controls import Action, add_action, copy_encoded, label, menu_button
from wordhive.ui.widgets.dialog import file_to_save
from wordhive.ui.widgets.layouts import column, growing, panel, row
from wordhive.words.dictionary import Personal
from wordhive.words.job import Job
from wordhive.words.prose import counted

if TYPE_CHECKING:
    from wordhive.ui.solver.searching import Outcome
    from wordhive.ui.solver.table import ResultsTable
    from wordhive.ui.solver.word_columns import WordColumns

_SORTS = {
    Sort.RANK: "Most common first",
    Sort.ALPHABETICAL: "A–Z",
    Sort.LONGEST: "Longest first",
    Sort.LENGTH: "Shortest first",
}


class ResultsCard(QFrame):
    """Each view is built when it is first needed."""

    word_chosen = Signal(str)
    edit_wanted = Signal()

    def __init__(self, context: Context, form: QueryForm, search: Action) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._context = context
        self._search = search
        self._form = form
        self._examples: dict[Mode, QWidget] = {}
        self.outcome: Outcome | None = None
        self.message = label(role="muted", wrap=True, centred=True)
        self._views = QStackedWidget()
        self._beside_message, self._above_rows = row(None, None), row()
        self._nothing = panel(column(None, self.message, self._beside_message, None, spacing=14))
        self._views.addWidget(self._nothing)
        self.history = History(context.settings, form.show_query)
        sorts = {title: partial(self._sort_by, name) for name, title in _SORTS.items()}
        self.sort_button = menu_button(_SORTS[Sort.RANK], sorts, "link")
        exports: dict[str, Action] = {
            "Copy all": self.copy_all,
            "Save as text…": partial(self.export, "txt"),
            "Save as CSV…": partial(self.export, "csv"),
            "Save as WORD;SCORE…": partial(self.export, "dict"),
        }
        self.export_button = menu_button("Export", exports, "link")
        tools = row(self.history, None, self.sort_button, self.export_button, spacing=0)
        self.advice = ClueAdvice(context, search)
        self.wider = WiderOffer(context)
        self._above_rows.addWidget(self.wider)
        parts = (self._above_rows, growing(self._views), self.advice, tools)
        self.setLayout(column(*parts, spacing=2, margin=6))

    @cached_property
    def table(self) -> "ResultsTable":
        from wordhive.ui.solver.table import ResultsTable

        self._views.addWidget(table := ResultsTable())
        table.word_chosen.connect(self.word_chosen)
        table.copy_wanted.connect(self._copy_selected)
        add_action(table, "Copy", self._copy_selected)
        add_action(table, "Add to my words", partial(self._file_word, Personal.MINE))
        add_action(table, "Hide word", partial(self._file_word, Personal.HIDDEN))
        add_action(table, "Score…\tF4", self.edit_wanted.emit)
        return table

    @cached_property
    def columns(self) -> "WordColumns":
        from wordhive.ui.solver.word_columns import WordColumns

        self._views.addWidget(columns := WordColumns())
        columns.word_chosen.connect(self.word_chosen)
        return columns

    @property
    def examples(self) -> QWidget:
        if (mode := self._form.mode) not in self._examples:
            self._examples[mode] = examples_view(self._form.current.examples, self._form.show_query)
            self._views.addWidget(self._examples[mode])
        return self._examples[mode]

    def show_outcome(self, outcome: "Outcome") -> None:
        self.outcome = outcome
        self.table.show_outcome(outcome)
        if outcome.words and not outcome.is_advised:
            self.columns.show_words(outcome.search, outcome.words)
        if outcome.search.fits:
            self.advice.show_advice(outcome.dictionary, outcome.search.fits.advice)
        else:
            self.advice.show_advice(None, "")
        self.wider.show_outcome(outcome)
        sort = outcome.search.conditions.query.sort
        is_by_fit = sort is Sort.RANK and outcome.search.fits
        is_scored = sort is Sort.RANK and outcome.dictionary.index.scored
        order = "Best fit first" if is_by_fit else "Best score first" if is_scored else ""
        self.sort_button.setText(order or _SORTS[sort])
        self.sort_button.setVisible(not (outcome.search.solution or outcome.words))
        self.message.setText(
            f"{no_match(outcome.dictionary, outcome.search.conditions)}\n"
            "Loosen a condition, or choose another dictionary."
        )
        self.pin_examples(False)

    def show_message(self, text: str) -> None:
        if self.outcome:
            self.outcome = None
            self.table.show_outcome(None)
        self.wider.show_outcome(None)
        self.advice.show_advice(None, "")
        self.message.setText(text)
        self.pin_examples(False)

    def pin_examples(self, pinned: bool) -> None:
        outcome = self.outcome
        has_rows = outcome is not None and self.table.results.rowCount() > 0
        if pinned or not (outcome or self.message.text()):
            self._views.setCurrentWidget(self.examples)
        elif outcome and outcome.words:
            self._views.setCurrentWidget(self.columns)
        else:
            self._views.setCurrentWidget(self.table if has_rows else self._nothing)
        self.export_button.setEnabled(has_rows)
        # The offer may well be the answer, so it stands where the eye is.
        place = (
            self._above_rows if has_rows or (outcome and outcome.words) else self._beside_message
        )
        if place.indexOf(self.wider) < 0:
            is_offered = not self.wider.isHidden()
            place.insertWidget(place.count() // 2, self.wider)
            self.wider.setVisible(is_offered)

    def copy_all(self) -> None:
        self._copy([range(self.table.results.rowCount())])

    def export(self, extension: str) -> None:
        from wordhive.storage.export import export_results

        outcome = self.outcome
        if not (outcome and outcome.search.results):
            self._context.confirm("There is nothing to export yet.")
        elif path := file_to_save(self, "Export the results", f"words.{extension}"):
            results = outcome.search.results
            done = f"Saved {counted(len(results), results.noun)} to {path}."
            work = partial(export_results, path, outcome.search)
            self._context.tasks.run(path, work, lambda _: self._context.confirm(done))

    def _sort_by(self, sort: Sort) -> None:
        self._form.current.sort = sort
        self.sort_button.setText(_SORTS[sort])
        self._search()

    def _copy_selected(self) -> None:
        self._copy(self.table.selected_ranges())

    def _copy(self, ranges: list[range]) -> None:
        if not (outcome := self.outcome):
            return

        def gather(job: Job) -> bytes:
            pages = (page for rows in ranges for page in job.chunks(rows, "Copying"))
            results = outcome.search.results
            return b"\n".join("\n".join(results[page[0] : page[-1] + 1]).encode() for page in pages)

        self._context.tasks.run("copy", gather, copy_encoded)

    def _file_word(self, personal: Personal) -> None:
        if (current := self.table.currentIndex()).isValid():
            entries, text = self.table.results.row(current.row())
            if len(entries) == 1 or (personal is Personal.MINE and "\t" not in text):
                self._context.add_personal_word(personal, text)
            else:
                self._context.confirm("That is for one word, not a row of several.")

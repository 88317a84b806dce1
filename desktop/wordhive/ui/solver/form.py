"""The row of modes, the chosen one's fields, and the line that reads the query back."""

from importlib import import_module

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from wordhive.solver.query import Mode, Query, QueryError
from wordhive.solver.template import with_hyphens_as_blanks
from wordhive.ui.solver.modes.base import ModeForm
from wordhive.ui.solver.modes.pattern import PatternForm
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import button, literal, restyle
from wordhive.ui.widgets.layouts import column, growing, row
from wordhive.ui.widgets.messages import Feedback
from wordhive.ui.widgets.segments import Segments
from wordhive.words.dictionary import Dictionary


class QueryForm(QWidget):
    """Each mode keeps what was typed in it, and is built when it is first chosen."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.mode = Mode.PATTERN
        self.pattern = PatternForm()
        self._forms: dict[Mode, ModeForm] = {}
        self._dictionary: Dictionary | None = None
        self.modes = Segments([m.title() for m in Mode], self._mode_clicked, "Pattern", "choice")
        self.reading = Feedback()
        self.offer_button = button("", self._take_offer, "offer")
        self.filters_button = button("More filters", role="link")
        self.examples_button = button("Examples", role="link")
        for toggle in (self.filters_button, self.examples_button):
            toggle.setCheckable(True)
        self.filters_button.toggled.connect(self._arrange)
        self._pointer = QFrame(self)
        self._pointer.setProperty("role", "pointer")
        self._own, self._filters = column(), column()
        top = row(growing(self.modes), self.filters_button, self.examples_button, spacing=4)
        below = row(growing(self.reading), self.offer_button, self.pattern.crossword, spacing=4)
        self.setLayout(column(top, self._own, self._filters, below, spacing=6))
        self._add(self.pattern)
        self._arrange()
        self._mark_wrong(None)

    @property
    def current(self) -> ModeForm:
        return self._forms[self.mode]

    @property
    def fields(self) -> dict[str, QLineEdit]:
        return self.current.fields

    def use(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        for form in self._forms.values():
            form.use(dictionary)

    def choose(self, mode: Mode) -> None:
        self.modes.choose(mode.title())

    def show_query(self, query: Query) -> None:
        self._switch_to(query.home)
        self.current.show_query(query)
        if self.current.filters.in_use:
            self.filters_button.setChecked(True)
        self._edited()

    def read_back(self, text: str) -> None:
        self.reading.say(text, "muted", spoken=False)
        self._mark_wrong(None)

    def show_problem(self, error: QueryError) -> None:
        self.reading.complain(str(error))
        self._mark_wrong(error)

    def _mark_wrong(self, error: QueryError | None) -> None:
        wrong = None
        if error and error.field:
            wrong = self.fields.get(error.field)
            wrong = wrong if wrong and wrong.isEnabled() else self.current.entry
        for line in self.fields.values():
            restyle(line, "wrong", line is wrong)
        self._pointer.hide()
        if wrong and error and error.place is not None:
            self._point_at(wrong, error.place)
        blanked = with_hyphens_as_blanks(self.pattern.entry.text()) * (self.mode is Mode.PATTERN)
        self.offer_button.setText(literal(f"For blanks, use {blanked[:40]}"))
        self.offer_button.setVisible(bool(blanked))

    def _point_at(self, line: QLineEdit, place: int) -> None:
        text, width_of = line.text(), line.fontMetrics().horizontalAdvance
        left = line.cursorRect().center().x() - width_of(text[: line.cursorPosition()])
        width = width_of(text[place : place + 1] or "n")
        self._pointer.setParent(line)
        self._pointer.setGeometry(left + width_of(text[:place]), line.height() - 8, width, 3)
        self._pointer.show()

    def _take_offer(self) -> None:
        self.pattern.take(with_hyphens_as_blanks(self.pattern.entry.text()))

    def _mode_clicked(self) -> None:
        self._switch_to(Mode(self.modes.chosen.lower()))
        self.current.entry.setFocus()
        self._edited()

    def _switch_to(self, mode: Mode) -> None:
        had_focus = self.current.isAncestorOf(self.window().focusWidget() or self)
        self.mode = mode
        self.modes.mark(mode.title())
        if mode not in self._forms:
            self._add(import_module(f"{__package__}.modes.{mode}").FORM())
        self._arrange()
        if had_focus:
            self.current.entry.setFocus()

    def _add(self, form: ModeForm) -> None:
        self._forms[self.mode] = form
        self._own.addWidget(form)
        self._filters.addWidget(form.filters)
        if self._dictionary:
            form.use(self._dictionary)
        form.changed.connect(self._edited)
        form.refused.connect(self.show_problem)

    def _arrange(self) -> None:
        for form in sorted(self._forms.values(), key=lambda form: form is self.current):
            form.setVisible(form is self.current)
            form.filters.setVisible(form is self.current and self.filters_button.isChecked())
        self.pattern.crossword.setVisible(self.mode is Mode.PATTERN)
        self.reading.setMinimumHeight(theme.px(28))

    def _edited(self) -> None:
        count = self.current.filters.in_use
        self.filters_button.setText(f"More filters ({count})" if count else "More filters")
        self.changed.emit()

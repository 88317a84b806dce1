"""The fields of a query."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from wordhive.solver.query import Query, QueryError
from wordhive.ui.widgets.controls import button, check_box, choice, field, label, restyle
from wordhive.ui.widgets.flow import Flow
from wordhive.ui.widgets.layouts import column, growing, panel, row, titled
from wordhive.ui.widgets.messages import Feedback

_MAIN_SHARES = {"template": 5, "excluded": 3, "meaning": 6}
_FILTERS = {
    "anagram": ("Anagram of", "exactly these"),
    "rack": ("From a rack", "some of these"),
    "containing": ("Containing", "at least these"),
    "length": ("Length", "7, 7-9 or 3,5"),
    "min_score": ("Lowest score", "such as 40"),
}
_SWITCHES = {"hangman": "Hangman rule", "names": "Names", "phrases": "Phrases"}


class QueryForm(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.fields = {
            "template": field("Template", "such as _hot_", large=True),
            "excluded": field("Excluded letters", "optional", large=True),
            "meaning": field("Clue or meaning", "optional", large=True),
            **{name: field(*texts) for name, texts in _FILTERS.items()},
        }
        self.fields["template"].setProperty("template", True)  # Spaced, to count blanks.
        self.switches = {
            name: check_box(text, getattr(Query(), name), self._edited)
            for name, text in {"crossword": "? is one letter", **_SWITCHES}.items()
        }
        self.switches["hangman"].setToolTip("A letter that is revealed is in no blank")
        self.switches["crossword"].setToolTip(
            "As in other crossword solvers, not one letter or none"
        )
        sizes = {1: "One word", 2: "Two words", 3: "Three words"}
        self.words = choice("Anagram in", sizes, 1, self._edited)
        self.reading = Feedback()
        self.filters_button = button("More filters", role="link")
        self.syntax_button = button("Syntax", role="link")
        for toggle in (self.filters_button, self.syntax_button):
            toggle.setCheckable(True)
        self.filters = self._filters_panel()
        self.filters_button.toggled.connect(self.filters.setVisible)
        for line in self.fields.values():
            line.textChanged.connect(self._edited)
        self._is_being_filled = False

        main = (growing(titled(self.fields[name]), share=n) for name, n in _MAIN_SHARES.items())
        links = (self.switches["crossword"], self.filters_button, self.syntax_button)
        below = row(growing(self.reading), *links, spacing=4)
        self.setLayout(column(row(*main, spacing=12), below, self.filters))
        self.filters.hide()

    def query(self) -> Query:
        texts = {name: line.text() for name, line in self.fields.items()}
        floor = texts.pop("min_score").strip()
        try:
            min_score = float(floor) if floor else None
        except ValueError:
            raise QueryError("The lowest score must be a number.", "min_score") from None
        switches = {name: box.isChecked() for name, box in self.switches.items()}
        words = self.words.currentData() if texts["anagram"].strip() else 1
        return Query()._replace(**texts, **switches, min_score=min_score, words=words)  # type: ignore[arg-type]

    def show_query(self, query: Query) -> None:
        self._is_being_filled = True
        floor = "" if query.min_score is None else f"{query.min_score:.15g}"
        for name, line in self.fields.items():
            line.setText(floor if name == "min_score" else getattr(query, name))
        for name, box in self.switches.items():
            box.setChecked(getattr(query, name))
        self.words.setCurrentIndex(max(0, self.words.findData(query.words)))
        self._is_being_filled = False
        if self._filters_in_use():
            self.filters_button.setChecked(True)
        self._edited()

    def read_back(self, text: str) -> None:
        self.reading.say(text, "muted", spoken=False)
        self._mark_wrong("")

    def show_problem(self, error: QueryError) -> None:
        self.reading.complain(str(error))
        self._mark_wrong(error.field)

    def _mark_wrong(self, wrong: str) -> None:
        for name, line in self.fields.items():
            restyle(line, "wrong", name == wrong)

    def _filters_panel(self) -> QWidget:
        anagram, *others = (self.fields[name] for name in _FILTERS)
        grid = QGridLayout()
        for place, widget in enumerate((anagram, self.words, *others)):
            grid.addLayout(titled(widget), 0, place)
            grid.setColumnStretch(place, 1)
        switches = Flow(*(self.switches[name] for name in _SWITCHES), spacing=12)
        note = label("In the letter fields, _ is a blank tile.", "small")
        last = row(growing(switches), note, button("Clear", self._clear_filters, "link"))
        return panel(column(grid, last, margin=10), "card")

    def _filters_in_use(self) -> int:
        typed = sum(bool(self.fields[name].text().strip()) for name in _FILTERS)
        return typed + sum(self.switches[n].isChecked() != getattr(Query(), n) for n in _SWITCHES)

    def _clear_filters(self) -> None:
        template, excluded, meaning = (self.fields[name].text() for name in _MAIN_SHARES)
        crossword = self.switches["crossword"].isChecked()
        self.show_query(Query(template, excluded, crossword, meaning=meaning))

    def _edited(self, *_: object) -> None:
        if not self._is_being_filled:
            count = self._filters_in_use()
            self.filters_button.setText(f"More filters ({count})" if count else "More filters")
            self.changed.emit()

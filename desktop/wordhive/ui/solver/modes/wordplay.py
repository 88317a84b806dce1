"""A ready-made question, and the equation that it writes."""

from contextlib import suppress

from wordhive.solver.query import Mode, Query, QueryError
from wordhive.solver.wordplay.forms import FORMS
from wordhive.ui.solver.filters import Filters
from wordhive.ui.solver.modes.base import ModeForm
from wordhive.ui.widgets.controls import choice, field, label, restyle
from wordhive.ui.widgets.layouts import column, growing, panel, row, titled

_OWN = ""
_LESSONS = {
    "AB;ArB": "A capital is one or more letters, and ; joins words that must all be listed",
    "A;~A;|A|=8": "~A is A reversed, and |A| is its length",
    "ABC;AC;B;|AC|=4-5": "Lengths may be ranges, and of several variables",
    "A;Aing;A=(3-5:g*)": "A is three to five letters, and fits g*",
    "A#B;A@B;|AB|=7": ". * @ # and [abc] are as in templates",
    "A/tac;A": "/tac is an anagram of those letters",
    "ABAB;!=AB": "A and B differ",
}


class WordplayForm(ModeForm):
    prompt = "Type a word for the question, or an equation of your own."
    examples = {  # noqa: RUF012
        text: (Query(mode=Mode.WORDPLAY, equation=text), lesson)
        for text, lesson in _LESSONS.items()
    }

    def __init__(self) -> None:
        self.given = field("Word or letter", large=True)
        self.equation = field("Equation", "such as AB;ArB", large=True)
        filters = Filters(("template", "containing", "length", "min_score", "names", "phrases"))
        super().__init__({"given": self.given, "equation": self.equation}, filters)
        titles = {name: form.title for name, form in FORMS.items()} | {_OWN: "My own equation"}
        self.question = choice("Find", titles, next(iter(FORMS)), self._question_chosen)
        self.question.setProperty("role", "large")
        self._asks = label(role="small")
        self._given_box = panel(column(self._asks, self.given, spacing=4))
        self.given.textChanged.connect(self._write_equation)
        self.equation.textEdited.connect(self._equation_edited)
        parts = ((titled(self.question), 4), (self._given_box, 4), (titled(self.equation), 6))
        self.setLayout(row(*(growing(part, share=n) for part, n in parts), spacing=12))
        self._write_equation()

    def own_query(self) -> Query:
        name, given = self.question.currentData(), self.given.text()
        if name == _OWN:
            return Query(mode=Mode.WORDPLAY, equation=self.equation.text())
        equation = FORMS[name].equation(given, self.distinct)
        return Query(mode=Mode.WORDPLAY, equation=equation, form=name, given=given)

    def show_own(self, query: Query) -> Query:
        self.question.setCurrentIndex(self.question.findData(query.form * (query.form in FORMS)))
        self.given.setText(query.given)
        self.equation.setText(query.equation)
        self._write_equation()
        return query

    def _question_chosen(self) -> None:
        self._write_equation()
        self.entry.setFocus()
        self.entry.selectAll()

    def _equation_edited(self) -> None:
        self.question.setCurrentIndex(self.question.findData(_OWN))
        self._write_equation()

    def _write_equation(self) -> None:
        form = FORMS.get(self.question.currentData())
        self.entry = self.given if form else self.equation
        self._given_box.setVisible(bool(form))
        restyle(self.equation, "written", bool(form))
        if form:
            self._asks.setText(form.asks)
            self.given.setAccessibleName(form.asks)
            self.given.setPlaceholderText(f"such as {form.example}")
            with suppress(QueryError):
                self.equation.setText(self.own_query().equation)
                self.equation.setCursorPosition(0)
        self.changed.emit()


FORM = WordplayForm

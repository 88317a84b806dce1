"""A template, with letters to leave out and a clue."""

from wordhive.solver.query import Query
from wordhive.ui.solver.filters import Filters
from wordhive.ui.solver.modes.base import ModeForm
from wordhive.ui.widgets.controls import check_box, field
from wordhive.ui.widgets.layouts import growing, row, titled

_SHARES = {"template": 5, "excluded": 3, "meaning": 6}
_FILTERS = ("anagram", "rack", "containing", "length", "min_score", "hangman", "names", "phrases")


class PatternForm(ModeForm):
    prompt = "Type letters, with _ for each one you don’t know."
    examples = {  # noqa: RUF012
        "_hot_": (Query("_hot_"), "_ or . is one unknown letter"),
        "th???ugh?": (Query("th???ugh?"), "? is one letter or none"),
        "+apt": (Query("+apt"), "+ is one or more letters"),
        "*q*z*": (Query("*q*z*"), "* is any number of letters, or none"),
        "_a__a_  eiou": (Query("_a__a_", "eiou"), "No blank may be an excluded letter"),
        "_e_  ^gnt": (Query("_e_", "^gnt"), "After ^ come the only letters a blank may be"),
        "[b-f]@##": (
            Query("[b-f]@##"),
            "[abc] is one of these, [!abc] any other; @ is a vowel, # is not",
        ),
        "1221": (Query("1221"), "The same digit is the same letter"),
        "___/cream": (Query("___/cream"), "/ is a break between words, in a list with phrases"),
        "snake": (Query("_______", meaning="snake"), "Stuck? Type the crossword’s clue too"),
    }

    def __init__(self) -> None:
        own = {
            "template": field("Template", "such as _hot_", large=True),
            "excluded": field("Excluded letters", "optional", large=True),
            "meaning": field("Clue or meaning", "optional", large=True),
        }
        super().__init__(own, Filters(_FILTERS))
        self.entry.setProperty("template", True)  # Spaced, to count blanks.
        self.crossword = check_box("? is one letter", False, lambda _: self.changed.emit())
        self.crossword.setToolTip("As in other crossword solvers, not one letter or none")
        for line in own.values():
            line.textChanged.connect(self.changed)
        self.setLayout(
            row(*(growing(titled(own[name]), share=n) for name, n in _SHARES.items()), spacing=12)
        )

    def own_query(self) -> Query:
        template, excluded, meaning = (self.fields[name].text() for name in _SHARES)
        return Query(template, excluded, self.crossword.isChecked(), meaning=meaning)

    def show_own(self, query: Query) -> Query:
        for name in _SHARES:
            self.fields[name].setText(getattr(query, name))
        self.crossword.setChecked(query.crossword)
        return query

    def take(self, advice: str) -> None:
        self.entry.setText(advice)


FORM = PatternForm

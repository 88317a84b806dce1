"""Letters to rearrange."""

from wordhive.solver.query import Mode, Query, Sort
from wordhive.ui.solver.filters import Filters
from wordhive.ui.solver.modes.base import ModeForm
from wordhive.ui.widgets.controls import field, label
from wordhive.ui.widgets.layouts import column, growing, row, titled
from wordhive.ui.widgets.segments import Segments

_SOME = "Some of them"
_WORDS = {"Exactly these": 1, _SOME: 1, "Two words": 2, "Three words": 3}
_FILTERS = ("template", "excluded", "meaning", "rack", "containing", "length", "min_score")


def _example(**fields: object) -> Query:
    return Query(mode=Mode.ANAGRAM)._replace(**fields)  # type: ignore[arg-type]


class AnagramForm(ModeForm):
    prompt = "Type the letters, with _ for a blank tile."
    examples = {  # noqa: RUF012
        "listen": (_example(anagram="listen"), "Words of exactly these letters"),
        "retains_": (
            _example(rack="retains_", sort=Sort.LONGEST),
            "Words from some of them, the longest first; _ is a blank tile",
        ),
        "dormitory": (_example(anagram="dormitory", words=2), "Two or three words"),
    }

    def __init__(self) -> None:
        letters = field("Letters", "such as listen", large=True)
        super().__init__({"anagram": letters}, Filters((*_FILTERS, "names", "phrases")))
        letters.setProperty("template", True)
        letters.textChanged.connect(self.changed)
        self.kinds = Segments(list(_WORDS), self._kind_chosen, "Exactly these", role="choice")
        kinds = column(label("Use", "small"), None, self.kinds, None, spacing=2)
        self.setLayout(row(growing(titled(letters), share=4), growing(kinds, share=5), spacing=12))

    def own_query(self) -> Query:
        letters, kind = self.entry.text(), self.kinds.chosen
        if kind == _SOME:
            return Query(rack=letters, mode=Mode.ANAGRAM)
        return Query(
            anagram=letters, words=_WORDS[kind] if letters.strip() else 1, mode=Mode.ANAGRAM
        )

    def show_own(self, query: Query) -> Query:
        is_rack = bool(query.rack and not query.anagram)
        kind = next((kind for kind, n in _WORDS.items() if n == query.words), "Exactly these")
        self.kinds.choose(_SOME if is_rack else kind)
        self.entry.setText(query.anagram or query.rack)
        return query._replace(rack="") if is_rack else query

    def _kind_chosen(self) -> None:
        is_rack = self.kinds.chosen == _SOME
        self.sort = Sort.LONGEST if is_rack else Sort.RANK
        self.filters.fields["rack"].setEnabled(not is_rack)
        self.changed.emit()


FORM = AnagramForm

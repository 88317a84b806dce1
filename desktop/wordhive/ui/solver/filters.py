"""The conditions that a mode does not put up front."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from wordhive.solver.query import Query, QueryError
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import button, check_box, field
from wordhive.ui.widgets.flow import Flow
from wordhive.ui.widgets.layouts import column, panel, titled

_FIELDS = {
    "template": ("Template", "such as _hot_"),
    "excluded": ("Excluded letters", "none of these"),
    "meaning": ("Clue or meaning", "optional"),
    "anagram": ("Anagram of", "exactly these"),
    "rack": ("From a rack", "some of these"),
    "containing": ("Containing", "at least these"),
    "length": ("Length", "7, 7-9 or 3,5"),
    "min_score": ("Lowest score", "such as 40"),
}
_SWITCHES = {"hangman": "Hangman rule", "names": "Names", "phrases": "Phrases"}


class Filters(QFrame):
    changed = Signal()

    def __init__(self, names: Sequence[str]) -> None:
        """Named as the fields of a query."""
        super().__init__()
        self.setProperty("role", "card")
        self.fields = {name: field(*_FIELDS[name]) for name in names if name in _FIELDS}
        self.switches = {
            name: check_box(_SWITCHES[name], getattr(Query(), name), lambda _: self.changed.emit())
            for name in names
            if name in _SWITCHES
        }
        for line in self.fields.values():
            line.textChanged.connect(self.changed)
        clear = button("Clear", lambda: self.show_query(Query()), "link")
        boxes = (panel(titled(line)) for line in self.fields.values())
        self.setLayout(column(Flow(*boxes, *self.switches.values(), clear, spacing=8), margin=8))
        theme.changed.connect(self._size_fields)
        self._size_fields()

    @property
    def in_use(self) -> int:
        typed = sum(bool(line.text().strip()) for line in self.fields.values())
        boxes = self.switches.items()
        return typed + sum(box.isChecked() != getattr(Query(), name) for name, box in boxes)

    def applied_to(self, query: Query) -> Query:
        """Where the query has a condition of its own, that one stays."""
        values: dict[str, object] = {name: box.isChecked() for name, box in self.switches.items()}
        values |= {name: getattr(query, name) or line.text() for name, line in self.fields.items()}
        floor = str(values.pop("min_score", "")).strip()
        try:
            return query._replace(**values, min_score=float(floor) if floor else None)  # type: ignore[arg-type]
        except ValueError:
            raise QueryError("The lowest score must be a number.", "min_score") from None

    def show_query(self, query: Query) -> None:
        floor = "" if query.min_score is None else f"{query.min_score:.15g}"
        for name, line in self.fields.items():
            line.setText(floor if name == "min_score" else getattr(query, name))
        for name, box in self.switches.items():
            box.setChecked(getattr(query, name))

    def _size_fields(self) -> None:
        for line in self.fields.values():
            line.parentWidget().setFixedWidth(theme.px(128))  # type: ignore[union-attr]

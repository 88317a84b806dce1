"""What the solver expects of a mode's fields."""

from collections.abc import Sequence
from typing import ClassVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from wordhive.solver.query import Query, QueryError, Sort
from wordhive.ui.solver.filters import Filters
from wordhive.words.dictionary import Dictionary


class ModeForm(QWidget):
    changed = Signal()
    refused = Signal(QueryError)
    """What was typed did not become part of the query."""

    prompt: ClassVar[str]
    """For while there is nothing to search for."""
    examples: ClassVar[dict[str, tuple[Query, str]]]
    """Each with its lesson."""

    def __init__(self, own_fields: dict[str, QLineEdit], filters: Filters) -> None:
        super().__init__()
        self.fields = own_fields | filters.fields
        self.filters = filters
        self.entry = next(iter(own_fields.values()))
        """Where typing goes."""
        self.sort = Sort.RANK
        self.distinct = ""
        filters.changed.connect(self.changed)

    def query(self) -> Query:
        own = self.own_query()
        return self.filters.applied_to(own)._replace(sort=self.sort)

    def show_query(self, query: Query) -> None:
        self.blockSignals(True)
        try:
            self.filters.show_query(self.show_own(query))
            self.sort = query.sort
        finally:
            self.blockSignals(False)

    def own_query(self) -> Query:
        raise NotImplementedError

    def show_own(self, query: Query) -> Query:
        """Returns what is left for the filters."""
        raise NotImplementedError

    def use(self, dictionary: Dictionary) -> None:
        self.distinct = dictionary.distinct

    def suggest(self, letters: Sequence[str]) -> None:
        """The letters that the words found have, the likeliest first."""

    def take(self, advice: str) -> None:
        """The user has clicked something in the side card."""

    def instruction(self) -> str:
        """What to do next, to go before the read-back."""
        return ""

    def undo(self) -> None:
        self.entry.undo()

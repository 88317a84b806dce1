"""What is due and what is learnt, and where new words come from."""

from datetime import date
from functools import partial

from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from wordhive.games import daily
from wordhive.games.study.card import LEARNT_DAYS, Record
from wordhive.games.study.cards import DECK, EXAM_WORDS, NEW_A_DAY, Agenda, anki_rows
from wordhive.games.study.round import MOST_CARDS
from wordhive.storage.export import export_for_anki
from wordhive.ui.context import Context
from wordhive.ui.widgets.controls import Action, button, choice, label
from wordhive.ui.widgets.dialog import file_to_save
from wordhive.ui.widgets.layouts import card, column, growing, row, titled
from wordhive.ui.widgets.messages import Feedback
from wordhive.words.bundled import NAMES
from wordhive.words.prose import counted

_MOST_LISTED = 500
_PACES = (0, 3, 5, 10, 20)


class Overview(QWidget):
    def __init__(self, context: Context, read_again: Action) -> None:
        super().__init__()
        self._context, self._read_again = context, read_again
        self._studied: list[Record] = []
        settings, titles = context.settings, context.data.added_lists.titles()
        decks = {EXAM_WORDS: "Exam words"} | {n: t for n, t in titles.items() if n not in NAMES}
        self.deck = choice("New words from", decks, settings.get(DECK), self._choose)
        paces = {n: f"{n} a day" if n else "None" for n in _PACES}
        self.pace = choice("How many", paces, settings.get(NEW_A_DAY), self._choose)
        self.figures = {name: label("…", "big") for name in ("due", "new", "learning", "learnt")}
        self.figures["learnt"].setToolTip(f"Likely to be remembered for {LEARNT_DAYS} days or more")
        self.start_button = button("Start a round", role="primary")
        self.export_button = button("Export for Anki…", self._export)
        self.feedback = Feedback()
        self.words = QTreeWidget()
        self.words.setRootIsDecorated(False)
        self.words.setUniformRowHeights(True)
        self.words.setAccessibleName("Your words")
        self.words.setHeaderLabels(["Word", "Next", "Meaning"])
        self.words.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.words.header().setSectionResizeMode(2, QHeaderView.ResizeMode.Stretch)
        self.words.setMinimumHeight(60)
        figures = (column(n, label(name, "muted"), spacing=0) for name, n in self.figures.items())
        top = row(*figures, None, self.start_button, spacing=28)
        choices = row(growing(titled(self.deck), share=2), growing(titled(self.pace)), None)
        choices.addLayout(column(None, self.export_button))
        self.setLayout(column(top, self.feedback, growing(card(self.words, margin=4)), choices))

    def show_agenda(self, agenda: Agenda) -> None:
        self._studied = studied = agenda.studied
        counts = len(agenda.due), len(agenda.new), len(studied) - agenda.learnt, agenda.learnt
        for figure, count in zip(self.figures.values(), counts, strict=True):
            figure.setText(f"{count:,}")
        size = min(MOST_CARDS, len(agenda.due) + len(agenda.new))
        self.start_button.setText(
            f"Study {counted(size, 'word')}" if size else "All done for today"
        )
        self.start_button.setEnabled(size > 0)
        self.start_button.setFocus()
        self.export_button.setEnabled(bool(studied))
        self.words.clear()
        self.words.addTopLevelItems([QTreeWidgetItem(_cells(r)) for r in studied[:_MOST_LISTED]])
        if agenda.trouble:
            self.feedback.complain(agenda.trouble)
        elif not self.feedback.text():
            about = "Words that you give up, need letters for or star ☆ come back until they stick."
            self.feedback.say(about, "muted", spoken=False)

    def _choose(self) -> None:
        self._context.settings.set(DECK, self.deck.currentData())
        self._context.settings.set(NEW_A_DAY, self.pace.currentData())
        self.feedback.clear()
        self._read_again()

    def _export(self) -> None:
        if path := file_to_save(self, "Export for Anki", "Wordhive words.txt"):
            done = f"Saved {path}. In Anki, choose File, then Import."
            work = partial(export_for_anki, path, anki_rows(self._studied))
            self._context.tasks.run(path, lambda _: work(), lambda _: self._context.confirm(done))


def _cells(record: Record) -> list[str]:
    """A word that is about to be asked keeps its meaning to itself."""
    days = (date.fromisoformat(record.due) - daily.today()).days
    when = "today" if days <= 0 else "tomorrow" if days == 1 else f"in {days:,} days"
    return [record.note.word, when + ", learnt" * record.is_learnt, record.note.hint * (days > 0)]

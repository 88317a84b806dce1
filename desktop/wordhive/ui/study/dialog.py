"""Study: what is due and what is learnt, and rounds of questions."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from wordhive.games.study.card import Action as Grade
from wordhive.games.study.cards import Agenda, Cards
from wordhive.games.study.round import Round
from wordhive.ui.context import Context
from wordhive.ui.study.overview import Overview
from wordhive.ui.study.quiz import Quiz
from wordhive.ui.widgets.dialog import Dialog
from wordhive.ui.widgets.layouts import column
from wordhive.words.prose import counted


class StudyDialog(Dialog):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent, "Study", 800, 580)
        self._context, self._cards = context, Cards(context.data)
        self._agenda: Agenda | None = None
        self.overview = Overview(context, self._read)
        self.quiz = Quiz(self._end_round)
        self._views = QStackedWidget()
        for view in (self.overview, self.quiz):
            self._views.addWidget(view)
        self.overview.start_button.clicked.connect(self._start_round)
        self.finished.connect(self._leave)
        self.present(column(self._views))
        self._read()

    def _read(self) -> None:
        self.overview.start_button.setEnabled(False)
        self._context.tasks.run(self, self._cards.agenda, self._show)

    def _show(self, agenda: Agenda) -> None:
        self._agenda = agenda
        self.overview.show_agenda(agenda)

    def _start_round(self) -> None:
        if self._agenda:
            self._views.setCurrentWidget(self.quiz)
            self.quiz.begin(Round(self._agenda, self._cards.play))

    def _end_round(self, ended: Round) -> None:
        unaided = ended.grades.count(Grade.GOOD)
        said = f"Round done: {unaided} of {counted(len(ended.grades), 'word')} unaided."
        self.overview.feedback.say(said, "good")
        self._views.setCurrentWidget(self.overview)
        self._read()

    def _leave(self) -> None:
        self._context.tasks.cancel(self)
        self._context.studied.emit()

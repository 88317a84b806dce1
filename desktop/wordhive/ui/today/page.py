"""The Today tab: each game's daily, the words to study, and a place for share codes."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout

from wordhive.games import daily, kinds
from wordhive.games.study.cards import Agenda, Cards
from wordhive.games.today import Daily, dailies, owner_of_code
from wordhive.ui.context import Context
from wordhive.ui.page import Page
from wordhive.ui.theme import theme
from wordhive.ui.today.daily_card import DailyCard
from wordhive.ui.widgets.controls import button, field, label
from wordhive.ui.widgets.layouts import column, growing, padded, panel, row
from wordhive.ui.widgets.messages import Feedback
from wordhive.words.errors import WordhiveError
from wordhive.words.job import Job
from wordhive.words.prose import counted

STUDY = "study"


class TodayPage(Page):
    def __init__(self, context: Context) -> None:
        self.code = field("Share code", "Paste a share code or a friend’s result")
        super().__init__(context, self.code)
        self.date = label(role="big")
        self.problem = Feedback()
        self.cards = {
            kind.id: DailyCard(kind.title, kind.pitch, partial(context.daily_wanted.emit, kind.id))
            for kind in kinds.GAMES
        }
        pitch = "Words you missed or starred, and a few new ones."
        self.cards[STUDY] = DailyCard("Study", pitch, context.study_wanted.emit)
        self._grid = QGridLayout()
        self._grid.setSpacing(theme.gap(12))
        self._across = 0
        self.code.returnPressed.connect(self._play_code)
        self.code.textEdited.connect(self.problem.clear)
        heading = row(self.date, None, button("Statistics", context.statistics_wanted.emit))
        codes = row(growing(self.code), button("Open", self._play_code, name="Open this code"))
        self._body = panel(column(heading, self._grid, column(codes, self.problem), spacing=14))
        layout = column(
            None, row(None, growing(self._body, share=50), None), growing(None, share=2)
        )
        self.setLayout(padded(layout, left=12, top=12, right=12))
        for change in (context.day_changed, context.restored, context.studied):
            change.connect(self.returned_to)

    def returned_to(self) -> None:
        def read(job: Job) -> tuple[list[Daily], Agenda]:
            return dailies(self.context.data, job), Cards(self.context.data).agenda(job)

        self.date.setText(f"{daily.today():%A}, {daily.long_date(daily.today())}")
        self.context.tasks.run(self, read, lambda found: self._show(*found))

    def make_compact(self, is_compact: bool) -> None:
        is_wide = self.window().width() >= theme.px(900)  # Its own is less while it scrolls.
        self._body.setMaximumWidth(max(theme.px(1000), self.width() * 2 // 3))
        if (across := 2 if is_wide else 1) != self._across:
            self._across = across
            for place, card in enumerate(self.cards.values()):
                is_alone = place == len(self.cards) - 1 and place % across == 0
                self._grid.addWidget(card, *divmod(place, across), 1, across if is_alone else 1)
        rows = -(-len(self.cards) // across)
        for card in self.cards.values():
            card.fit((self.window().height() - theme.px(270)) // rows - theme.gap(12))

    def _show(self, found: Sequence[Daily], agenda: Agenda) -> None:
        for kind, glance, streak in found:
            note = f"{streak}-day streak" if streak else ""
            if glance:
                action = "See it" if glance.is_done else "Go on"
                self.cards[kind.id].show_state(
                    glance.state, note, glance.progress, action, glance.is_done
                )
            else:
                self.cards[kind.id].show_state("Not begun", note, 0, "Play", False)
        is_done = not (agenda.due or agenda.new)
        note = f"{counted(agenda.learnt, 'word')} learnt" * bool(agenda.learnt)
        self.cards[STUDY].show_state(
            agenda.line, note, is_done, "Open" if is_done else "Study", is_done
        )
        done = sum(bool(each.glance and each.glance.is_done) for each in found)
        self.set_footer(f"{done} of {len(found)} dailies done", "")

    def _play_code(self) -> None:
        try:
            kind = owner_of_code(text := self.code.text())
        except WordhiveError as error:
            self.problem.complain(str(error))
        else:
            self.code.clear()
            self.context.code_wanted.emit(kind.id, text)


PAGE = TodayPage

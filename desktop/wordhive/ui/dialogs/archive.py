"""A calendar of daily puzzles with how far each got, and the other puzzles that were begun."""

from calendar import Calendar, day_abbr
from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from wordhive.games import daily
from wordhive.games.controller import Controller
from wordhive.games.rules import Glance
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import Action, button, label, menu_button
from wordhive.ui.widgets.dialog import Dialog
from wordhive.ui.widgets.drawing import fill, smooth_painter, write
from wordhive.ui.widgets.layouts import column, empty_out, growing, row

_MOST_OTHERS = 30


class Day(QAbstractButton):
    def __init__(self, day: date, glance: Glance | None) -> None:
        super().__init__()
        self.day, self.state = day, glance.state if glance else ""
        self._is_done = bool(glance and glance.is_done and glance.progress == 1)
        self.setAccessibleName(f"{daily.long_date(day)}, {self.state or 'not played'}")
        self.setEnabled(daily.FIRST_DAY <= day <= daily.today())
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(70), theme.px(42))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, box = theme.colours, QRectF(self.rect()).adjusted(1, 1, -1, -1)
        is_top = self._is_done
        ground = colours.honey if is_top else colours.soft if self.state else colours.card
        ink = colours.on_honey if is_top else colours.ink if self.isEnabled() else colours.edge
        is_pointed_at = self.hasFocus() or (self.underMouse() and self.isEnabled())
        with smooth_painter(self) as painter:
            fill(
                painter,
                ground if self.isEnabled() else colours.page,
                colours.ink if is_pointed_at else colours.line,
            )
            painter.drawRoundedRect(box, 8, 8)
            half = QRectF(box.left(), box.center().y() - theme.px(19), box.width(), theme.px(20))
            write(painter, half, str(self.day.day), ink, theme.px(14), bold=True)
            note = self.state or "Today" * (self.day == daily.today())
            write(painter, half.translated(0, theme.px(18)), note, ink, theme.px(11))


class ArchiveDialog(Dialog):
    def __init__(
        self, parent: QWidget, controller: Controller[Any, Any, Any, Any], glances: Sequence[Glance]
    ) -> None:
        super().__init__(parent, "Archive", 640, 500)
        self._glances = {glance.day: glance for glance in glances}
        self._play_day = controller.play_day
        self.days: list[Day] = []
        self._title = label(role="title", centred=True)
        self._grid = QGridLayout()
        self._grid.setSpacing(4)
        self.earlier = button("←", partial(self._turn, -1), name="Earlier month")
        self.later = button("→", partial(self._turn, 31), name="Later month")
        others = {}
        for glance in [each for each in reversed(glances) if not each.day][:_MOST_OTHERS]:
            names = glance.title, glance.state, controller.player.title_of(glance.list_id)
            play = partial(self._choose, partial(controller.play_saved, glance.id))
            others[" · ".join(filter(None, names))] = play
        self.others = menu_button("Random and own puzzles", others)
        self._month = daily.today()
        self._turn(0)
        heading = row(self.earlier, growing(self._title), self.later)
        self.present(column(heading, growing(self._grid)), self.others, None)
        self.others.setVisible(bool(others))

    def _turn(self, days: int) -> None:
        self._month = month = (self._month + timedelta(days)).replace(day=1)
        self._title.setText(f"{month:%B %Y}")
        self.earlier.setEnabled(month > daily.FIRST_DAY)
        self.later.setEnabled(month < daily.today().replace(day=1))
        empty_out(self._grid)
        self.days = []
        for weekday, name in enumerate(day_abbr):
            self._grid.addWidget(label(name, "small", centred=True), 0, weekday)
        for place, day in enumerate(Calendar().itermonthdates(month.year, month.month)):
            if day.month == month.month:
                self.days.append(Day(day, self._glances.get(day.isoformat())))
                self.days[-1].clicked.connect(partial(self._choose, partial(self._play_day, day)))
                self._grid.addWidget(self.days[-1], 1 + place // 7, place % 7)

    def _choose(self, play: Action, *_: object) -> None:
        self.accept()
        play()

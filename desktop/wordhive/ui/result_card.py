"""The end of a game: how it went, a result to copy, and what to play next."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QFrame, QSizePolicy

from wordhive.games import daily
from wordhive.games.kinds import GameKind
from wordhive.games.rules import Result
from wordhive.games.today import Daily, dailies, next_to_play
from wordhive.ui.context import Context
from wordhive.ui.widgets.controls import announce, button, copy_text, label
from wordhive.ui.widgets.flow import Flow
from wordhive.ui.widgets.layouts import column, growing, row


class ResultCard(QFrame):
    def __init__(self, context: Context, kind: GameKind) -> None:
        super().__init__()
        self.setProperty("role", "result")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._context, self._kind = context, kind
        self._shown: tuple[Result | None, str] = None, ""
        self._next: Daily | None = None
        self.headline, self.marks = label(role="big", wrap=True), label(role="marks")
        self.score, self.aid = label(wrap=True), label(role="muted", wrap=True)
        self.retry_button = button("Try again")
        self.copy_button = button("Copy result", self._copy)
        self.next_button = button("Today", self._go_on, "primary")
        buttons = Flow(self.next_button, self.retry_button, self.copy_button)
        heading = row(growing(self.headline), self.marks)
        lines = column(heading, self.score, self.aid, spacing=2)
        self.setLayout(column(lines, buttons, spacing=10, margin=14))
        self.hide()

    @property
    def has_result(self) -> bool:
        return self._shown[0] is not None

    def show_result(self, result: Result | None, day: str) -> None:
        if (result, day) == self._shown:
            return
        self._shown = result, day
        self._context.tasks.cancel(self)
        self.setVisible(result is not None)
        if result:
            self.headline.setText(result.headline)
            self.marks.setText(result.marks.translate(_WITHOUT_EMOJI).strip())
            self.score.setText(result.score)
            self.aid.setText(result.aid)
            self.retry_button.setVisible(result.can_retry)
            announce(self, f"{result.headline} {result.score}. {result.aid}")
            self.look_ahead()

    def look_ahead(self) -> None:
        """Again whenever another game may have been played."""
        if self._shown[0]:
            self._context.tasks.run(self, partial(dailies, self._context.data), self._show_dailies)

    def _show_dailies(self, found: Sequence[Daily]) -> None:
        result, day = self._shown
        assert result
        streak = next(each.streak for each in found if each.kind == self._kind)
        self.aid.setText(f"{result.aid}  ·  {streak}-day streak" if streak else result.aid)
        self._next = next_to_play(found, self._kind, day == daily.today().isoformat())
        self.next_button.setText(f"Today’s {self._next.kind.title}" if self._next else "Today")

    def _go_on(self) -> None:
        self._context.daily_wanted.emit(self._next.kind.id if self._next else "")

    def _copy(self) -> None:
        result, day = self._shown
        if result:
            copy_text(result.shared(self._kind.title, day))
            self._context.confirm("Copied, with no spoilers.")


# A system may have no font for them.
_WITHOUT_EMOJI = str.maketrans("🟨🟧⬜⬢⬡", "●◐○  ")

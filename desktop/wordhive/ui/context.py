"""What every tab and dialog is given."""

import time
from collections.abc import Callable
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from shiboken6 import isValid

from wordhive.games import daily
from wordhive.games.setting import Setting
from wordhive.storage import settings
from wordhive.storage.list_folder import LAST_RESTORE
from wordhive.storage.user_data import UserData
from wordhive.ui.tasks import Tasks
from wordhive.ui.theme import theme
from wordhive.ui.widgets.messages import Notice
from wordhive.words.dictionary import Personal

_SECONDS_BETWEEN_COPIES = 600


class Context(QObject):
    noticed = Signal(str, str, object)
    """A message for the top of the window, with a button's label and action, if any."""
    confirmed = Signal(str, str, object)
    """The same, for one that floats over the page for a moment."""
    store_troubled = Signal(str)
    dictionaries_changed = Signal()
    day_changed = Signal()
    restored = Signal()
    tree_wanted = Signal(str)
    daily_wanted = Signal(str)
    """A game's id; or none, for the Today tab."""
    code_wanted = Signal(str, str)
    """A game's id, and text with one of its share codes."""
    study_wanted = Signal()
    statistics_wanted = Signal()
    studied = Signal()
    _store_spoke = Signal(str)

    def __init__(self, home: Path | None = None) -> None:
        super().__init__()
        # Queued, since the store may speak before there is a window to listen.
        self._store_spoke.connect(self.store_troubled, Qt.ConnectionType.QueuedConnection)
        self.data = UserData(self._store_spoke.emit, home, in_window=True)
        self.settings = self.data.settings
        self.tasks = Tasks(self.notice, self)
        self._known_day = daily.today()
        self._known_choices: object = None
        self._known_restore = self.settings.get(LAST_RESTORE)
        self._next_copy = time.monotonic() + _SECONDS_BETWEEN_COPIES
        self.dictionaries_changed.connect(self._note_choices)
        # Polled, because a timer set for midnight would sleep through it with the laptop.
        self._clock = QTimer(self, interval=30_000, timerType=Qt.TimerType.VeryCoarseTimer)
        self._clock.timeout.connect(self.check_day)
        self._clock.timeout.connect(self._copy_if_due)
        self._clock.start()

    def notice(
        self, text: str, label: str = "", action: Callable[[], object] | None = None
    ) -> None:
        self.noticed.emit(text, label, action)

    def confirm(
        self, text: str, label: str = "", action: Callable[[], object] | None = None
    ) -> None:
        self.confirmed.emit(text, label, action)

    def teller(self, notice: Notice | None) -> Callable[[str], None]:
        """For work that may outlast its dialog: if that has gone, the window speaks instead."""
        return lambda text: notice.offer(text) if notice and isValid(notice) else self.notice(text)

    def choose_dictionary(self, choice: Setting[list[str]], name: str) -> None:
        self.data.choose(choice, name)
        self.dictionaries_changed.emit()

    def add_personal_word(
        self,
        personal: Personal,
        word: str,
        also_undo: Callable[[], object] = lambda: None,
        score: float | None = None,
    ) -> None:
        def undo() -> None:
            self.undo_personal_word()
            also_undo()

        self.data.personal.add(personal, word, score)
        self.dictionaries_changed.emit()
        self.confirm(f"“{word}” is now in {personal.heading}.", "Undo", undo)

    def rescore(self, word: str, score: float | None) -> None:
        self.data.personal.rescore(word, score)
        self.dictionaries_changed.emit()
        said = "has its list’s score again" if score is None else f"now scores {score:.15g}"
        self.confirm(f"“{word}” {said}.", "Undo", self.undo_personal_word)

    def undo_personal_word(self) -> None:
        self.data.personal.undo()
        self.dictionaries_changed.emit()
        self.confirm("Undone.")

    def apply_appearance(self) -> None:
        get = self.settings.get
        theme.apply(get(settings.THEME), get(settings.TEXT_PERCENT), get(settings.MOTION))

    def check_day(self) -> None:
        if daily.today() != self._known_day:
            self._known_day = daily.today()
            self.day_changed.emit()

    def check_store(self) -> None:
        self._next_copy = time.monotonic() + _SECONDS_BETWEEN_COPIES
        self.tasks.run("verify", lambda _: self.data.store.verify(), lambda _: None)

    def check_restore(self, message: str = "Another window has restored a backup.") -> None:
        if (latest := self.settings.get(LAST_RESTORE)) != self._known_restore:
            self._known_restore = latest
            self.apply_appearance()
            self.dictionaries_changed.emit()
            self.restored.emit()
            self.notice(message)

    def _copy_if_due(self) -> None:
        if time.monotonic() > self._next_copy and self.data.store.needs_copy:
            self.check_store()

    def check_dictionaries(self) -> None:
        """Another window, or a command, may have changed them."""
        before = self._known_choices
        if self._note_choices() != before and before is not None:
            self.dictionaries_changed.emit()

    def _note_choices(self) -> object:
        self._known_choices = self.data.fingerprint()
        return self._known_choices

    def close(self) -> None:
        self._clock.stop()
        self.tasks.close()
        self.data.store.close()
        self.last_copy = Thread(target=self.data.store.keep_copy)
        """The window goes at once, and the process waits for this."""
        self.last_copy.start()
        self.data.clues.close()

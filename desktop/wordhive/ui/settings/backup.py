"""Backs up and restores all of the user's data."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from wordhive.games import daily
from wordhive.storage.backup import back_up
from wordhive.storage.restoring import restore
from wordhive.ui.context import Context
from wordhive.ui.widgets.controls import button, label
from wordhive.ui.widgets.dialog import file_to_open, file_to_save
from wordhive.ui.widgets.layouts import column, row
from wordhive.ui.widgets.messages import Feedback, Notice
from wordhive.words.prose import listed

_PURPOSE = "One file holds your games, statistics, settings, added dictionaries and own words."


class BackupPage(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.notice = Notice()
        self._tell = context.teller(self.notice)
        self.back_up_button = button("Back up…", self._back_up, "primary")
        self.restore_button = button("Restore…", self._choose_backup)
        place = Feedback()
        place.say(f"They are kept in {context.data.folder}", "small", spoken=False)
        buttons = row(self.back_up_button, self.restore_button, None)
        self.setLayout(
            column(
                label(_PURPOSE, wrap=True), place, buttons, self.notice, None, spacing=12, margin=10
            )
        )

    def _back_up(self) -> None:
        if path := file_to_save(self, "Back up", f"wordhive-{daily.today()}.zip"):

            def done(damaged: list[str]) -> None:
                titles = damaged and listed(f"“{title}”" for title in damaged)
                warning = f" The words of {titles} were already damaged." if titles else ""
                tell(f"Backed up to {path}.{warning}")

            tell, work = self._tell, partial(back_up, self._context.data, path)
            self._context.tasks.run(path, work, done, tell)

    def _choose_backup(self) -> None:
        if path := file_to_open(self, "Restore", "Wordhive backups (*.zip)"):
            question = f"Replace everything with {path.name}? What is here now is backed up first."
            self.notice.offer(question, "Restore", partial(self._restore, path))

    def _restore(self, path: Path) -> None:
        context, tell = self._context, self._tell

        def done(earlier: Path) -> None:
            context.check_restore(f"Restored. What was here before is in {earlier}.")

        def fail(message: str) -> None:
            tell(message)
            context.check_restore("The backup had already been restored when you stopped it.")

        context.tasks.run("restore", partial(restore, context.data, path), done, fail)

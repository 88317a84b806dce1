"""The settings dialog. A change takes effect as it is made."""

from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from wordhive.ui.context import Context
from wordhive.ui.footer import Busy
from wordhive.ui.settings.appearance import AppearancePage
from wordhive.ui.settings.backup import BackupPage
from wordhive.ui.settings.dictionaries import DictionariesPage
from wordhive.ui.settings.personal import PersonalPage
from wordhive.ui.widgets.dialog import Dialog, dropped_file
from wordhive.ui.widgets.layouts import column


class SettingsDialog(Dialog):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent, "Settings", 800, 620)
        self.dictionaries = DictionariesPage(context)
        self.personal = PersonalPage(context)
        self.appearance = AppearancePage(context)
        self.backup = BackupPage(context)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName("Settings")
        self.tabs.tabBar().setAccessibleName("Settings pages")
        self.tabs.addTab(self.dictionaries, "Dictionaries")
        self.tabs.addTab(self.personal, "My words")
        self.tabs.addTab(self.appearance, "Appearance")
        self.tabs.addTab(self.backup, "Backup")
        self.setAcceptDrops(True)
        context.restored.connect(self.close)  # Its pages show what is no longer so.
        self.present(column(self.tabs), Busy(context.tasks), None)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(dropped_file(event) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        if path := dropped_file(event):
            self.dictionaries.lists.preview(path)

"""The version, the credits and the licences."""

from PySide6.QtWidgets import QWidget

from wordhive import __version__
from wordhive.ui.dialogs.help import show_markdown
from wordhive.ui.widgets.controls import choice, label
from wordhive.ui.widgets.dialog import Dialog, reading_pane
from wordhive.ui.widgets.layouts import card, column, growing, row
from wordhive.words.bundled import data_path

_TEXTS = {
    "docs/credits.md": "Credits",
    "LICENSE": "Wordhive’s licence (MIT)",
    "dictionaries/licences/SCOWL.txt": "SCOWL and its sources",
    "dictionaries/licences/WordNet-3.0.txt": "WordNet 3.0",
    "resources/fonts/Inter-OFL.txt": "Inter typeface",
    "THIRD-PARTY-LICENSES.txt": "Qt, Python and other software",  # Only a bundle carries these.
}


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "About Wordhive", 680, 620)
        self.pane = reading_pane("Credits and licences")
        present = {name: title for name, title in _TEXTS.items() if data_path(name).is_file()}
        self.which = choice("Text to show", present, None, self._show)
        self._show()
        heading = row(growing(label(f"Wordhive {__version__}", "big")), growing(self.which))
        self.present(column(heading, growing(card(self.pane)), spacing=12))

    def _show(self) -> None:
        name = self.which.currentData()
        text = data_path(name).read_text(encoding="utf-8", errors="replace")
        self.pane.clear()
        show_markdown(self.pane, text) if name.endswith(".md") else self.pane.setPlainText(text)

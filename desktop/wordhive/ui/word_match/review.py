"""The words that were missed, with their meanings."""

from html import escape

from PySide6.QtWidgets import QWidget

from wordhive.ui.widgets.controls import label
from wordhive.ui.widgets.dialog import Dialog, reading_pane
from wordhive.ui.widgets.layouts import card, column, growing


class ReviewDialog(Dialog):
    def __init__(self, parent: QWidget, missed: dict[str, str]) -> None:
        super().__init__(parent, "Missed words", 600, 480)
        self.pane = reading_pane("Missed words")
        self.pane.document().setDocumentMargin(10)
        rows = "".join(
            f"<tr><td><b>{escape(word)}</b></td><td>{escape(meaning)}</td></tr>"
            for word, meaning in missed.items()
        )
        empty = (
            "Nothing to review. When you give up on a puzzle, the words you missed are kept here."
        )
        self.pane.setHtml(f'<table cellpadding="6">{rows}</table>' if missed else empty)
        note = label(
            "A word leaves this list when you find it in a later round.", "muted", wrap=True
        )
        self.present(
            column(label("Missed words", "title"), note, growing(card(self.pane, margin=0)))
        )

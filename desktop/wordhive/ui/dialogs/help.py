"""The manual's pages, read from the copy that ships with the app."""

from itertools import product, starmap

from PySide6.QtCore import QUrl
from PySide6.QtGui import (
    QColor,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFrameFormat,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser, QWidget

from wordhive.ui.dialogs.help_tiles import with_tiles
from wordhive.ui.theme import theme
from wordhive.ui.widgets.dialog import Dialog, reading_pane
from wordhive.ui.widgets.layouts import card, column
from wordhive.words.bundled import data_path


class HelpDialog(Dialog):
    def __init__(self, page: str, parent: QWidget) -> None:
        super().__init__(parent, "Help", 760, 620)
        self.pane = reading_pane("Help")
        self.pane.document().setDocumentMargin(12)
        self.pane.anchorClicked.connect(self._follow)
        self._follow(QUrl(f"{page}.md"))
        self.present(column(card(self.pane, margin=2)))
        self.pane.setFocus()

    def _follow(self, link: QUrl) -> None:
        path = data_path("docs") / link.fileName()
        if link.isRelative() and path.is_file():
            show_markdown(self.pane, path.read_text(encoding="utf-8"))
        if link.isRelative() and link.fragment():
            self._scroll_to(link.fragment())

    def _scroll_to(self, anchor: str) -> None:
        document = self.pane.document()
        for block in map(document.findBlockByNumber, range(document.blockCount())):
            if (
                block.blockFormat().headingLevel()
                and block.text().lower().replace(" ", "-") == anchor
            ):
                top = document.documentLayout().blockBoundingRect(block).top()
                self.pane.verticalScrollBar().setValue(round(top))


def show_markdown(pane: QTextBrowser, text: str) -> None:
    """Qt's own rendering is cramped, and its code is in a small, foreign font."""
    text, pictures = with_tiles(text, pane.devicePixelRatioF())
    pane.setMarkdown(text)
    document = pane.document()
    for name, picture in pictures.items():
        document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), picture)
    block = document.begin()
    while block.isValid():
        cursor, layout = QTextCursor(block), block.blockFormat()
        if layout.headingLevel() > 1:
            layout.setTopMargin(theme.px(20))
        layout.setBottomMargin(0 if cursor.currentTable() else theme.px(6))
        cursor.setBlockFormat(layout)
        for run in block.textFormats():
            if run.format.isImageFormat():
                continue
            if run.format.fontFixedPitch() or run.format.fontFamilies() not in (None, ["Inter"]):
                cursor.setPosition(block.position() + run.start)
                cursor.setPosition(cursor.position() + run.length, QTextCursor.MoveMode.KeepAnchor)
                style = run.format
                style.setFont(theme.font(theme.px(14), bold=True))
                cursor.setCharFormat(style)
        block = block.next()
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            _rule(frame)


def _rule(table: QTextTable) -> None:
    """A line under each row, and no others."""
    layout = table.format()
    layout.setBorder(0)
    layout.setBorderCollapse(True)
    layout.setCellPadding(5)
    layout.setTopMargin(theme.px(6))
    layout.setBottomMargin(theme.px(8))
    table.setFormat(layout)
    for cell in starmap(table.cellAt, product(range(table.rows()), range(table.columns()))):
        style = cell.format().toTableCellFormat()
        style.setBottomBorder(1)
        style.setBottomBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
        style.setBottomBorderBrush(QColor(theme.colours.line))
        style.setRightPadding(theme.px(14))
        style.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
        cell.setFormat(style)

"""A board's words in columns, with the meaning of the one that is chosen."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QSizePolicy, QWidget

from wordhive.games.bee.game import Game
from wordhive.ui.context import Context
from wordhive.ui.star import Star
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import label
from wordhive.ui.widgets.keyboard import is_letter_key
from wordhive.ui.widgets.layouts import column, growing, panel, row
from wordhive.ui.widgets.messages import Feedback
from wordhive.words.dictionary import Dictionary
from wordhive.words.meanings.senses import short_meaning

_WORD = Qt.ItemDataRole.UserRole


class _Columns(QListWidget):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_letter_key(event):
            event.ignore()  # Letters are for the next word, not for searching the list.
        else:
            super().keyPressEvent(event)


class BeeWords(QWidget):
    def __init__(self, context: Context, name: str, when_empty: str = "") -> None:
        super().__init__()
        self.dictionary: Dictionary | None = None
        self.list = _Columns()
        self.list.setAccessibleName(name)
        self.list.setUniformItemSizes(True)
        self.list.setFlow(QListWidget.Flow.TopToBottom)
        self.list.setWrapping(True)
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.list.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.list.setMinimumHeight(40)
        self.list.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.list.currentItemChanged.connect(self._explain)
        self.meaning, self.star = Feedback(), Star(context, "link")
        self._about = panel(row(growing(self.meaning), self.star.button))
        self._empty = label(when_empty, "muted", wrap=True, centred=True)
        self._shown: tuple[Game, Sequence[str], bool] | None = None
        self.setLayout(column(growing(self.list), growing(self._empty), self._about, spacing=4))
        theme.changed.connect(self._draw)

    def show_words(self, game: Game, words: Sequence[str], mark_found: bool = False) -> None:
        self._shown = game, words, mark_found
        self._draw()

    def _draw(self) -> None:
        if not self._shown:
            return
        game, words, mark_found = self._shown
        colours, counted_words, played = theme.colours, set(game.puzzle.words), set(game.played)
        self.list.clear()
        size = QSize(theme.px(max(128, 52 + 8.6 * max(map(len, words), default=0))), theme.px(27))
        for word in words:
            is_pangram, is_bonus = game.puzzle.is_pangram(word), word not in counted_words
            is_missed = mark_found and word not in played
            tick = "✓ " if mark_found and not is_missed else ""
            item = QListWidgetItem(f"{tick}{word}{'  +bonus' if is_bonus else '  ★' * is_pangram}")
            notes = {"pangram": is_pangram, "bonus": is_bonus, "missed": is_missed, "found": tick}
            spoken = ", ".join([word, *(note for note, applies in notes.items() if applies)])
            item.setData(Qt.ItemDataRole.AccessibleTextRole, spoken)
            item.setData(_WORD, word)
            item.setSizeHint(size)
            item.setFont(theme.font(theme.px(14), bold=is_pangram and not is_bonus))
            usual = colours.accent if is_pangram else colours.ink
            item.setForeground(QColor(colours.muted if is_bonus or is_missed else usual))
            self.list.addItem(item)
        self.list.setVisible(bool(words))
        self._empty.setVisible(not words)
        self._about.hide()

    def _explain(self, item: QListWidgetItem | None) -> None:
        if item:
            self._about.show()
            self.star.show_word(item.data(_WORD), self.dictionary)
            self.meaning.say(short_meaning(item.data(_WORD), self.dictionary), "muted")

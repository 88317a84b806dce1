"""Theme, text size, motion, and whether the solver lists offensive words."""

from PySide6.QtWidgets import QWidget

from wordhive.storage.settings import MOTION, SHOW_OFFENSIVE, TEXT_PERCENT, THEME
from wordhive.ui.context import Context
from wordhive.ui.theme import TEXT_SIZES, THEMES
from wordhive.ui.widgets.controls import check_box, choice, label
from wordhive.ui.widgets.layouts import column, growing, row, titled


class AppearancePage(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        get = context.settings.get
        self.theme = choice("Theme", THEMES, get(THEME), self._apply)
        self.text_size = choice("Text size", TEXT_SIZES, get(TEXT_PERCENT), self._apply)
        self.motion = check_box("Animate tiles, praise and celebrations", get(MOTION), self._apply)
        self.offensive = check_box(
            "List slurs and obscenities in the solver", get(SHOW_OFFENSIVE), self._filter
        )
        note = label(
            "This is about the bundled dictionaries. No game ever asks for one.", "small", True
        )
        boxes = row(growing(titled(self.theme)), growing(titled(self.text_size)), spacing=12)
        self.setLayout(
            column(
                boxes,
                self.motion,
                column(self.offensive, note, spacing=0),
                None,
                spacing=16,
                margin=10,
            )
        )

    def _apply(self, *_: object) -> None:
        settings = self._context.settings
        settings.set(THEME, self.theme.currentData())
        settings.set(TEXT_PERCENT, self.text_size.currentData())
        settings.set(MOTION, self.motion.isChecked())
        self._context.apply_appearance()

    def _filter(self, shown: bool) -> None:
        self._context.settings.set(SHOW_OFFENSIVE, shown)
        self._context.dictionaries_changed.emit()

"""Colours, type and motion. resources/style.qss applies them to the standard widgets."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from string import Template
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from wordhive.words.bundled import data_path

THEMES = {"system": "Follow the system", "light": "Light", "dark": "Dark"}
TEXT_SIZES = {100: "Normal", 115: "Large", 130: "Larger", 150: "Largest"}
_ROOMY_SCREEN_HEIGHT = 580


class Colours(NamedTuple):
    page: str
    card: str
    tile: str
    soft: str
    line: str
    edge: str
    ink: str
    muted: str
    accent: str
    """Honey, dark enough to be read as text."""
    good: str
    bad: str
    honey: str = "#F6C431"
    on_honey: str = "#1F1E1A"


LIGHT = Colours(
    *("#FAF9F5", "#FFFFFF", "#ECE9DF", "#FCEFC2", "#E2DFD3", "#8F8B7C"),
    *("#1F1E1A", "#636056", "#825F00", "#17704A", "#B3261E"),
)
DARK = Colours(
    *("#1B1A16", "#25241F", "#38362D", "#483D14", "#3B3930", "#7B7768"),
    *("#F4F1E6", "#B5B1A3", "#F6C431", "#6FD6A3", "#FF9D91"),
)


class Theme(QObject):
    """One for the process, as the application's palette is."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.colours = LIGHT
        self.scale = self._density = 1.0
        self.motion = True
        self._style_sheet = ""
        self.is_building = False

    def apply(self, name: str, text_percent: int, motion: bool) -> None:
        application = _application()
        if not self._style_sheet:
            for path in data_path("resources/fonts").glob("*.otf"):
                QFontDatabase.addApplicationFont(str(path))
        system_is_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
        self.colours = DARK if name == "dark" or (name != "light" and system_is_dark) else LIGHT
        # A small screen that the system magnifies gives part of that back, or nothing would fit.
        room = application.primaryScreen().availableSize().height() / _ROOMY_SCREEN_HEIGHT
        self._density = max(min(1, room), 0.7, 1 / application.devicePixelRatio())
        self.scale = self._density * (text_percent / 100 if text_percent in TEXT_SIZES else 1)
        self.motion = motion
        if (style_sheet := self._make_style_sheet()) != self._style_sheet:
            self._style_sheet = style_sheet
            application.setFont(self.font(self.px(14)))
            application.setPalette(self._palette())
            if not self.is_building:
                application.setStyleSheet(style_sheet)
            self.changed.emit()

    @contextmanager
    def building(self) -> Iterator[None]:
        """Holds the style sheet back, since each change of parent would restyle every child."""
        before, self.is_building = self._style_sheet, True
        try:
            yield
        finally:
            self.is_building = False
            if self._style_sheet != before:
                _application().setStyleSheet(self._style_sheet)

    def px(self, size: float) -> int:
        """A size that grows with the text."""
        return round(size * self.scale)

    def gap(self, size: int) -> int:
        """Spacing, which is the first thing to give on a small screen."""
        return round(size * self._density**2)

    @staticmethod
    @lru_cache(256)
    def font(pixels: float, bold: bool = False) -> QFont:
        font = QFont("Inter")
        font.setPixelSize(max(1, round(pixels)))
        font.setBold(bold)
        # Inter's contextual forms would turn the * of a template into a times sign.
        font.setFeature(QFont.Tag("calt"), 0)
        return font

    def _make_style_sheet(self) -> str:
        text = data_path("resources/style.qss").read_text(encoding="utf-8")
        text = re.sub(r"(\d+)pt", lambda size: f"{self.px(int(size[1]))}px", text)
        icons = data_path("resources/icons").as_posix()
        return Template(re.sub(r"/\*.*?\*/", "", text)).substitute(
            self.colours._asdict(), icons=icons
        )

    def _palette(self) -> QPalette:
        colours, role = self.colours, QPalette.ColorRole
        palette = QPalette(QColor(colours.card), QColor(colours.page))
        for colour, roles in (
            (colours.ink, (role.WindowText, role.Text, role.ButtonText, role.HighlightedText)),
            (colours.card, (role.Base, role.AlternateBase)),
            (colours.soft, (role.Highlight,)),
            (colours.muted, (role.PlaceholderText,)),
            (colours.accent, (role.Link, role.LinkVisited)),
        ):
            for each in roles:
                palette.setColor(each, QColor(colour))
        return palette


def _application() -> QApplication:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    return application


theme = Theme()

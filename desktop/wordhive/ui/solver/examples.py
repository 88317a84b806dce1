"""How to use a mode, by examples that can be clicked."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from wordhive.solver.query import Query
from wordhive.ui.widgets.controls import button, label
from wordhive.ui.widgets.layouts import column, panel
from wordhive.ui.widgets.scrolling import scrolling


def examples_view(
    examples: Mapping[str, tuple[Query, str]], try_out: Callable[[Query], object]
) -> QWidget:
    grid = QGridLayout()
    grid.setHorizontalSpacing(14)
    grid.setVerticalSpacing(6)
    grid.setColumnStretch(1, 1)
    for place, (title, (query, lesson)) in enumerate(examples.items()):
        example = button(title, partial(try_out, query), "example")
        example.setAccessibleDescription(lesson)
        grid.addWidget(example, place, 0)
        grid.addWidget(label(lesson, "muted", wrap=True), place, 1)
    heading = label("Click an example to try it", "heading", wrap=True)
    return scrolling(panel(column(heading, grid, None, spacing=10, margin=10)))

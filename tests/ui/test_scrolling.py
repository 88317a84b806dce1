from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication, QWidget

from wordhive.ui.widgets.controls import label
from wordhive.ui.widgets.layouts import column, panel
from wordhive.ui.widgets.scrolling import squeezing


class Fickle(QWidget):
    """Needs more height when wider, as a page can when its rows wrap differently."""

    def __init__(self):
        super().__init__()
        self.resizes = 0

    def minimumSizeHint(self):
        return QSize(10, 500 if self.width() > 295 and self.resizes < 100 else 10)

    def resizeEvent(self, event):
        self.resizes += 1
        self.updateGeometry()


def test_a_page_whose_height_depends_on_its_width_cannot_recurse(qtbot):
    """Qt's search for a width that suits the height once overflowed the stack."""
    fickle = Fickle()
    area = squeezing(panel(column(label("some wrapped text", wrap=True), fickle)))
    qtbot.addWidget(area)
    area.setFrameShape(area.Shape.NoFrame)
    area.resize(200, 200)
    area.show()
    QApplication.processEvents()
    area.resize(300, 200)
    assert fickle.resizes < 10

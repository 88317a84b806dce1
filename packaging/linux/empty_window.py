"""The least that a PySide6 program can do: the yardstick for start-up."""

from PySide6.QtWidgets import QApplication, QMainWindow

application = QApplication()
window = QMainWindow()
window.resize(1080, 720)
window.show()
application.exec()

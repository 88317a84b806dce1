"""The tree of steps. A word's steps are listed only when it is opened."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from wordhive.games.word_tree.graph import Graph, Step
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import tooltip
from wordhive.words.letters import written
from wordhive.words.meanings.senses import first_sense
from wordhive.words.prose import counted

KEY = Qt.ItemDataRole.UserRole
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class StepTree(QTreeWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Every way down")
        self.setUniformRowHeights(True)
        self.setIndentation(14)
        self._graph: Graph | None = None
        self._dead_ends = True
        self.chain: list[QTreeWidgetItem] = []
        self.setHeaderLabels(["Word", "Drop", "Chains"])
        self.headerItem().setTextAlignment(2, _RIGHT)
        header = self.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.itemExpanded.connect(self._list_steps)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def _share_width(self) -> None:
        """The words keep their room: the columns beside them go first."""
        letters = len(self._graph.root.key) if self._graph else 0
        words = self.indentation() * (letters + 1) + theme.px(40)
        spare = self.viewport().width() - words
        self.setColumnHidden(1, spare < theme.px(160))
        self.setColumnHidden(2, spare < theme.px(90))

    def show_graph(self, graph: Graph, dead_ends: bool) -> None:
        self._graph, self._dead_ends = graph, dead_ends
        self.clear()
        self.addTopLevelItem(root := self._item(graph, graph.root))
        root.setExpanded(True)
        self._share_width()

    def clear(self) -> None:
        self.chain = []
        super().clear()

    def follow(self, keys: Sequence[str]) -> None:
        """Opens and marks a chain, as far as it is in the tree."""
        self.collapseAll()
        item = self.topLevelItem(0)
        if not item:
            return
        path = [item]
        for key in keys:
            path[-1].setExpanded(True)
            children = map(path[-1].child, range(path[-1].childCount()))
            if not (step := next((c for c in children if c and c.data(0, KEY) == key), None)):
                break
            path.append(step)
        path[-1].setExpanded(True)
        self.setCurrentItem(path[-1])
        for step in (*self.chain, *path):
            step.setFont(0, theme.font(theme.px(14), bold=step in path))
            step.setForeground(
                0, QColor(theme.colours.accent if step in path else theme.colours.ink)
            )
        self.chain = path
        self.scrollToItem(path[-1])

    def _list_steps(self, item: QTreeWidgetItem) -> None:
        if self._graph and not item.childCount():
            item.addChildren([self._item(self._graph, s) for s in self._steps(item.data(0, KEY))])

    def _steps(self, key: str) -> list[Step]:
        assert self._graph
        return [s for s in self._graph.steps(key) if self._dead_ends or self._graph.chains(s.key)]

    def _item(self, graph: Graph, step: Step) -> QTreeWidgetItem:
        chains = graph.chains(step.key)
        ways = counted(chains, "way") if chains else "dead end"
        dropped = step.dropped and f"− {written(step.dropped)}"
        item = QTreeWidgetItem(
            [step.word, dropped, "end" if chains and len(step.key) == 1 else ways]
        )
        item.setData(0, KEY, step.key)
        item.setToolTip(0, tooltip(first_sense(step.word, graph.dictionary)))
        item.setTextAlignment(2, _RIGHT)
        for place in range(0 if not chains else 1, 3):
            item.setForeground(place, QColor(theme.colours.muted))
        if len(step.key) > 1 and (chains or self._steps(step.key)):
            item.setChildIndicatorPolicy(QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)
        return item
